import { type AreaModel, requireArea, requireMaster } from "../../data";
import { type Actorish, answered, notify, Refusal, requireWhole, serialize, t } from "../../foundry";
import { clip, RANGES, sameName, stepDown, stepUp, type Supply } from "../../rules";
import { areaName } from "./areas";

/** The fields of an area to write, from what it is now. */
export type AreaChange = (area: AreaModel) => Partial<Pick<AreaModel, "die" | "fullDie" | "damaged" | "conditions">>;

const LONGEST_CONDITION = 40;
const LONGEST_NAMES = 200;

export const UPKEEP = {
  stepDown: ({ die }) => ({ die: stepDown(die) }),
  stepUp: ({ die }) => ({ die: stepUp(die) }),
  repair: () => ({ damaged: false }),
} satisfies Record<string, AreaChange>;

/** Until an area has been searched, choosing its die also chooses what restocking gives. */
export const withDie =
  (die: number): AreaChange =>
  (area) => {
    const isFresh = area.die === area.fullDie && !area.history.some((entry) => entry.face);
    return isFresh && die ? { die, fullDie: die } : { die };
  };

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
  return serialize("changeAreas", async () => {
    // Every change is worked out before any is written.
    const changes = targets.map(requireArea).map((area) => ({ actor: area.parent, system: change(area) }));
    const inWorld = changes.flatMap(({ actor, system }) => (actor.isToken ? [] : { _id: actor.id, system }));
    const inTokens = changes.flatMap(({ actor, system }) => (actor.isToken ? actor.update({ system }) : []));
    await answered(Promise.all([Actor.implementation.updateDocuments(inWorld), ...inTokens]));
  });
}

export function supplyOf(target: Actorish): Supply {
  const { damaged, die } = requireArea(target);
  return { damaged, die };
}

/** A damaged area looks the same after a restock, so the Master is told that it still needs its repair. */
export async function restockAreas(targets: unknown[]): Promise<void> {
  await changeAreas(targets, ({ die, fullDie }) => ({ die: Math.max(die, fullDie) }));
  const damaged = targets.map(requireArea).filter((area) => area.damaged);
  const names = clip(damaged.map(areaName).join(", "), LONGEST_NAMES);
  if (damaged.length) notify("info", t("SID.Notice.stillDamaged", { names }));
}

export async function restock(target: Actorish): Promise<Supply> {
  await restockAreas([target]);
  return supplyOf(target);
}
