// Each screen compares a token's health with what it last saw. So a change floats once, by whatever route it came.

import { answersTo, asCard, type Card, diceAnimation, participantOf, ReplyCard, showsFiguresOf } from "../../chat";
import { asCreature, receiptsOf } from "../../data";
import { floatText, isSeen, onWrite, tokensInView } from "../../foundry";
import { signed } from "../../rules";

type Token = TokenDocument.Implementation;

const COLOURS = { wound: "#ff8a6b", healing: "#7fe0d4" };

function readingOf(token: Token) {
  const creature = asCreature(token);
  return creature && { ...creature.health, actor: creature.parent.uuid, request: receiptsOf(creature).at(-1)?.id };
}

const readings = new WeakMap<Token, ReturnType<typeof readingOf>>();

/** The card that a request answers, then the rolls on its row. It is empty if the card is gone. */
function rollsBehind(request: string): Card[] {
  const reply = asCard(game.messages.get(request), ReplyCard);
  if (!reply?.answered) return [];
  const onRow = answersTo(reply.card, ReplyCard).filter(({ row, parent }) => row === reply.row && parent.rolls.length);
  return [reply.answered, ...onRow];
}

/** The figure, only its sign, or nothing: no more than the card tells this user. A hand edit has no `rolls`. */
function textOf(token: Token, change: number, rolls: Card[] | undefined): string | undefined {
  if (token.isOwner) return signed(change);
  if (rolls && !rolls[0]?.isShown) return undefined;
  const showsFigure = showsFiguresOf(participantOf(token)) && (rolls ?? []).every((card) => card.showsFigures);
  return showsFigure ? signed(change) : signed(change).replace(/\d+/, "?");
}

async function float(token: Token, change: number, request: string | undefined): Promise<void> {
  const rolls = request ? rollsBehind(request) : undefined;
  const text = textOf(token, change, rolls);
  for (const { id } of rolls ?? []) await diceAnimation(id);
  if (text && isSeen(token) && !token.hidden) floatText(token, text, COLOURS[change < 0 ? "wound" : "healing"]);
}

function look(token: Token): void {
  const [was, now] = [readings.get(token), readingOf(token)];
  readings.set(token, now);
  // A new maximum, or another actor behind the token, is no wound.
  if (!now || was?.actor !== now.actor || was.max !== now.max || was.value === now.value) return;
  void float(token, now.value - was.value, now.request === was.request ? undefined : now.request);
}

/** An effect on an item can change its carrier's maximum, and a model's health is that of its unhurt tokens. */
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
    for (const token of tokensReachedBy(document)) if (token.parent?.isView) look(token);
  });
}
