// What the corrected rows mean in this world. The preview shows this, and `create.ts` makes exactly this.

import { catalogueIndex, type Listed } from "../../features/gear/catalogue";
import { t } from "../../foundry";
import type { NameIndex } from "../../rules";
import type { PreviewRow } from "../list/corrections";
import type { DeckPlan } from "../deck";
import { leftOutOf } from "../left-out";
import type { Passage } from "../list/entry";
import { LONGEST_NAME } from "../list/structure/head";
import { readBonuses } from "./bonuses";
import { bestAttackSkill, readFigures } from "./figures";
import { readFinds } from "./finds";
import { readHazards } from "./hazard";
import { portraitFor } from "./portraits";
import { Rooms } from "./rooms";
import { type Term, valuesOf, warningOf } from "./term";

function understandRoom(row: PreviewRow, rooms: Rooms, items: NameIndex<Listed>) {
  const terms = {
    finds: readFinds(row.finds, items),
    exits: rooms.exitsIn(row.exits),
    bonuses: readBonuses(row.bonuses),
    hazard: readHazards(row.hazard),
  };
  return { row, terms };
}

function understandNpc(row: PreviewRow, order: number, rooms: Rooms, items: NameIndex<Listed>) {
  const figures = readFigures(row.figures, items);
  const isBeast = bestAttackSkill(valuesOf(figures)) === "brawl";
  const portrait = row.portrait ?? portraitFor(row.name, { isBeast, order });
  return { row, portrait, terms: { figures, where: rooms.standsIn(row.where) } };
}

export type Room = ReturnType<typeof understandRoom>;
export type Npc = ReturnType<typeof understandNpc>;

export interface Notes {
  title: string;
  rooms: Room[];
  npcs: Npc[];
  /** The text that belongs to none of them. */
  leftOut: Passage[];
}

/** The first line, if it makes nothing and is a name rather than a sentence. */
function titleOf(rows: PreviewRow[]): string {
  const first = rows.find(({ entry }) => entry.source);
  if (first?.use !== "skip") return "";
  return first.name.length > LONGEST_NAME || first.name.endsWith(".") ? "" : first.name;
}

export function understand(rows: PreviewRow[]): Notes {
  const areaRows = rows.filter(({ use }) => use === "area");
  const npcRows = rows.filter(({ use }) => use === "npc");
  const rooms = new Rooms(areaRows);
  const items = catalogueIndex();
  return {
    title: titleOf(rows),
    rooms: areaRows.map((row) => understandRoom(row, rooms, items)),
    npcs: npcRows.map((row, order) => understandNpc(row, order, rooms, items)),
    leftOut: rows.flatMap(leftOutOf),
  };
}

function textWarningsOf(row: PreviewRow): string[] {
  if (row.use === "npc") {
    const unused = [row.finds, row.exits, row.bonuses, row.hazard].filter(Boolean);
    return unused.map((list) => warningOf("roomLabel", list));
  }
  const warnings: string[] = [];
  if (row.secretFinds) warnings.push(warningOf("secretFinds", row.secretFinds));
  if (row.cutShort) warnings.push(warningOf("cutShort", row.cutShort));
  if (row.nearNpc) warnings.push(warningOf("nearNpc", row.nearNpc));
  if (row.entry.doubt) warnings.push(warningOf("text", row.entry.doubt));
  return warnings;
}

/** What was not understood in a room or an NPC, and stops nothing. */
export function warningsOf({ row, terms }: Room | Npc): string[] {
  const lists = Object.values<Term<unknown>[]>(terms);
  const warnings = lists.flat().flatMap(({ warning }) => warning ?? []);
  return [...warnings, ...textWarningsOf(row)];
}

/** The warning of an NPC that a drawn scene would leave out. */
export function unplacedWarning({ terms }: Npc): string[] {
  return valuesOf(terms.where).length ? [] : [t("SID.Import.unplaced")];
}

/** Each token of an NPC, by the indexes of the NPC and of its room. */
export function npcTokensOf({ npcs }: Notes): { npc: number; name: string; room: number }[] {
  return npcs.flatMap(({ row, terms }, npc) => {
    const rooms = valuesOf(terms.where).flat();
    return rooms.map((room) => ({ npc, name: row.name, room }));
  });
}

export function planOf(notes: Notes, seed: number): DeckPlan {
  const exits = notes.rooms.flatMap(({ terms }, from) => valuesOf(terms.exits).map((exit) => ({ from, ...exit })));
  return {
    rooms: notes.rooms.map(({ row: { name, die } }) => ({ name, die })),
    exits: exits.filter(({ from, to }) => from !== to),
    npcs: npcTokensOf(notes).map(({ name, room }) => ({ name, room })),
    seed,
  };
}
