// Up to format 2 the referee posted a turn's hazards, from the turn's plan. They are now posted with the turn's card.

import { createMessages, type Data, rollFromJSON, valueAt } from "../../foundry";
import { masterIds } from "../guards";

interface PlannedHazard {
  id: string;
  system: { rows: { party: { owners: string[] } }[] };
  roll: string;
}

function missingLinesOf(turn: ChatMessage.Stored): Data[] {
  const planned = valueAt(turn, "system.plan.hazards");
  if (valueAt(turn, "system.stamp") || !Array.isArray(planned)) return [];
  const missing = planned.filter(({ id }: PlannedHazard) => !game.messages.has(id));
  return missing.map(({ id, system, roll }: PlannedHazard) => ({
    _id: id,
    type: "opposed",
    system: { ...system, card: turn.id, embedded: true, rights: valueAt(turn, "system.rights") },
    rolls: [rollFromJSON(roll)],
    whisper: system.rows.some(({ party }) => party.owners.length) ? [] : masterIds(),
  }));
}

/** Posts the hazards of a turn that was left half passed. */
export async function migrateTurns(): Promise<void> {
  const lines = game.messages.filter(({ type }) => type === "turn").flatMap(missingLinesOf);
  if (lines.length) await createMessages(lines);
}
