import type { AreaModel } from "../data/area";
import { updateActors } from "../foundry/canvas";
import { update } from "../foundry/documents";
import { t } from "../foundry/i18n";
import { Refusal, requireWhole } from "../foundry/refusal";
import { RANGES } from "../rules/numbers";
import { stepDown, stepUp } from "../rules/supply";
import { clip, sameName } from "../rules/text";
import { requireArea, requireMaster } from "./guards";
import { inTurn } from "./timing";

/** The fields of an area to write, from what it is now. */
export type AreaChange = (area: AreaModel) => Partial<Pick<AreaModel, "die" | "fullDie" | "damaged" | "conditions">>;

const LONGEST_CONDITION = 40;

export const UPKEEP = {
  stepDown: ({ die }) => ({ die: stepDown(die) }),
  // Restocking must never lower the die.
  stepUp: ({ die, fullDie }) => ({ die: stepUp(die), fullDie: Math.max(fullDie, stepUp(die)) }),
  restock: ({ fullDie }) => ({ die: fullDie }),
  repair: () => ({ damaged: false }),
} satisfies Record<string, AreaChange>;

export const withoutCondition =
  (name: string): AreaChange =>
  ({ conditions }) => ({ conditions: conditions.filter((condition) => !sameName(condition.name, name)) });

/** A condition of the same name is replaced, so that a second click does not double it. */
export function withCondition(typedName: string, typedShift: string): AreaChange {
  const name = clip(typedName.trim(), LONGEST_CONDITION);
  if (!name) throw new Refusal("noConditionName");
  const shift = requireWhole(typedShift, RANGES.shift, t("SID.Board.shift"));
  return (area) => ({ conditions: [...(withoutCondition(name)(area).conditions ?? []), { name, shift }] });
}

/** Changes many areas: the world's in one write, and each unlinked copy in its own. */
export function changeAreas(targets: unknown[], change: AreaChange): Promise<void> {
  requireMaster();
  return inTurn("changeAreas", async () => {
    // Every change is worked out before any is written.
    const changes = targets.map(requireArea).map((area) => ({ actor: area.parent, system: change(area) }));
    await updateActors(changes.flatMap(({ actor, system }) => (actor.isToken ? [] : { _id: actor.id, system })));
    await Promise.all(changes.flatMap(({ actor, system }) => (actor.isToken ? update(actor, { system }) : [])));
  });
}
