// Each screen compares a token's health with what it last saw. So a change floats once, by whatever route it came.

import { asCard, diceAnimation, participantOf, ReplyCard, showsFiguresOf } from "../../chat";
import { asCreature, type Receipt, receiptsOf } from "../../data";
import { floatText, isSeen, onWrite, pause, tokensInView } from "../../foundry";
import { writerOf } from "../../referee";
import { signed } from "../../rules";
import { woundView } from "../fight/offers";
import { OpposedCard } from "../fight/opposed-card";
import { isTold, showsWound } from "../fight/shown";
import { findRow } from "../fight/steps";

type Token = TokenDocument.Implementation;

/** The wounds of one write float this far apart, so that each can be read. */
const GAP_MS = 300;

const COLOURS = { wound: "#ff8a6b", healing: "#7fe0d4" };

function readingOf(token: Token) {
  const creature = asCreature(token);
  return creature && { ...creature.health, actor: creature.parent.uuid, receipts: receiptsOf(creature) };
}

type Reading = NonNullable<ReturnType<typeof readingOf>>;

const readings = new WeakMap<Token, Reading | undefined>();

/** A wound or a healing, and the request that made it. An edit by hand has none. */
interface Change {
  amount: number;
  request?: string;
}

/** How much this user is told of a change that a request made: no more than its card says. */
async function toldBy(request: string): Promise<"figure" | "sign" | undefined> {
  const reply = asCard(game.messages.get(request), ReplyCard);
  const card = reply?.answered;
  if (!(card instanceof OpposedCard)) return undefined;
  const row = findRow(card.fight, reply?.row);
  if (!row) return undefined;
  const rowReplies = card.replies.filter((other) => other.row === row.party.uuid);
  for (const { id } of [card, ...rowReplies]) await diceAnimation(id);
  if (!card.isShown || !isTold(card, row) || !showsWound(card, row)) return undefined;
  return woundView(card, row)?.proposal ? "figure" : "sign";
}

/** What this user may read of a change, if anything. */
async function textOf(token: Token, { amount, request }: Change): Promise<string | undefined> {
  const told = request ? await toldBy(request) : "figure";
  if (!told && !token.isOwner) return undefined;
  const showsFigure = token.isOwner || (told === "figure" && showsFiguresOf(participantOf(token)));
  return showsFigure ? signed(amount) : signed(amount).replace(/\d+/, "?");
}

async function float(token: Token, changes: Change[]): Promise<void> {
  for (const change of changes) {
    const text = await textOf(token, change);
    if (!text || !isSeen(token) || token.hidden) continue;
    floatText(token, text, COLOURS[change.amount < 0 ? "wound" : "healing"]);
    await pause(GAP_MS);
  }
}

/** Requests that share a write are told apart by their receipts, since the sum could give a secret one away. */
function changesBetween(was: Reading, now: Reading, isByWriter: boolean): Change[] {
  const isNew = ({ id }: Receipt) => !was.receipts.some((old) => old.id === id);
  const receipts = now.receipts.filter((receipt) => isNew(receipt) && receipt.stamp.before !== receipt.stamp.after);
  // With no new receipt, the writer has only applied a request again, on top of an edit.
  if (!receipts.length) return isByWriter ? [] : [{ amount: now.value - was.value }];
  return receipts.map(({ id, stamp }, index) => {
    // A module's hook may have changed what the last request left.
    const after = index === receipts.length - 1 ? now.value : stamp.after;
    return { amount: after - stamp.before, request: id };
  });
}

function floatIfChanged(token: Token, isByWriter: boolean): void {
  const was = readings.get(token);
  const now = readingOf(token);
  readings.set(token, now);
  // A new maximum, or another actor behind the token, is no wound.
  if (!now || was?.actor !== now.actor || was.max !== now.max) return;
  if (was.value !== now.value) void float(token, changesBetween(was, now, isByWriter));
}

/**
 * The tokens whose health a write to this document can change. An effect on an item can change its carrier's maximum,
 * and a base actor's health is that of its unhurt tokens.
 */
function tokensReachedBy(document: unknown): Token[] {
  if (document instanceof TokenDocument) return [document];
  if (document instanceof Item || document instanceof ActiveEffect) return tokensReachedBy(document.parent);
  return asCreature(document)?.parent.getDependentTokens() ?? [];
}

export function floatWounds(): void {
  Hooks.on("canvasReady", () => {
    for (const token of tokensInView()) readings.set(token, readingOf(token));
  });
  onWrite(["Actor", "Item", "ActiveEffect", "Token"], ({ document, options }) => {
    for (const token of tokensReachedBy(document)) if (token.parent?.isView) floatIfChanged(token, !!writerOf(options));
  });
}
