// Each screen compares a token's health with what it last saw. So a change floats once, by whatever route it came.

import { asCard, diceAnimation, participantOf, ReplyCard, showsFiguresOf } from "../../chat";
import { asCreature, receiptsOf } from "../../data";
import { floatText, isSeen, onWrite, tokensInView } from "../../foundry";
import { signed } from "../../rules";
import { woundView } from "../fight/offers";
import { OpposedCard } from "../fight/opposed-card";
import { isTold, showsWound } from "../fight/shown";
import { findRow } from "../fight/steps";

type Token = TokenDocument.Implementation;

const COLOURS = { wound: "#ff8a6b", healing: "#7fe0d4" };

function readingOf(token: Token) {
  const creature = asCreature(token);
  return creature && { ...creature.health, actor: creature.parent.uuid, request: receiptsOf(creature).at(-1)?.id };
}

const readings = new WeakMap<Token, ReturnType<typeof readingOf>>();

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

async function float(token: Token, change: number, request: string | undefined): Promise<void> {
  const told = request ? await toldBy(request) : "figure";
  if (!isSeen(token) || token.hidden) return;
  if (!told && !token.isOwner) return;
  const showsFigure = token.isOwner || (told === "figure" && showsFiguresOf(participantOf(token)));
  const text = showsFigure ? signed(change) : signed(change).replace(/\d+/, "?");
  floatText(token, text, COLOURS[change < 0 ? "wound" : "healing"]);
}

function floatIfChanged(token: Token): void {
  const was = readings.get(token);
  const now = readingOf(token);
  readings.set(token, now);
  // A new maximum, or another actor behind the token, is no wound.
  if (!now || was?.actor !== now.actor || was.max !== now.max) return;
  if (was.value === now.value) return;
  const newRequest = now.request === was.request ? undefined : now.request;
  void float(token, now.value - was.value, newRequest);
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
  onWrite(["Actor", "Item", "ActiveEffect", "Token"], ({ document }) => {
    for (const token of tokensReachedBy(document)) if (token.parent?.isView) floatIfChanged(token);
  });
}
