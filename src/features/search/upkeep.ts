import { type AreaModel, requireArea, requireCause, requireHazardFormula, requireMaster } from "../../data";
import { type Actorish, answered, notify, Refusal, requireWhole, serialize, t } from "../../foundry";
import { clip, type Harm, harmWithCause, RANGES, sameName, stepDown, stepUp, type Supply } from "../../rules";
import { areaName } from "./areas";

/** The fields of an area to write, from what it is now. */
export type AreaChange = (
  area: AreaModel,
) => Partial<Pick<AreaModel, "die" | "fullDie" | "damaged" | "conditions"> & Harm>;

const LONGEST_CONDITION = 40;
const LONGEST_NAMES = 200;

/** The one-click changes. An area with no supplies has no die to step, and stays as it is. */
export const UPKEEP = {
  stepDown: ({ die }) => (die === null ? {} : { die: stepDown(die) }),
  stepUp: ({ die }) => (die === null ? {} : { die: stepUp(die) }),
  repair: () => ({ damaged: false }),
} satisfies Record<string, AreaChange>;

/** Sets the die. In an area that is unsearched, or had no supplies, that also sets the die that restocking gives. */
export function withDie(die: number | null): AreaChange {
  return (area) => {
    const isFresh = area.die === area.fullDie && !area.history.some((entry) => entry.face);
    return die && (isFresh || !area.hasSupplies) ? { die, fullDie: die } : { die };
  };
}

const otherConditions = ({ conditions }: AreaModel, name: string) =>
  conditions.filter((condition) => !sameName(condition.name, name));

export function withoutCondition(name: string): AreaChange {
  return (area) => ({ conditions: otherConditions(area, name) });
}

/** Adds a condition. It replaces a condition of the same name, so that a second click does not double it. */
export function withCondition(typedName: string, typedShift: string): AreaChange {
  const name = clip(typedName.trim(), LONGEST_CONDITION);
  if (!name) throw new Refusal("noConditionName");
  const shift = requireWhole(typedShift, RANGES.shift, t("SID.Board.shift"));
  return (area) => (area.hasSupplies ? { conditions: [...otherConditions(area, name), { name, shift }] } : {});
}

/** Sets the cause, with what it fills in. A typed formula replaces the hazard's. */
export function withCause(typedCause: string, typedFormula = ""): AreaChange {
  const cause = requireCause(typedCause);
  const formula = typedFormula.trim() && requireHazardFormula(typedFormula, t("SID.Hazard.eachTurn"));
  return ({ _source }) => {
    const { hazard, modifiers } = harmWithCause(_source, cause);
    return { hazard: { ...hazard, formula: formula || hazard.formula }, modifiers };
  };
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

/** Gives areas their full die back. A damaged area looks the same afterwards, so the Master is told to repair it. */
export async function restockAreas(targets: unknown[]): Promise<void> {
  await changeAreas(targets, ({ isRunDown, fullDie }) => (isRunDown ? { die: fullDie } : {}));
  const damaged = targets.map(requireArea).filter((area) => area.damaged && area.hasSupplies);
  const names = clip(damaged.map(areaName).join(", "), LONGEST_NAMES);
  if (damaged.length) notify("info", t("SID.Notice.stillDamaged", { names }));
}

export async function restock(target: Actorish): Promise<Supply> {
  requireMaster();
  if (!requireArea(target).hasSupplies) throw new Refusal("nothingToRestock");
  await restockAreas([target]);
  return supplyOf(target);
}
