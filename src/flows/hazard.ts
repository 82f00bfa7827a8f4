import { type Actorish, NOBODY, partyOf } from "../data/party";
import { t } from "../foundry/i18n";
import { Refusal } from "../foundry/refusal";
import type { DamageKind } from "../rules/opposed";
import { clip } from "../rules/text";
import { castFormula, protectionOf } from "./damage";
import { requireCreature, requireMaster } from "./guards";
import type { Defenders } from "./oppose";
import { post } from "./post";

const LONGEST_SOURCE = 80;

export interface HazardOptions {
  formula: string;
  /** What protects against it. */
  protection?: DamageKind | "none";
  label?: string;
}

/** Damage with no attacker: one throw, and a row for each victim. */
export async function hazard(victims: Defenders, { formula, protection = "none", label = "" }: HazardOptions) {
  requireMaster();
  const targets: Actorish[] = [...new Set([victims ?? []].flat())];
  if (!targets.length) throw new Refusal("noSelection");
  const rows = targets.map((target) => {
    const creature = requireCreature(target);
    return { party: partyOf(target), protection: protection === "none" ? [] : protectionOf(creature, protection) };
  });
  if (formula.includes("@")) throw new Refusal("noCharacteristics");
  const roll = await castFormula(formula, t("SID.Field.damage"));
  const damageKind = protection === "magic" ? "magic" : "physical";
  const system = {
    kind: "hazard",
    party: NOBODY,
    rows,
    source: clip(label.trim(), LONGEST_SOURCE),
    damageKind,
  } as const;
  return { message: await post("opposed", system, { rolls: [roll] }), total: roll.total ?? 0 };
}
