// The adventures that are imported and not yet started. An adventure already in play is not among them.

import { answered, type Data, serialize, SYSTEM_ID, valueAt } from "../../foundry";

/** The name of the setting, and of the queue in which it is written. */
export const WAITING = "waitingAdventures";

/** What Start needs of an adventure. It lists documents by id, since the adventure's own compendium may go. */
export interface WaitingAdventure {
  id: string;
  name: string;
  img: string;
  /** The compendium that it came from, such as "sid-scorte.baltimora". */
  pack: string;
  scene: string;
  journal: string;
  characters: string[];
  areas: string[];
  /** The clocks that its author left running. */
  clocks: string[];
  /** The stashes that its author left shared. */
  stashes: string[];
}

/** The documents that an import is about to write, by their kind. */
export type ImportData = Partial<Record<string, Data[]>>;

const actorsOf = ({ characters, areas, clocks, stashes }: WaitingAdventure) =>
  [characters, areas, clocks, stashes].flat();

/** The adventures that wait for Start, without those whose actors the Master has deleted. */
export function waitingAdventures(): WaitingAdventure[] {
  const recorded = game.settings.get(SYSTEM_ID, WAITING);
  return recorded.filter((adventure) => actorsOf(adventure).some((id) => game.actors.has(id)));
}

export const isWaiting = ({ id }: WaitingAdventure): boolean => waitingAdventures().some((each) => each.id === id);

const allBut = ({ id }: WaitingAdventure) => waitingAdventures().filter((each) => each.id !== id);

const store = (adventures: WaitingAdventure[]) => answered(game.settings.set(SYSTEM_ID, WAITING, adventures));

export const addWaiting = (adventure: WaitingAdventure) =>
  serialize(WAITING, () => store([...allBut(adventure), adventure]));

export const removeWaiting = (adventure: WaitingAdventure) => serialize(WAITING, () => store(allBut(adventure)));

/** What there is to start in an adventure. A module's pack of maps has nothing, and is imported as it is. */
export function readAdventure(adventure: Adventure.Implementation): WaitingAdventure | undefined {
  const { actors, scenes, journal } = adventure.toObject();
  function idsOf(type: string, isWanted: (actor: object) => boolean = () => true): string[] {
    return actors.filter((actor) => actor.type === type && isWanted(actor)).map(({ _id }) => _id ?? "");
  }
  const scene = scenes.find(({ active }) => active) ?? scenes[0];
  const waiting = {
    id: adventure.id ?? "",
    name: adventure.name,
    img: adventure.img ?? "",
    pack: adventure.pack ?? "",
    scene: scene?._id ?? "",
    journal: journal[0]?._id ?? "",
    characters: idsOf("character"),
    areas: idsOf("area"),
    clocks: idsOf("clock", (clock) => valueAt(clock, "system.running") !== false),
    stashes: idsOf("stash", (stash) => valueAt(stash, "ownership.default") === CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER),
  };
  return actorsOf(waiting).length ? waiting : undefined;
}

/**
 * An imported actor as it waits for Start. A new actor is the Master's alone, a re-imported actor keeps its players,
 * and no clock runs. A new area opens itself to players as any area does, but they meet it only on its scene.
 */
function heldActor(source: Data): Data {
  const existing = game.actors.get(String(source._id));
  const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE, ...existing?.ownership };
  const held = { ...foundry.utils.deepClone(source), ownership };
  if (source.type === "clock") foundry.utils.setProperty(held, "system.running", false);
  return held;
}

/** An imported scene as it waits for Start: the import does not change which scene is active. */
const heldScene = (source: Data): Data => ({ ...source, active: source._id === game.scenes.active?.id });

/** Changes what an import is about to write, so that none of it is in play, even for an instant. */
export function holdBack(data: ImportData): void {
  if (data.Actor) data.Actor = data.Actor.map(heldActor);
  if (data.Scene) data.Scene = data.Scene.map(heldScene);
}
