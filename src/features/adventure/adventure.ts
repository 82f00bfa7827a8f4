import { asArea, requireMaster } from "../../data";
import { adventureIn, assetPath, ensureBackground, openSheet, Refusal, SYSTEM_ID } from "../../foundry";
import { openCrew } from "./crew";

export const BALTIMORA = `${SYSTEM_ID}.baltimora`;

export async function importBaltimora(): Promise<void> {
  requireMaster();
  const adventure = await adventureIn(BALTIMORA);
  if (!adventure) throw new Refusal("noAdventure");
  await adventure.import({ dialog: false });
}

/** An import can reset ownership, and players cannot search an area that they may not see. */
export async function reopenAreas(adventure: Adventure.Implementation): Promise<void> {
  const areas = adventure.toObject().actors.flatMap(({ _id }) => asArea(game.actors.get(_id ?? ""))?.parent ?? []);
  const closed = areas.filter((actor) => !actor.ownership.default);
  await Actor.implementation.updateDocuments(
    closed.map(({ id }) => ({ _id: id, ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.LIMITED } })),
  );
}

/** Makes the Baltimora's deck the active scene, unless the table has tokens on another. Core's first scene has none. */
export async function setStage(adventure: Adventure.Implementation): Promise<void> {
  const scene = game.scenes.get(adventure.toObject().scenes[0]?._id ?? "");
  if (!scene) return;
  await ensureBackground(scene, assetPath("maps/baltimora"));
  if (!game.scenes.active?.tokens.size) await scene.activate();
}

/** Follows every adventure's import, from the welcome or from a compendium. */
export async function afterImport(adventure: Adventure.Implementation): Promise<void> {
  await reopenAreas(adventure);
  if (adventure.pack !== BALTIMORA) return;
  await setStage(adventure);
  await openSheet(game.journal.get(adventure.toObject().journal[0]?._id ?? ""));
  await openCrew();
}
