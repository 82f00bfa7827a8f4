import { asArea, asStash, requireMaster } from "../../data";
import { adventureIn, openSheet, Refusal, SYSTEM_ID } from "../../foundry";
import type { Skin } from "../look/skin";
import { openHandOut } from "./hand-out";

/** Our adventures, by the name of their pack, each with its skin. */
const SKINS: Record<string, Skin | undefined> = { baltimora: "terminal", valsalice: "parchment" };

export async function importAdventure(name: string): Promise<void> {
  requireMaster();
  const adventure = await adventureIn(`${SYSTEM_ID}.${name}`);
  if (!adventure) throw new Refusal("noAdventure");
  await adventure.import({ dialog: false });
}

/** An import can reset ownership, and players need some to search an area or to use a stash. */
async function reopen(adventure: Adventure.Implementation): Promise<void> {
  const { LIMITED, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const changes = adventure.toObject().actors.flatMap(({ _id }) => {
    const actor = game.actors.get(_id ?? "");
    const level = asArea(actor) ? LIMITED : asStash(actor) && OWNER;
    return level && !actor?.ownership.default ? { _id, ownership: { default: level } } : [];
  });
  await Actor.implementation.updateDocuments(changes);
}

/** Activates its scene and puts its skin on, unless the table has tokens on another scene. Core's first has none. */
async function setStage(adventure: Adventure.Implementation, skin: Skin): Promise<void> {
  const scene = game.scenes.get(adventure.toObject().scenes[0]?._id ?? "");
  if (!scene) return;
  if (game.scenes.active?.tokens.size) return;
  await scene.activate();
  if (game.settings.get(SYSTEM_ID, "skin") === "preset") await game.settings.set(SYSTEM_ID, "skin", skin);
}

/** Follows every adventure's import, from the welcome or from a compendium. */
export async function afterImport(adventure: Adventure.Implementation): Promise<void> {
  await reopen(adventure);
  const name = adventure.pack?.replace(`${SYSTEM_ID}.`, "") ?? "";
  const skin = SKINS[name];
  if (!skin) return;
  const { journal, actors } = adventure.toObject();
  await setStage(adventure, skin);
  await openSheet(game.journal.get(journal[0]?._id ?? ""));
  await openHandOut(actors.map(({ _id }) => _id));
}
