import { t } from "../../foundry";
import { type Quality, qualityLabel, signed } from "../../rules";

interface Making {
  /** A partial success leaves a flaw, which is why the bonus is 1 lower than the quality's own. */
  isFlawed?: boolean;
  /** The bonus would change nothing in this item, and so is not announced. */
  ignoresBonus?: boolean;
}

/** The quality of what a roll makes, as in "Ottima +2" or "Discreta, con un difetto (−1)". */
export function madeQualityLabel(quality: Quality, { isFlawed, ignoresBonus }: Making): string {
  const bonus = ignoresBonus ? 0 : quality.bonus;
  if (!isFlawed) return qualityLabel({ name: quality.name, bonus });
  const flawed = t("SID.Craft.flawed", { quality: quality.name });
  return bonus ? `${flawed} (${signed(bonus)})` : flawed;
}
