// A row whose next step needs someone who has been deleted is over: it asks nobody for anything.

import { creatureOf } from "../../chat";
import { nextStep, type Participant, participantOn, standing } from "../../rules";
import type { CardRow } from "./steps";

function neededOn({ card: { opening }, row }: CardRow): Participant[] {
  const step = nextStep(opening, row);
  if (!step) return [];
  if (step === "accept") return [participantOn(opening, row, standing(opening, row).victim ?? "defender")];
  // A contest no longer needs whoever began it, because their roll is already on the card.
  return opening.kind === "contest" ? [row.party] : [row.party, opening.attacker];
}

/** The deleted participant whom a row's next step needs, if there is one. */
export const absenteeOn = (cardRow: CardRow): Participant | undefined =>
  neededOn(cardRow).find((participant) => !creatureOf(participant));
