import { cardName, NOBODY, participantsOf, post, readNarration, requireParticipant, type Targets } from "../../chat";
import { asArea, isOn, masterIds, requireHazardFormula, requireMaster } from "../../data";
import { rollFormula } from "../../dice/base-roll";
import { Refusal, t, type Visibility } from "../../foundry";
import type { DamageKind, Participant } from "../../rules";
import { occupants } from "../places/places";
import { protectionOf } from "./damage";
import { isSecretVictim } from "./shown";

export interface HazardOptions {
  formula: string;
  /** What protects against it. */
  protection?: DamageKind | "none";
  /** It gives health back instead, as a rest does. */
  heals?: boolean;
  label?: string;
  narration?: string;
}

/** Rolls a hazard, and gives the data of its card. An area among the victims stands for everyone in it. */
export async function prepareHazard(victims: Targets, options: HazardOptions, visibility?: Visibility) {
  const { formula, protection = "none", heals, label = "" } = options;
  const named = [victims ?? []].flat();
  const struck = named.flatMap((victim) => {
    const area = asArea(victim);
    return area ? occupants(area.parent) : victim;
  });
  const protects = (party: Participant) =>
    protection === "none" || heals ? [] : protectionOf(requireParticipant(party), protection);
  const rows = participantsOf(struck).map((party) => ({ party, protection: protects(party) }));
  if (!rows.length) throw new Refusal(named.length ? "nobodyThere" : "noSelection");
  const field = t(heals ? "SID.Field.healing" : "SID.Field.damage");
  const narration = readNarration(options.narration);
  const roll = await rollFormula(requireHazardFormula(formula, field), field, undefined, visibility);
  const kind = heals ? "healing" : "hazard";
  const damageKind = protection === "magic" ? "magic" : "physical";
  const terms = { kind, party: NOBODY, rows, source: cardName(label.trim()), damageKind, narration } as const;
  return { system: { ...terms, autoDamage: isOn("npcAutoDamage") }, roll };
}

/** Whom to whisper a hazard to if every victim is a secret: the Masters, and the victims' own players. */
export function whisperFor(rows: { party: Participant }[], card: { embedded: boolean }): string[] | undefined {
  if (!rows.every(({ party }) => isSecretVictim(party, card))) return undefined;
  return [...new Set([...masterIds(), ...rows.flatMap(({ party }) => party.owners)])];
}

/**
 * Damage with no attacker, or healing with no healer: one roll, and a row for each victim. One that answers the card
 * of a `turn` is undone with that turn.
 */
export async function hazard(victims: Targets, options: HazardOptions, turn = "") {
  requireMaster();
  const { system, roll } = await prepareHazard(victims, options);
  const whisper = whisperFor(system.rows, { embedded: false });
  const message = await post("opposed", { ...system, card: turn }, { rolls: [roll], whisper });
  return { message, total: roll.total ?? 0 };
}
