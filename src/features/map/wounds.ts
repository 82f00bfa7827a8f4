// A wound, a healing or a fall floats once over its token, on each screen that may know of it.

import { participantOf, showsFiguresOf } from "../../chat";
import { asCreature } from "../../data";
import { floatText, isSeen, onWrite, pause, t, tokensInView } from "../../foundry";
import { signed } from "../../rules";
import { type Change, HealthWatch, toldOf } from "./health-watch";

type Token = TokenDocument.Implementation;

/** The wounds of one write float this far apart, so that each can be read. */
const GAP_MS = 300;

const COLOURS = { wound: "#ff8a6b", healing: "#7fe0d4" };

const watch = new HealthWatch();

/** What this user may read of a change, if anything. */
async function textOf(token: Token, change: Change): Promise<string | undefined> {
  const told = await toldOf(change);
  if (!told && !token.isOwner) return undefined;
  const showsFigure = token.isOwner || (told === "figure" && showsFiguresOf(participantOf(token)));
  return showsFigure ? signed(change.amount) : signed(change.amount).replace(/\d+/, "?");
}

async function float(token: Token, changes: Change[]): Promise<void> {
  for (const change of changes) {
    const text = await textOf(token, change);
    if (!text || !isSeen(token) || token.hidden) continue;
    floatText(token, text, COLOURS[change.amount < 0 ? "wound" : "healing"]);
    await pause(GAP_MS);
    if (change.isFall) floatText(token, t("SID.Card.down"), COLOURS.wound);
  }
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
    for (const token of tokensInView()) watch.read(token);
  });
  onWrite(["Actor", "Item", "ActiveEffect", "Token"], ({ document, options }) => {
    const inView = tokensReachedBy(document).filter((token) => token.parent?.isView);
    for (const token of inView) void float(token, watch.changesOf(token, options));
  });
}
