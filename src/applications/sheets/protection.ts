import { rulesHaveMagic } from "../../data";
import { t } from "../../foundry";
import type { DamageKind } from "../../rules";

/** The kinds of protection that sheets show. */
export const protectionKinds = (): DamageKind[] => (rulesHaveMagic() ? ["physical", "magic"] : ["physical"]);

/** With no magic in the rules, the physical protection is simply "Protection". */
export function protectionName(kind: DamageKind): string {
  const isOnlyKind = kind === "physical" && !rulesHaveMagic();
  return isOnlyKind ? t("SID.Field.protection") : t(`SID.Sheet.Protection.${kind}`);
}
