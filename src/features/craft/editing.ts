// Writing a recipe: its ingredients, and a result that the players can read.

import { asRecipe, copiesOfResult, iconFor, requireMaster } from "../../data";
import { answered, documentClass, openSheet, Refusal, t, updatePaths, valueAt } from "../../foundry";
import { isSameThing, readCounted, readThing, splitList } from "../../rules";
import { catalogueIndex, itemNamed, knownItems } from "../gear/catalogue";
import { readQuantity } from "../gear/give";
import { dataOf } from "../gear/likeness";
import { meaningOf } from "../gear/meaning";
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

/** Sets what a recipe makes. A recipe that still has no name or picture of its own takes its result's. */
export async function setResult(
  recipe: Item.Implementation,
  { uuid, name, img }: Item.Implementation,
  makes: number | null = null,
): Promise<void> {
  const isUnnamed = [t("SID.Sheet.New.recipe"), t("TYPES.Item.recipe")].includes(recipe.name.replace(/ \(\d+\)$/, ""));
  return updatePaths(recipe, {
    "system.result": uuid,
    "system.resultCopies": await copiesOfResult(uuid),
    "system.yield": makes,
    ...(isUnnamed && { name }),
    ...(recipe.img === iconFor("recipe") && { img }),
  });
}

/** Takes a name, or a name and how many one build makes: "3 frecce". */
export async function setResultNamed(recipe: Item.Implementation, typed: string): Promise<void> {
  const known = catalogueIndex();
  const { thing, name, amount } = readThing(typed, known);
  const item = thing && (await itemNamed(thing.name ?? ""));
  if (!item) {
    const near = meaningOf(name, known)?.near.map((each) => each.name) ?? [];
    throw new Refusal(near.length ? "nearItem" : "unknownItem", { name, list: near.join(", ") });
  }
  await setResult(recipe, item.parent, amount ? readQuantity(amount) : null);
}

/** Adds an ingredient to a recipe, or raises its quantity if it is listed already. */
export function addIngredient(recipe: Item.Implementation, name: string, quantity = 1): Promise<void> {
  const rows = asRecipe(recipe)?.toObject().ingredients ?? [];
  const same = rows.find((row) => isSameThing(row.name, name));
  if (same) same.quantity += quantity;
  return updatePaths(recipe, { "system.ingredients": same ? rows : [...rows, { name, quantity }] });
}

/** Takes what is typed as a list: "componenti ×3, nastro". */
export async function addIngredientsNamed(recipe: Item.Implementation, typed: string): Promise<void> {
  const known = knownItems(recipe.actor);
  for (const text of splitList(typed)) {
    const read = readThing(text, known);
    const { name, amount } = read.thing ? read : readCounted(text, true);
    await addIngredient(recipe, read.thing?.name ?? name, readQuantity(amount || 1));
  }
}

/** Puts the name of a real item in place of an ingredient's name. */
export function renameIngredient(recipe: Item.Implementation, typed: string, name: string): Promise<void> {
  const rows = asRecipe(recipe)?.toObject().ingredients ?? [];
  return updatePaths(recipe, {
    "system.ingredients": rows.map((row) => (row.name === typed ? { ...row, name } : row)),
  });
}

/**
 * Lets the players read a recipe's result. A world's item is opened to them. Any other item, the recipe's own copy
 * included, is copied into the world, and that copy becomes the result.
 */
export async function shareResult(recipe: Item.Implementation): Promise<void> {
  requireMaster();
  const item = (await resultOf(asRecipe(recipe)))?.parent;
  if (!item) throw new Refusal("itemGone");
  const ownership = { default: OBSERVER };
  if (item.id && !item.pack && !item.parent) return updatePaths(item, { ownership });
  const copy = await answered(documentClass("Item").create({ ...dataOf(item), ownership }));
  if (copy) await setResult(recipe, copy, asRecipe(recipe)?.yield);
}

export async function openResult(recipe: Item.Implementation): Promise<void> {
  const item = (await resultOf(asRecipe(recipe)))?.parent;
  if (!item) throw new Refusal("itemGone");
  if (!item.testUserPermission(game.user, "LIMITED")) throw new Refusal("resultHidden");
  await openSheet(item);
}
