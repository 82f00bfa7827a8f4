import { dieName, itemsOf, visibleSkills } from "../../data";
import { asItem, isAttackItem, ITEM_MODELS, type ItemModel, onlyHeals, WeaponModel } from "../../data/item";
import { statusName } from "../../features/statuses/statuses";
import { t } from "../../foundry";
import { isStocked, modifiersWithBonus, NameIndex, signed, sum, UNARMED_SKILL } from "../../rules";
import { shownFormula, targetName } from "../../ui";
import { carriedDie } from "./carried";

/** What an item does, in one line. */
export function summaryOf(item: ItemModel): string {
  const [physical, magic] = [item.protectionFrom("physical"), item.protectionFrom("magic")];
  const facts = [
    item.quality.name,
    isAttackItem(item) && item.damage && `${t("SID.Field.damage")} ${shownFormula(item.withQuality(item.damage))}`,
    item.healing && `${t("SID.Field.healing")} ${shownFormula(item.withQuality(item.healing))}`,
    item.status && t("SID.Card.givesStatus", { name: statusName(item.status) }),
    item.cures && t("SID.Card.cures", { name: statusName(item.cures) }),
    physical && `${t(physical === magic ? "SID.Field.protection" : "SID.Sheet.Protection.physical")} ${physical}`,
    magic && magic !== physical && `${t("SID.Sheet.Protection.magic")} ${magic}`,
    ...modifiersWithBonus(item.modifiers, item.quality.bonus).map(
      ({ target, value }) => `${targetName(target)} ${signed(value)}`,
    ),
  ];
  return facts.filter(Boolean).join(" · ");
}

/** What is left of some stacks: how many, and each supply die. */
export function stockOf(stacks: ItemModel[]) {
  const stocked = stacks.filter(isStocked);
  const dice = stocked.flatMap(({ supply: { die } }) => (die ? dieName(die) : []));
  const count = sum(stocked.map((stack) => (stack.hasDie ? 0 : stack.quantity)));
  return { isEmpty: !stocked.length, left: [...dice, ...(count || !dice.length ? [`×${count}`] : [])].join(" + ") };
}

export function itemRows(items: ItemModel[]) {
  const ammunitionNames = items.flatMap((item) => (item instanceof WeaponModel && item.ammunition) || []);
  const byName = new NameIndex(ammunitionNames.length ? items : [], ({ parent }) => parent.name);
  const fired = new Set(ammunitionNames.flatMap((name) => byName.all(name)));
  return items.map((item) => {
    const weapon = isAttackItem(item) && !onlyHeals(item) ? item : undefined;
    const ammunition = item instanceof WeaponModel ? item.ammunition : "";
    // What its attacks run down: its ammunition, or itself if it has a die or has run out.
    const own = item.hasDie || !isStocked(item) ? [item] : undefined;
    const stacks = ammunition ? byName.all(ammunition) : own;
    return {
      item: item.parent,
      summary: summaryOf(item),
      damage: weapon && shownFormula(weapon.withQuality(weapon.damage)),
      verb: weapon && t(weapon.damage ? "SID.Sheet.attack" : "SID.Sheet.cast"),
      // Ammunition, and a weapon that is used up such as a grenade, run down by attacking.
      usable: weapon || fired.has(item) ? !!(item.healing || item.cures) : item.usable,
      ammunition,
      rounds: stacks && stockOf(stacks),
      die: carriedDie(item),
    };
  });
}

export function inventoryContext(items: ItemModel[]) {
  const rows = itemRows(items);
  const rowsOf = (type: string) => rows.filter(({ item }) => item.type === type);
  const hasMagic = visibleSkills().some(({ use }) => use === "magicAttack");
  const types = Object.keys(ITEM_MODELS).filter((type) => type !== "spell" || hasMagic || rowsOf(type).length);
  return {
    sections: types.map((type) => ({ type, rows: rowsOf(type) })),
    ready: rows.filter(({ item }) => isAttackItem(item.system) && asItem(item)?.equipped),
    bareHands: visibleSkills().some(({ id }) => id === UNARMED_SKILL),
  };
}

export const stashContext = (stash: Actor.Implementation) => ({ rows: itemRows(itemsOf(stash)) });
