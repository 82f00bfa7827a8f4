import { joinLines, joinTexts, type Texts } from "./list/audience";
import { joinFinds } from "./list/finds";
import { type Problem, type Reading, readingOf } from "./list/note";
import type { Entry } from "./list/outline";

/** What becomes of a line: an area, more text for the area above, or nothing. */
export const USES = ["area", "join", "skip"] as const;

/** What the Master typed or chose in a row of the preview, by the field's name. */
export type Correction = Partial<
  Record<"use" | "name" | "die" | "description" | "masterNotes" | "finds" | "ready", string>
> & {
  /** The lines of pasted text that the row held when the Master last corrected its text. */
  seen?: string[];
};

export interface Corrections {
  /** An entry that the text no longer has stays here, in case it comes back. */
  rows: Map<Entry, Correction>;
  /** The die of every line that names none. */
  defaultDie: string;
  /** What becomes of every line that still has a problem. */
  defaultUse: string;
}

/** `ready` is set once the Master ticks or unticks the room's ready place, and is blank if unticked. */
export type Room = Reading & { ready?: string };

export interface PreviewRow extends Room {
  line: number;
  source: string;
  /** Empty while the Master has yet to say. */
  use: string;
  wasMisread: boolean;
}

/** Problems that a name and a die do not settle: the Master must say what the line is. */
const DOUBTS: Problem["cause"][] = ["nested", "total", "twoNames", "quote", "longLine"];
const DIELESS: Problem["cause"][] = ["noDie", "dieInProse"];

const pastedTexts = (entry: Entry, use: string): Texts => (use === "join" ? entry.joined : entry);
const linesOf = ({ description, masterNotes }: Texts) => joinLines(description, masterNotes).split("\n");

/** A corrected text stands. What has been pasted or changed since goes to the end of the Master's notes. */
function correctTexts(pasted: Texts, { description = "", masterNotes = "", seen }: Correction): Texts {
  if (!seen) return { description: pasted.description, masterNotes: pasted.masterNotes };
  const added = linesOf(pasted).filter((line) => !seen.includes(line));
  return { description, masterNotes: joinLines(masterNotes, added.join("\n")) };
}

const hasProblem = ({ problem }: Entry, causes: Problem["cause"][]) => !!problem && causes.includes(problem.cause);
const isUndecided = (entry: Entry, own: Correction) => hasProblem(entry, DOUBTS) && !own.use;
const pastedDie = (entry: Entry) => (entry.die ? String(entry.die) : "");

/** A row's die: the Master's choice, the pasted one, or the default for lines that name none. */
function dieOf(entry: Entry, own: Correction, defaultDie: string): string {
  if (own.die !== undefined) return own.die;
  if (entry.die) return pastedDie(entry);
  return hasProblem(entry, DIELESS) ? defaultDie : "";
}

/** What becomes of a row. It is blank while the Master has yet to say. */
function useOf(entry: Entry, own: Correction, problem: Problem | undefined, defaultUse: string): string {
  if (own.use !== undefined) return own.use;
  if (entry.isTitle) return "skip";
  if (problem && defaultUse) return defaultUse;
  return isUndecided(entry, own) ? "" : "area";
}

/** An entry as the Master has corrected it. */
function correct(entry: Entry, own: Correction, { defaultDie, defaultUse }: Corrections) {
  const die = dieOf(entry, own, defaultDie);
  const checked = readingOf(own.name?.trim() ?? entry.name, die);
  const isTouched = own.name !== undefined || die !== pastedDie(entry);
  const keepsPastedProblem = isUndecided(entry, own) || (!!checked.problem && !isTouched);
  const problem = keepsPastedProblem ? (entry.problem ?? checked.problem) : checked.problem;
  const use = useOf(entry, own, problem, defaultUse);
  return {
    use,
    name: own.name ?? entry.name,
    die: checked.die,
    ...correctTexts(pastedTexts(entry, use), own),
    finds: own.finds ?? entry.finds,
    ready: own.ready,
    problem: use === "join" || use === "skip" ? undefined : problem,
  };
}

/** Records what the Master typed or chose in one field of an entry's row. */
export function addCorrection(corrections: Corrections, entry: Entry, field: string, value: string): void {
  const own = corrections.rows.get(entry) ?? {};
  const { use, description, masterNotes } = correct(entry, own, corrections);
  const isText = field === "description" || field === "masterNotes";
  const texts = isText ? { description, masterNotes, seen: linesOf(pastedTexts(entry, use)) } : {};
  corrections.rows.set(entry, { ...own, ...texts, [field]: value });
}

/** The rows of the preview as the Master has corrected them, and the areas that they make. */
export function applyCorrections(entries: Entry[], corrections: Corrections) {
  const areas: Room[] = [];
  const rows = entries.map((entry): PreviewRow => {
    const row = correct(entry, corrections.rows.get(entry) ?? {}, corrections);
    const above = areas.at(-1);
    if (row.use === "area") {
      areas.push({ ...row, name: row.name.trim() });
    } else if (row.use === "join" && above) {
      Object.assign(above, joinTexts(above, row));
      above.finds = joinFinds(above.finds, row.finds);
    } else if (row.use === "join") {
      row.problem = { cause: "nothingAbove", typed: "" };
    }
    return { ...row, line: entry.line, source: entry.source, wasMisread: !entry.isTitle && !!entry.problem };
  });
  return { rows, areas };
}
