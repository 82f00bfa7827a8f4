import type { Card } from "../../data/cards/card";
import { iconFor } from "../../data/defaults";
import { isMine, nameOf } from "../../data/party";
import type { SkillThrow } from "../../dice/check-roll";
import { t } from "../../foundry/i18n";
import type { Party } from "../../rules/fight";
import { signed } from "../../rules/numbers";

/** What one viewer sees of a card. A secret is left out here, so no template can leak it. */
export interface View {
  /** The partial that draws it. */
  template: string;
  /** A later card tells the rest of the story, so this one leaves the log. */
  retired?: boolean;
  /** The UUIDs of the actors whose changes show on the card, and `SELECTION` if the selected token does. */
  watches?: (string | undefined)[];
  [field: string]: unknown;
}

export const SELECTION = "selection";

export function partyView(party: Party) {
  const known = !party.masked || isMine(party);
  return { name: nameOf(party), img: (known && party.img) || iconFor("unknown") };
}

const isSkillRoll = (roll: Roll): roll is Roll & { options: SkillThrow } => "parts" in roll.options;

export function throwView(roll: Roll | undefined) {
  if (!roll) return undefined;
  if (!isSkillRoll(roll)) return { total: roll.total, formula: roll.formula };
  const [die] = roll.dice;
  const parts = roll.options.parts
    .filter(({ value }) => value)
    .map(({ label, value }) => ({ label, value: signed(value) }));
  return { total: roll.total, label: roll.options.label, die: die?.faces, face: die?.total, parts };
}

/** What a request that has not taken effect says of itself. */
export function statusOf({ verdict }: Card): { waiting?: boolean; refusal?: string } {
  if (!verdict) return { waiting: true };
  return verdict.outcome === "refused" ? { refusal: t(`SID.Refusal.${verdict.reason ?? "failed"}`) } : {};
}
