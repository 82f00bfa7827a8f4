// From what the notes say about the rooms to a deck and its picture.

import { currentSkin } from "../../features/look/skin";
import { inSlices, nextTask, Refusal, SYSTEM_ID, valueAt } from "../../foundry";
import { foldName } from "../../rules";
import { type Deck, type DeckExit, type DeckRequest, layingOut, MOST_ROOMS, type RoomRequest } from "../../rules/deck";
import { readyPlaceFor, readyPlaces } from "../ready-places";
import { drawDeck, type Palette } from "./picture";

export interface PlannedRoom {
  name: string;
  /** Null for a room with no supplies. */
  die: number | null;
}

export interface PlannedNpc {
  name: string;
  /** The index of the room where it stands. */
  room: number;
  /** The side of its token, in squares. It is 1 if left out. */
  side?: number;
}

/** The same plan always gives the same deck. Another `seed` deals another. */
export interface DeckPlan {
  rooms: PlannedRoom[];
  exits: DeckExit[];
  npcs: PlannedNpc[];
  seed: number;
}

export interface DrawnDeck {
  deck: Deck;
  palette: Palette;
  /** The picture, as players may see it. */
  svg: string;
}

const CORRIDOR_NAME =
  /\b(corrido(io|i|rs?)|passaggio|passerella|galleria|cunicolo|condotto|tunnel|hallway|passage|gangway)\b/;

/** The ready places that belong at one end of a ship. */
const ENDS: Record<string, RoomRequest["end"]> = { bridge: "bow", engines: "stern" };

/** The ready place that each room's name means: its key, and the name of its folder in packs/places.yml. */
async function placesOf(rooms: PlannedRoom[]) {
  const places = await readyPlaces();
  return rooms.map(({ name }) => {
    const place = readyPlaceFor(name, places);
    const flag = (key: string) => (place ? String(valueAt(place.parent, `flags.${SYSTEM_ID}.${key}`)) : undefined);
    return { name, place: flag("key"), genre: flag("genre") };
  });
}

/** The skin's palette. The plain skin has none, so there the rooms' names decide. */
function paletteFor(places: { genre?: string }[]): Palette {
  const skin = currentSkin();
  if (skin !== "plain") return skin === "parchment" ? "fantasy" : "ship";
  const count = (genre: string) => places.filter((place) => place.genre === genre).length;
  return count("Fantasy") > count("Nave") ? "fantasy" : "ship";
}

function requestFor({ rooms, exits, npcs, seed }: DeckPlan, places: { place?: string }[]): DeckRequest {
  const requests = rooms.map(({ name, die }, index) => ({
    isCorridor: die === null && CORRIDOR_NAME.test(foldName(name)),
    faces: die ?? 0,
    npcs: npcs.filter(({ room }) => room === index).map(({ side = 1 }) => Math.ceil(side)),
    end: ENDS[places[index]?.place ?? ""],
  }));
  return { rooms: requests, exits: exits.map(({ from, to, kind }) => ({ from, to, kind })), seed };
}

/** The last layout. Most edits of the notes change nothing in it, and the scene is made from the one that was shown. */
let latest: { key: string; deck: Promise<Deck> } | undefined;

function deckFor(request: DeckRequest): Promise<Deck> {
  const key = JSON.stringify(request);
  if (latest?.key !== key) latest = { key, deck: inSlices(layingOut(request)) };
  return latest.deck;
}

/** Why a plan of this many rooms cannot be drawn, if it cannot. */
export function deckRefusal(rooms: number): Refusal | undefined {
  if (!rooms) return new Refusal("noRooms");
  return rooms > MOST_ROOMS ? new Refusal("tooManyRooms", { rooms, most: MOST_ROOMS }) : undefined;
}

/** Lays a plan out and draws it. The page keeps answering meanwhile. */
export async function drawPlan(plan: DeckPlan): Promise<DrawnDeck> {
  const refusal = deckRefusal(plan.rooms.length);
  if (refusal) throw refusal;
  const places = await placesOf(plan.rooms);
  const deck = await deckFor(requestFor(plan, places));
  const palette = paletteFor(places);
  const svg = drawDeck(deck, places, palette);
  // Drawing is the longest step, so the page answers before a caller shows the picture.
  await nextTask();
  return { deck, palette, svg };
}

/** The exits that a deck lacks, by their rooms' names. */
export function undrawnExits({ rooms }: DeckPlan, { undrawn }: Deck): { from: string; to: string }[] {
  return undrawn.map(({ from, to }) => ({ from: rooms[from]?.name ?? "", to: rooms[to]?.name ?? "" }));
}
