// An area's history, as the Master reads it.

import { type AreaModel, dieName } from "../../data";
import { t } from "../../foundry";
import { type Entry, isUndone, whyNoUndo } from "../../rules";

function diceFrom(before: number | null = null, after: number | null = null): string[] {
  return after === before ? [] : [`${dieName(before)} → ${dieName(after)}`];
}

function changesOf({ before, after }: Entry): string[] {
  const full = diceFrom(before.fullDie, after.fullDie).map((dice) => `${t("SID.Area.fullDie")}: ${dice}`);
  const changes = [...diceFrom(before.die, after.die), ...full];
  if (after.damaged !== before.damaged) changes.push(t(after.damaged ? "SID.Area.damaged" : "SID.Area.repaired"));
  return changes;
}

/** What has happened to an area, newest first. */
export function historyOf({ history, refereed }: AreaModel) {
  return history.toReversed().map((entry) => {
    const { id, at, by, kind, face = "" } = entry;
    const text = [t(`SID.History.${kind}`, { by, face }), ...changesOf(entry)].join(" · ");
    return { id, text, at, canUndo: !whyNoUndo(history, id, refereed), undone: isUndone(history, id) };
  });
}
