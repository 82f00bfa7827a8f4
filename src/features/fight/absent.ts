// A row whose next step needs someone who has been deleted is over: it asks nobody for anything.

import { creatureOf } from "../../chat";
import { nextStep, type Participant, participantOn, standing } from "../../rules";
import type { CardRow } from "./steps";

function neededOn({ card: { opening }, row }: CardRow): Participant[] {
  const step = nextStep(opening, row);
  if (!step) return [];
  if (step === "accept") return [participantOn(opening, row, standing(opening, row).victim ?? "defender")];
  // A contest's roll is all that it needs of whoever began it.
  return opening.kind === "contest" ? [row.party] : [row.party, opening.attacker];
}

/** Whom a row's next step needs, and no longer has. */
export const absenteeOn = (exchange: CardRow): Participant | undefined =>
  neededOn(exchange).find((participant) => !creatureOf(participant));
