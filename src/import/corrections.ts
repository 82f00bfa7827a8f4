import { joinFinds } from "./list/finds";
import { type Problem, type Reading, readingOf } from "./list/note";
import { type Entry, joinLines } from "./list/outline";

/** What becomes of a line: an area, more text for the area above, or nothing. */
export const USES = ["area", "join", "skip"] as const;

/** What the Master typed or chose in a row of the preview, by the field's name. */
export type Correction = Partial<
  Record<"use" | "name" | "die" | "description" | "masterNotes" | "finds" | "ready", string>
>;

export interface Corrections {
  /** By the row's key. */
  rows: Map<string, Correction>;
  /** For every line that names no die. */
  defaultDie: string;
  /** For every line that still has a problem. */
  defaultUse: string;
}

/** `ready` is the Master's word on the ready place that the name matches: blank for no. */
export type Room = Reading & { ready?: string };

export interface PreviewRow extends Room {
  /** Made from the line's text, so that a correction stays with its line when others are added above it. */
  key: string;
  line: number;
  source: string;
  /** Empty while the Master has yet to say. */
  use: string;
  wasMisread: boolean;
}

/** A name and a die do not settle these: the Master must say what the line is. */
const DOUBTS: Problem["cause"][] = ["nested", "total", "twoNames", "quote", "longLine"];
const DIELESS: Problem["cause"][] = ["noDie", "dieInProse"];

function correct(entry: Entry, own: Correction, { defaultDie, defaultUse }: Corrections) {
  const has = (causes: Problem["cause"][]) => !!entry.problem && causes.includes(entry.problem.cause);
  const die = own.die ?? (entry.die ? String(entry.die) : has(DIELESS) ? defaultDie : "");
  const checked = readingOf(own.name?.trim() ?? entry.name, die);
  const isUndecided = has(DOUBTS) && !own.use;
  const isTouched = own.name !== undefined || die !== (entry.die ? String(entry.die) : "");
  const problem = isUndecided || (checked.problem && !isTouched) ? (entry.problem ?? checked.problem) : checked.problem;
  const usual = problem && defaultUse ? defaultUse : isUndecided ? "" : "area";
  const use = own.use ?? (entry.isTitle ? "skip" : usual);
  return {
    use,
    name: own.name ?? entry.name,
    die: checked.die,
    description: own.description ?? (use === "join" ? entry.text : entry.description),
    masterNotes: own.masterNotes ?? entry.masterNotes,
    finds: own.finds ?? entry.finds,
    ready: own.ready,
    problem: use === "join" || use === "skip" ? undefined : problem,
  };
}

/** The rows of the preview as the Master has corrected them, and the areas that they make. */
export function applyCorrections(entries: Entry[], corrections: Corrections) {
  const seen = new Map<string, number>();
  const areas: Room[] = [];
  const rows = entries.map((entry): PreviewRow => {
    const count = (seen.get(entry.source) ?? 0) + 1;
    seen.set(entry.source, count);
    const key = `${count} ${entry.source}`;
    const row = correct(entry, corrections.rows.get(key) ?? {}, corrections);
    const above = areas.at(-1);
    if (row.use === "area") areas.push({ ...row, name: row.name.trim() });
    else if (row.use === "join" && above) {
      above.description = joinLines(above.description, row.description);
      above.masterNotes = joinLines(above.masterNotes, row.masterNotes);
      above.finds = joinFinds(above.finds, row.finds);
    } else if (row.use === "join") row.problem = { cause: "nothingAbove", typed: "" };
    return { ...row, key, line: entry.line, source: entry.source, wasMisread: !entry.isTitle && !!entry.problem };
  });
  return { rows, areas };
}
