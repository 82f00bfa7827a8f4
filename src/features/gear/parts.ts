// What someone has at hand to make things from.

import { cardName } from "../../chat";
import { asStash, type CreatureModel, type ItemModel, ruleset, type StashModel, worldStashes } from "../../data";
import { Refusal, t } from "../../foundry";
import {
  gather,
  type Ingredient,
  isStocked,
  type Lot,
  NameIndex,
  readCounted,
  readThing,
  splitList,
  tally,
} from "../../rules";
import { readQuantity } from "./give";
import { dataOf } from "./likeness";

/** The stashes that this user may take from for a maker. The Master reaches those of the maker's players. */
export function stashesOf(maker: Actor.Implementation): StashModel[] {
  const players = game.users.filter((user) => !user.isGM && maker.testUserPermission(user, "OWNER"));
  function isInReach(stash: Actor.Implementation): boolean {
    if (!game.user.isGM) return stash.isOwner;
    const isEveryones = stash.ownership.default === CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER;
    if (maker.type === "character" && isEveryones) return true;
    return players.some((user) => stash.testUserPermission(user, "OWNER"));
  }
  return worldStashes().filter(({ parent }) => isInReach(parent));
}

const worstFirst = (a: ItemModel, b: ItemModel) =>
  a.quality.bonus - b.quality.bonus || rankOf(a) - rankOf(b) || Number(a.equipped) - Number(b.equipped);

/** Orders qualities that have the same bonus. An item with no quality is an ordinary one, and comes first. */
const rankOf = ({ quality }: ItemModel) => ruleset().qualities.find(({ name }) => name === quality.name)?.value ?? 0;

/** The maker's own pack and then the stashes, each with its lowest quality first. */
export function stacksAtHand(maker: CreatureModel) {
  const packs = [maker.items, stashesOf(maker.parent).flatMap(({ items }) => items)];
  const items = packs.flatMap((pack) => pack.filter(isStocked).sort(worstFirst));
  return items.map(({ parent: item, quantity }) => ({ name: item.name, quantity, item }));
}

export const partsAtHand = (maker: CreatureModel) => new NameIndex(stacksAtHand(maker), ({ name }) => name);

type PartsAtHand = ReturnType<typeof partsAtHand>;

/** Each ingredient under the name of the stack that it is taken from, with how much of it there is. */
export function ingredientsView(ingredients: Ingredient[], stacks: PartsAtHand) {
  return gather(ingredients, stacks).map(({ name, atHand, quantity, lots }) => ({
    name: lots[0]?.stack.name ?? name,
    count: t("SID.Craft.atHand", { atHand: Math.min(atHand, quantity), quantity }),
    isShort: atHand < quantity,
  }));
}

export function requireParts(maker: CreatureModel, ingredients: Ingredient[]): Lot[] {
  const gathered = gather(ingredients, partsAtHand(maker));
  const missing = gathered.filter(({ atHand, quantity }) => atHand < quantity);
  const list = missing.map(({ name, atHand, quantity }) => `${name}, ${t("SID.Craft.atHand", { atHand, quantity })}`);
  if (list.length) {
    const refusal = new Refusal("notEnough");
    refusal.message = t("SID.Craft.missing", { list: list.join("; ") });
    throw refusal;
  }
  const lots = gathered.flatMap((ingredient) => ingredient.lots);
  return lots.map(({ stack: { item }, quantity }) => ({
    uuid: item.uuid,
    quantity,
    data: dataOf(item),
    ...(asStash(item.actor) && { fromStash: true }),
  }));
}

function listedParts(typed: string, stacks: PartsAtHand) {
  return splitList(typed).map((text) => {
    const read = readThing(text, stacks);
    return read.thing ? read : readCounted(text, true);
  });
}

/** Parts as the Master types them: "componenti ×3, nastro". */
export function readParts(maker: CreatureModel, typed: string): Ingredient[] {
  const listed = listedParts(typed, partsAtHand(maker));
  return listed.map(({ name, amount }) => ({ name, quantity: readQuantity(amount || 1) }));
}

/** What a list of parts means so far, as it is typed. A part that is not at hand comes with the names that are near. */
export function partsView(maker: CreatureModel, typed: string) {
  const stacks = partsAtHand(maker);
  const listed = listedParts(typed, stacks).map(({ name, amount }) => ({ name, quantity: Number(amount) || 1 }));
  return ingredientsView(listed, stacks).map((part) => {
    const near = stacks.first(part.name) ? [] : stacks.near(part.name);
    return { ...part, near: near.map(({ name }) => name).join(", ") };
  });
}

/** The parts as a card lists them: each thing once, with how much of it came from a stash. */
export function lotsLabel(lots: Lot[]): string {
  const labels = tally(lots).map(({ name, quantity, fromStash }) => {
    const lot = `${cardName(name)} ×${quantity}`;
    if (!fromStash) return lot;
    return t(fromStash < quantity ? "SID.Craft.partFromStash" : "SID.Craft.fromStash", { lot, quantity: fromStash });
  });
  return labels.join(", ");
}
