import { cardName, NOBODY, participantsOf, post, readNarration, requireParticipant, type Targets } from "../../chat";
import { isOn, requireMaster } from "../../data";
import { rollFormula } from "../../dice/base-roll";
import { Refusal, t } from "../../foundry";
import type { DamageKind, Participant } from "../../rules";
import { protectionOf } from "./damage";

export interface HazardOptions {
  formula: string;
  /** What protects against it. */
  protection?: DamageKind | "none";
  label?: string;
  narration?: string;
}

/** Damage with no attacker: one roll, and a row for each victim. */
export async function hazard(victims: Targets, options: HazardOptions) {
  const { formula, protection = "none", label = "" } = options;
  requireMaster();
  const protects = (party: Participant) =>
    protection === "none" ? [] : protectionOf(requireParticipant(party), protection);
  const rows = participantsOf(victims).map((party) => ({ party, protection: protects(party) }));
  if (!rows.length) throw new Refusal("noSelection");
  if (formula.includes("@")) throw new Refusal("noCharacteristics");
  const narration = readNarration(options.narration);
  const roll = await rollFormula(formula, t("SID.Field.damage"));
  const damageKind = protection === "magic" ? "magic" : "physical";
  const source = cardName(label.trim());
  const terms = { kind: "hazard", party: NOBODY, rows, source, damageKind, narration } as const;
  const message = await post("opposed", { ...terms, autoDamage: isOn("npcAutoDamage") }, { rolls: [roll] });
  return { message, total: roll.total ?? 0 };
}
