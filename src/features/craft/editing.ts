// Writing a recipe: its ingredients, and a result that the players can read.

import { asRecipe, iconFor, requireMaster } from "../../data";
import { answered, documentClass, openSheet, Refusal, t, updatePaths, valueAt } from "../../foundry";
import { isSameThing, readCounted, splitList } from "../../rules";
import { itemNamed } from "../gear/catalogue";
import { readQuantity } from "../gear/give";
import { dataOf } from "../gear/likeness";
import { resultOf } from "./craft";

const { OBSERVER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;

/** Whether every player can open an item, and it does not go away with whoever carries it. */
export function isReadable(item: Item.Implementation): boolean {
  if (item.parent) return false;
  const pack = game.packs.get(item.pack ?? "");
  if (!pack) return (item.ownership.default ?? 0) >= OBSERVER;
  const level = valueAt(pack.metadata, "ownership.PLAYER");
  return level === undefined || level === "OBSERVER" || level === "OWNER";
}

/** A recipe that still has no name or picture of its own takes its result's. */
export function setResult(recipe: Item.Implementation, { uuid, name, img }: Item.Implementation): Promise<void> {
  const isUnnamed = [t("SID.Sheet.New.recipe"), t("TYPES.Item.recipe")].includes(recipe.name.replace(/ \(\d+\)$/, ""));
  return updatePaths(recipe, {
    "system.result": uuid,
    ...(isUnnamed && { name }),
    ...(recipe.img === iconFor("recipe") && { img }),
  });
}

export async function setResultNamed(recipe: Item.Implementation, name: string): Promise<void> {
  const item = await itemNamed(name);
  if (!item) throw new Refusal("unknownItem", { name });
  await setResult(recipe, item.parent);
}

/** The same ingredient again is one more of it. */
export function addIngredient(recipe: Item.Implementation, name: string, quantity = 1): Promise<void> {
  const rows = asRecipe(recipe)?.toObject().ingredients ?? [];
  const same = rows.find((row) => isSameThing(row.name, name));
  if (same) same.quantity += quantity;
  return updatePaths(recipe, { "system.ingredients": same ? rows : [...rows, { name, quantity }] });
}

/** Takes what is typed as a list: "componenti ×3, nastro". */
export async function addIngredientsNamed(recipe: Item.Implementation, typed: string): Promise<void> {
  for (const text of splitList(typed)) {
    const { name, amount } = (await itemNamed(text)) ? { name: text, amount: "" } : readCounted(text, true);
    await addIngredient(recipe, (await itemNamed(name))?.parent.name ?? name, readQuantity(amount || 1));
  }
}

/** Opens a world's item to the players. Any other is copied into the world, and the copy becomes the result. */
export async function shareResult(recipe: Item.Implementation): Promise<void> {
  requireMaster();
  const item = (await resultOf(asRecipe(recipe)))?.parent;
  if (!item) throw new Refusal("itemGone");
  const ownership = { default: OBSERVER };
  if (!item.pack && !item.parent) return updatePaths(item, { ownership });
  const copy = await answered(documentClass("Item").create({ ...dataOf(item), ownership }));
  if (copy) await setResult(recipe, copy);
}

export async function openResult(recipe: Item.Implementation): Promise<void> {
  const item = (await resultOf(asRecipe(recipe)))?.parent;
  if (!item) throw new Refusal("itemGone");
  if (!item.testUserPermission(game.user, "LIMITED")) throw new Refusal("resultHidden");
  await openSheet(item);
}
