// Makes the scene of a deck: whole, or not at all.

import { asArea, requireMaster } from "../../data";
import { answered, backgroundData, documentClass, firstLevel, notify, Refusal, t, uploadSvg } from "../../foundry";
import type { Segment } from "../../rules";
import { type Deck, entryAt, type Square } from "../../rules/deck";
import { outsideColour } from "./picture";
import { type DeckPlan, type DrawnDeck, drawPlan, undrawnExits } from "./plan";

/** A square's side, in pixels. */
const SQUARE = 100;

/** A wall's `door` and `ds`, as Foundry numbers them. A wall that says nothing else stops everything. */
const DOORS = {
  plain: { door: 1, ds: 0 },
  locked: { door: 1, ds: 2 },
  secret: { door: 2, ds: 0 },
};

/** What stands on a deck. The two lists are in the order of the plan's. */
export interface DeckCast {
  name: string;
  /** The name of the scenes' folder, which is made if there is none. */
  folder?: string;
  areas: Actor.Implementation[];
  npcs: Actor.Implementation[];
}

export interface MadeScene {
  scene: Scene.Stored;
  undrawn: { from: string; to: string }[];
}

const inPixels = (line: Segment) => line.map((squares) => squares * SQUARE);

/** The scene with no token. Players see only what their tokens do, which is all that hides the rooms' names. */
function sceneData(name: string, { deck, palette }: DrawnDeck, picture: string | null): object {
  return {
    name,
    // Without this, Foundry would activate a world's first scene.
    active: false,
    navigation: true,
    ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE },
    width: deck.width * SQUARE,
    height: deck.height * SQUARE,
    padding: 0,
    ...backgroundData(name, picture),
    backgroundColor: outsideColour(palette),
    thumb: picture,
    // The picture has its own floor tiles.
    grid: { type: 1, size: SQUARE, color: "#ece6d8", alpha: picture ? 0 : 0.2 },
    tokenVision: true,
    environment: { darknessLevel: 0, globalLight: { enabled: true } },
    walls: [
      ...deck.walls.map((line) => ({ c: inPixels(line) })),
      ...deck.doors.map(({ line, kind }) => ({ c: inPixels(line), ...DOORS[kind] })),
    ],
  };
}

async function tokenData(scene: Scene.Stored, actor: Actor.Implementation, { column, row }: Square, own: object) {
  const place = { x: column * SQUARE, y: row * SQUARE, ...firstLevel() };
  return (await actor.getTokenDocument({ ...place, ...own }, { parent: scene })).toObject();
}

/** A hidden die would make no place, and a larger one could cross a wall. */
const DIE_TOKEN = { hidden: false, width: 1, height: 1 };

/** An NPC is hidden, and drawn above the dice. Core would give the same number to all that are made in one write. */
function npcToken(npcs: Actor.Implementation[], order: number): object {
  const npc = entryAt(npcs, order);
  const { name, appendNumber, actorLink } = npc.prototypeToken;
  const number = npcs.slice(0, order + 1).filter((other) => other === npc).length;
  return { hidden: true, sort: 1, ...(appendNumber && !actorLink && { name: `${name} (${number})` }) };
}

async function placeTokens(scene: Scene.Stored, plan: DeckPlan, deck: Deck, { areas, npcs }: DeckCast): Promise<void> {
  const pending = deck.rooms.flatMap((room, index) => {
    const die = tokenData(scene, entryAt(areas, index), room.die, DIE_TOKEN);
    const present = [...npcs.keys()].filter((order) => plan.npcs[order]?.room === index);
    const creatures = present.map((order, spot) =>
      tokenData(scene, entryAt(npcs, order), entryAt(room.npcs, spot), npcToken(npcs, order)),
    );
    return [die, ...creatures];
  });
  const tokens = await Promise.all(pending);
  await answered(scene.createEmbeddedDocuments("Token", tokens));
  if (scene.tokens.size < tokens.length) throw new Refusal("sceneRefused");
}

/** Lengthens the reach of each area that would not fill its room. */
async function fillRooms(deck: Deck, areas: Actor.Implementation[]): Promise<void> {
  const changes = deck.rooms.flatMap(({ reach }, index) => {
    const area = asArea(areas[index]);
    return area && area._source.reach < reach ? { _id: area.parent.id, system: { reach } } : [];
  });
  if (!changes.length) return;
  const changed = await answered(Actor.implementation.updateDocuments(changes));
  if (changed.length < changes.length) throw new Refusal("sceneRefused");
}

/** Writes the scene, its folder and its tokens. If any part fails, it deletes what it has made. */
export async function buildScene(
  plan: DeckPlan,
  drawn: DrawnDeck,
  cast: DeckCast,
  picture: string | null,
): Promise<Scene.Stored> {
  const made: { delete(): Promise<unknown> }[] = [];
  try {
    let folder = game.folders.find(({ type, name }) => type === "Scene" && name === cast.folder);
    if (cast.folder && !folder) {
      folder = await answered(documentClass("Folder").create({ name: cast.folder, type: "Scene" }));
      if (folder) made.push(folder);
    }
    const data = { ...sceneData(cast.name, drawn, picture), folder: folder?.id };
    const scene = await answered(documentClass("Scene").create(data));
    if (!scene) throw new Refusal("sceneRefused");
    made.push(scene);
    await placeTokens(scene, plan, drawn.deck, cast);
    await fillRooms(drawn.deck, cast.areas);
    return scene;
  } catch (error) {
    for (const document of made.toReversed()) await answered(document.delete()).catch(console.error);
    throw error;
  }
}

async function makeScene(plan: DeckPlan, cast: DeckCast): Promise<MadeScene> {
  const drawn = await drawPlan(plan);
  const upload = await uploadSvg("deck", drawn.svg);
  const scene = await buildScene(plan, drawn, cast, "path" in upload ? upload.path : null);
  if ("failure" in upload) notify("warn", t(`SID.Deck.NoPicture.${upload.failure}`), { permanent: true });
  return { scene, undrawn: undrawnExits(plan, drawn.deck) };
}

/** The scenes that are being made, by their areas. */
const underWay = new Map<string, Promise<MadeScene>>();

/** Creates the scene that `previewDeck` shows for this plan, and does not activate it. A double click makes one. */
export async function createDeckScene(plan: DeckPlan, cast: DeckCast): Promise<MadeScene> {
  requireMaster();
  const key = cast.areas.map(({ uuid }) => uuid).join();
  const making = underWay.get(key) ?? makeScene(plan, cast).finally(() => underWay.delete(key));
  underWay.set(key, making);
  return making;
}
