import { CheckRoll } from "../dice/check-roll";
import { OpposedRoll } from "../dice/opposed-roll";
import { t } from "../foundry";
import { type Part, signed } from "../rules";

const partView = ({ label, value, chosen, secret }: Part) => ({
  label: game.user.isGM && secret ? secret : label,
  value: value !== 0 && signed(value),
  chosen,
});

/** The context of the `roll` partial: a total, and where it comes from. */
export function rollView(roll: Roll | undefined) {
  if (!roll) return undefined;
  if (!(roll instanceof CheckRoll || roll instanceof OpposedRoll)) return { total: roll.total, formula: roll.formula };
  const { label, parts = [] } = roll.options;
  const [die] = roll.dice;
  const shown = parts.filter(({ value, chosen }) => value !== 0 || chosen).map(partView);
  return { total: roll.total, label, die: die?.faces, face: die?.total, parts: shown };
}

/** A roll in a card's plain text, such as "Medicine: 17". `fallback` names a roll that has no label of its own. */
export function plainTotal(roll: Roll | undefined, fallback = t("SID.Field.damage")): string | undefined {
  if (!roll) return undefined;
  return `${rollView(roll)?.label ?? fallback}: ${roll.total ?? 0}`;
}

export function plainDifficulty(difficulty: number | null | undefined): string | undefined {
  return typeof difficulty === "number" ? `${t("SID.Field.difficulty")} ${difficulty}` : undefined;
}
