import { CheckRoll } from "../dice/check-roll";
import { OpposedRoll } from "../dice/opposed-roll";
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
  const [{ label, parts = [] }, [die]] = [roll.options, roll.dice];
  const shown = parts.filter(({ value, chosen }) => value !== 0 || chosen).map(partView);
  return { total: roll.total, label, die: die?.faces, face: die?.total, parts: shown };
}
