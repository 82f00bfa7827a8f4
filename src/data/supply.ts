// The supply die of a carried item or of a clock.

import { fields, Refusal, valueAt, WHOLE } from "../foundry";
import { EXHAUSTED, LADDER } from "../rules";

/** A supply die's faces, or null for no die. */
export const dieField = () =>
  new fields.NumberField({ required: true, nullable: true, choices: LADDER.concat(EXHAUSTED), initial: null });

export const supplyField = () =>
  new fields.SchemaField({
    die: dieField(),
    fullDie: new fields.NumberField({ ...WHOLE, choices: LADDER, initial: 6 }),
    each: new fields.StringField({ required: true, choices: ["use", "turn"], initial: "use" }),
  });

export function requireDie(die: unknown): void {
  if (typeof die !== "number" && typeof die !== "string") return;
  if (![...LADDER, EXHAUSTED].includes(Number(die))) throw new Refusal("notSupplyDie", { typed: die });
}

/** Checks an item's update. The first die that an item gets is also what a refill gives. */
export function checkSupply(changes: object, stored: { quantity: number; supply: { die: number | null } }): void {
  const die = valueAt(changes, "system.supply.die");
  const quantity = valueAt(changes, "system.quantity");
  if (die === undefined && quantity === undefined) return;
  requireDie(die);
  const hasDie = (die === undefined ? stored.supply.die : die) !== null;
  if (hasDie && Number(quantity ?? stored.quantity) > 1) throw new Refusal("oneOnly");
  const isFirstDie = Number(die) > 0 && stored.supply.die === null;
  if (isFirstDie && !valueAt(changes, "system.supply.fullDie")) {
    foundry.utils.setProperty(changes, "system.supply.fullDie", die);
  }
}
