import { requireMaster } from "../data";
import { notify, Refusal, t } from "../foundry";
import { clip } from "../rules";
import { noCorrections, type PreviewRow } from "./list/corrections";
import { createFromNotes, type Made } from "./create";
import type { Problem } from "./list/entry";
import { LONGEST_NAME } from "./list/structure/head";
import { type List, LIST_LIMITS, readAreaList, readRows } from "./list/read";
import type { ChosenRoles } from "./list/structure/rows";
import { type Notes, understand, unplacedWarning, warningsOf } from "./meaning";

/** The seed of the first plan that is dealt, so that a macro and the window draw the same deck. */
export const FIRST_SEED = 1;

const MOST_WARNINGS = 3;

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

/** A macro has no preview, so one notice gives the first of the warnings that the preview would have shown. */
function announceWarnings({ rooms, npcs }: Notes, hasScene: boolean): void {
  const named = ({ name }: PreviewRow, warnings: string[]) => warnings.map((warning) => `${name}: ${warning}`);
  const warnings = [...rooms, ...npcs].flatMap((meaning) => named(meaning.row, warningsOf(meaning)));
  if (hasScene) warnings.push(...npcs.flatMap((npc) => named(npc.row, unplacedWarning(npc))));
  const shown = warnings.slice(0, MOST_WARNINGS);
  const others = warnings.length - shown.length;
  if (others) shown.push(t("SID.Import.moreWarnings", { count: others }));
  if (shown.length) notify("warn", shown.join(" "));
}

/** Creates every area and NPC of the notes, or none if a line is not understood. */
export async function importAreas(text: string, { scene = false }: { scene?: boolean } = {}) {
  requireMaster();
  const rows = readRows(requireList(text).entries, noCorrections());
  const problems = problemsOf(rows);
  const notes = understand(rows);
  const nothing: Made = { areas: [], npcs: [], scene: null, undrawn: [] };
  if (problems.length || !(notes.rooms.length || notes.npcs.length)) return { ...nothing, problems };
  const made = await createFromNotes(notes, scene ? FIRST_SEED : undefined);
  announceWarnings(notes, !!made.scene);
  return { ...made, problems };
}
