import { fields, Refusal, requireFormula, t, TEXT, valueAt } from "../foundry";
import { checkCause } from "./causes";
import { accepts } from "./formulas";
import { rulesHaveMagic } from "./ruleset";

export const HAZARD_PROTECTIONS = ["none", "physical", "magic"] as const;

/** The protections to offer against a hazard. Magic needs rules that have it, unless it is `chosen` already. */
export const hazardProtections = (chosen?: string): string[] =>
  HAZARD_PROTECTIONS.filter((kind) => kind !== "magic" || kind === chosen || rulesHaveMagic());

/** What strikes an area's occupants each turn. A blank formula means no hazard. */
export const hazardField = () =>
  new fields.SchemaField({
    formula: new fields.StringField({ ...TEXT }),
    protection: new fields.StringField({ required: true, choices: [...HAZARD_PROTECTIONS], initial: "none" }),
    /** The name of what harms here. An item that shelters from it spares the hazard and the area's maluses. */
    cause: new fields.StringField({ ...TEXT }),
  });

/** Tidies a hazard's formula, or refuses it. No creature rolls a hazard, so it can name no characteristic. */
export function requireHazardFormula(typed: string, field: string): string {
  if (typed.includes("@")) throw new Refusal("noCharacteristics");
  return requireFormula(typed, field);
}

/** Tidies the hazard in an area's update, or refuses it. */
export function acceptsHazard(changes: object): boolean {
  if (!accepts(() => checkCause(changes))) return false;
  const path = "system.hazard.formula";
  const typed = valueAt(changes, path);
  if (typeof typed !== "string" || !typed.trim()) return true;
  return accepts(() => foundry.utils.setProperty(changes, path, requireHazardFormula(typed, t("SID.Opening.hazard"))));
}
