import { requireMaster } from "../data";
import { Refusal, t } from "../foundry";
import { clip } from "../rules";
import { noCorrections, type PreviewRow } from "./list/corrections";
import { createFromNotes, type Made } from "./create";
import type { Problem } from "./list/entry";
import { LONGEST_NAME } from "./list/structure/head";
import { type List, LIST_LIMITS, readAreaList, readRows } from "./list/read";
import type { ChosenRoles } from "./list/structure/rows";
import { understand } from "./meaning";

/** The seed of the first plan that is dealt, so that a macro and the window draw the same deck. */
export const FIRST_SEED = 1;

export function requireList(text: string, roles?: ChosenRoles): List {
  const list = readAreaList(text, roles);
  if (typeof list === "string") throw new Refusal(list, { areas: LIST_LIMITS.areas.toLocaleString(game.i18n.lang) });
  return list;
}

export function messageOf({ cause, typed }: Problem): string {
  const max = cause === "longLine" ? LIST_LIMITS.lineLength : LONGEST_NAME;
  return t(`SID.ListProblem.${cause}`, { typed: clip(typed, 40), max: max.toLocaleString(game.i18n.lang) });
}

export function problemsOf(rows: PreviewRow[]): { line: number; message: string }[] {
  return rows.flatMap(({ entry, problem }) => (problem ? { line: entry.line, message: messageOf(problem) } : []));
}

/** Creates every area and NPC of the notes, or none if a line is not understood. */
export async function importAreas(text: string, { scene = false }: { scene?: boolean } = {}) {
  requireMaster();
  const rows = readRows(requireList(text).entries, noCorrections());
  const problems = problemsOf(rows);
  const notes = understand(rows);
  const nothing: Made = { areas: [], npcs: [], scene: null, undrawn: [] };
  if (problems.length || !(notes.rooms.length || notes.npcs.length)) return { ...nothing, problems };
  return { ...(await createFromNotes(notes, scene ? FIRST_SEED : undefined)), problems };
}
