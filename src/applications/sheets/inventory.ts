import {
  asItem,
  carriedTypes,
  causeNames,
  dieName,
  isAttackItem,
  type ItemModel,
  itemsOf,
  onlyHeals,
  rulesHaveMagic,
  visibleSkills,
  WeaponModel,
} from "../../data";
import { statusName } from "../../features/statuses/statuses";
import { squaresLabel } from "../../features/tracker/distance-label";
import { t } from "../../foundry";
import { isStocked, modifiersWithBonus, NameIndex, sum, UNARMED_SKILL } from "../../rules";
import { modifierText, shownFormula } from "../../ui";
import { carriedDie } from "./carried";

/** An item's protections in words. Two that are equal are told as one, and so are both with no magic in the rules. */
function protectionFacts(item: ItemModel): string[] {
  const physical = item.protectionFrom("physical");
  const magic = rulesHaveMagic() ? item.protectionFrom("magic") : physical;
  if (physical && physical === magic) return [`${t("SID.Field.protection")} ${physical}`];
  const facts = [];
  if (physical) facts.push(`${t("SID.Sheet.Protection.physical")} ${physical}`);
  if (magic) facts.push(`${t("SID.Sheet.Protection.magic")} ${magic}`);
  return facts;
}

/** What an item does, in one line. */
export function summaryOf(item: ItemModel): string {
  const shown = (formula: string) => shownFormula(item.withQuality(formula));
  const facts = [];
  if (item.quality.name) facts.push(item.quality.name);
  if (isAttackItem(item) && item.damage) facts.push(`${t("SID.Field.damage")} ${shown(item.damage)}`);
  if (item.healing) facts.push(`${t("SID.Field.healing")} ${shown(item.healing)}`);
  if (item.status) facts.push(t("SID.Card.givesStatus", { name: statusName(item.status) }));
  if (item.cures) facts.push(t("SID.Card.cures", { name: statusName(item.cures) }));
  if (item.isTracker) facts.push(t("SID.Tracker.summary", { distance: squaresLabel(item.trackerRange) }));
  if (item.shelters.length) facts.push(t("SID.Shelter.from", { causes: causeNames(item.shelters) }));
  facts.push(...protectionFacts(item));
  facts.push(...modifiersWithBonus(item.modifiers, item.quality.bonus).map(modifierText));
  return facts.join(" · ");
}

/** What is left of some stacks: how many, and each supply die. */
export function stockOf(stacks: ItemModel[]) {
  const stocked = stacks.filter(isStocked);
  const amounts = stocked.flatMap(({ supply: { die } }) => (die ? dieName(die) : []));
  const count = sum(stocked.map((stack) => (stack.hasDie ? 0 : stack.quantity)));
  if (count || !amounts.length) amounts.push(`×${count}`);
  return { isEmpty: !stocked.length, left: amounts.join(" + ") };
}

/** The name of the item that a weapon fires. Any other item has a blank one. */
const ammunitionOf = (item: ItemModel): string => (item instanceof WeaponModel ? item.ammunition : "");

export function itemRows(items: ItemModel[]) {
  const ammunitionNames = items.map(ammunitionOf).filter(Boolean);
  const byName = new NameIndex(ammunitionNames.length ? items : [], ({ parent }) => parent.name);
  const fired = new Set(ammunitionNames.flatMap((name) => byName.all(name)));
  return items.map((item) => {
    const weapon = isAttackItem(item) && !onlyHeals(item) ? item : undefined;
    const ammunition = ammunitionOf(item);
    // An attack runs down the ammunition, or else the item itself if it has a die or has run out.
    const own = item.hasDie || !isStocked(item) ? [item] : undefined;
    const stacks = ammunition ? byName.all(ammunition) : own;
    return {
      item: item.parent,
      summary: summaryOf(item),
      damage: weapon && shownFormula(weapon.withQuality(weapon.damage)),
      verb: weapon && t(weapon.damage ? "SID.Sheet.attack" : "SID.Sheet.cast"),
      // Ammunition, and a weapon that is used up such as a grenade, run down by attacking.
      usable: weapon || fired.has(item) ? !!(item.healing || item.cures) || item.isTracker : item.usable,
      ammunition,
      stock: stacks && stockOf(stacks),
      die: carriedDie(item),
    };
  });
}

export function inventoryContext(items: ItemModel[]) {
  const rows = itemRows(items);
  const rowsOf = (type: string) => rows.filter(({ item }) => item.type === type);
  const sections = carriedTypes().map((type) => ({ type, rows: rowsOf(type) }));
  const emptyTypes = sections.filter((section) => !section.rows.length).map(({ type }) => type);
  return {
    sections: sections.filter((section) => section.rows.length),
    // An empty section is only a button that creates its first item.
    emptyTypes: emptyTypes.filter((type) => type !== "spell" || rulesHaveMagic()),
    ready: rows.filter(({ item }) => isAttackItem(item.system) && asItem(item)?.equipped),
    bareHands: visibleSkills().some(({ id }) => id === UNARMED_SKILL),
  };
}

export const stashContext = (stash: Actor.Implementation) => ({ rows: itemRows(itemsOf(stash)) });
