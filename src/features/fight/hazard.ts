import { cardName, NOBODY, participantsOf, post, readNarration, requireParticipant, type Targets } from "../../chat";
import { asArea, isOn, requireHazardFormula, requireMaster } from "../../data";
import { rollFormula } from "../../dice/base-roll";
import { Refusal, t, type Visibility } from "../../foundry";
import type { DamageKind, Participant } from "../../rules";
import { occupants } from "../places/places";
import { protectionOf } from "./damage";

export interface HazardOptions {
  formula: string;
  /** What protects against it. */
  protection?: DamageKind | "none";
  /** It gives health back instead, as a rest does. */
  heals?: boolean;
  label?: string;
  narration?: string;
}

/** Whoever is in an area now. Tokens left behind on other scenes count only if the area is not on the active one. */
export function everyoneIn(area: Actor.Implementation): TokenDocument.Implementation[] {
  const isActive = ({ parent }: TokenDocument.Implementation) => !!parent?.active;
  return asArea(area)?.tokens.some(isActive) ? occupants(area).filter(isActive) : occupants(area);
}

/** Rolls a hazard, and gives the data of its card. An area among the victims stands for everyone in it. */
export async function prepareHazard(victims: Targets, options: HazardOptions, visibility?: Visibility) {
  const { formula, protection = "none", heals, label = "" } = options;
  const named = [victims ?? []].flat();
  const struck = named.flatMap((victim) => {
    const area = asArea(victim);
    return area ? everyoneIn(area.parent) : victim;
  });
  const protects = (party: Participant) =>
    protection === "none" || heals ? [] : protectionOf(requireParticipant(party), protection);
  const rows = participantsOf(struck).map((party) => ({ party, protection: protects(party) }));
  if (!rows.length) throw new Refusal(named.length ? "nobodyThere" : "noSelection");
  const field = t(heals ? "SID.Field.healing" : "SID.Field.damage");
  const narration = readNarration(options.narration);
  const roll = await rollFormula(requireHazardFormula(formula, field), field, undefined, visibility);
  const [kind, damageKind] = [heals ? "healing" : "hazard", protection === "magic" ? "magic" : "physical"] as const;
  const terms = { kind, party: NOBODY, rows, source: cardName(label.trim()), damageKind, narration };
  return { system: { ...terms, autoDamage: isOn("npcAutoDamage") }, roll };
}

/** Damage with no attacker, or healing with no healer: one roll, and a row for each victim. */
export async function hazard(victims: Targets, options: HazardOptions) {
  requireMaster();
  const { system, roll } = await prepareHazard(victims, options);
  return { message: await post("opposed", system, { rolls: [roll] }), total: roll.total ?? 0 };
}
