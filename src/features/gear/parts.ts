// What someone has at hand to make things from.

import { cardName } from "../../chat";
import { type CreatureModel, type ItemModel, ruleset, type StashModel, worldStashes } from "../../data";
import { Refusal, t } from "../../foundry";
import { gather, type Ingredient, isSameThing, isStocked, type Lot, readCounted, splitList } from "../../rules";
import { readQuantity } from "./give";
import { dataOf } from "./likeness";

/** The stashes that this user may take from for a maker. The Master reaches those of the maker's players. */
export function stashesOf(maker: Actor.Implementation): StashModel[] {
  const players = game.users.filter((user) => !user.isGM && maker.testUserPermission(user, "OWNER"));
  const isShared = ({ ownership }: Actor.Implementation) =>
    maker.type === "character" && ownership.default === CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER;
  return worldStashes().filter(({ parent: stash }) =>
    game.user.isGM ? isShared(stash) || players.some((user) => stash.testUserPermission(user, "OWNER")) : stash.isOwner,
  );
}

const worstFirst = (a: ItemModel, b: ItemModel) =>
  a.quality.bonus - b.quality.bonus || rankOf(a) - rankOf(b) || Number(a.equipped) - Number(b.equipped);

/** Two qualities can have the same bonus. An item with no quality is an ordinary one, and goes before them. */
const rankOf = ({ quality }: ItemModel) => ruleset().qualities.find(({ name }) => name === quality.name)?.value ?? 0;

/** The maker's own pack and then the stashes, each with its lowest quality first. */
export function stacksAtHand(maker: CreatureModel) {
  const packs = [maker.items, stashesOf(maker.parent).flatMap(({ items }) => items)];
  const items = packs.flatMap((pack) => pack.filter(isStocked).sort(worstFirst));
  return items.map(({ parent: item, quantity }) => ({ name: item.name, quantity, item }));
}

export function requireParts(maker: CreatureModel, ingredients: Ingredient[]): Lot[] {
  const gathered = gather(ingredients, stacksAtHand(maker));
  const missing = gathered.filter(({ atHand, quantity }) => atHand < quantity);
  const list = missing.map(({ name, atHand, quantity }) => `${name}, ${t("SID.Craft.atHand", { atHand, quantity })}`);
  if (list.length)
    throw Object.assign(new Refusal("notEnough"), { message: t("SID.Craft.missing", { list: list.join("; ") }) });
  const lots = gathered.flatMap((ingredient) => ingredient.lots);
  return lots.map(({ stack: { item }, quantity }) => ({ uuid: item.uuid, quantity, data: dataOf(item) }));
}

/** Parts as the Master types them: "componenti ×3, nastro". */
export function readParts(maker: CreatureModel, typed: string): Ingredient[] {
  const names = stacksAtHand(maker).map(({ name }) => name);
  return splitList(typed).map((text) => {
    const isWhole = names.some((name) => isSameThing(name, text));
    const { name, amount } = isWhole ? { name: text, amount: "" } : readCounted(text, true);
    return { name, quantity: readQuantity(amount || 1) };
  });
}

/** As a card lists them. */
export const lotsLabel = (lots: Lot[]): string =>
  lots.flatMap(({ data, quantity }) => (quantity ? `${cardName(data.name)} ×${quantity}` : [])).join(", ");
