// Step 3: the list as the Master has corrected it in the preview.

import { splitList } from "../../rules";
import { type Cause, type Entry, type Head, lacksDie, numberedText, type Passage } from "./entry";
import { type Fields, readFields } from "./labels/fields";
import { headOf, NO_SUPPLIES } from "./structure/head";
import { joinLines } from "./text";

/** What becomes of an entry: an area, an NPC, more text for the one above, or nothing. */
export const USES = ["area", "npc", "join", "skip"] as const;

/** The fields that hold a list with commas, as a label's value does. */
export const LIST_FIELDS = ["finds", "exits", "bonuses", "hazard", "figures", "where"] as const;
export type ListField = (typeof LIST_FIELDS)[number];

type Typed = ListField | "description" | "masterNotes" | "use" | "name" | "die" | "ready" | "portrait";

/** What the Master typed or chose in a row of the preview, by the field's name. */
export type Correction = Partial<Record<Typed, string>> & {
  /** What the pasted text said when the Master corrected it: each list, and the lines of the text. */
  seen?: Partial<Record<ListField | "text", string[]>>;
};

export interface Corrections {
  /** An entry that the text no longer has stays here, in case it comes back. */
  rows: Map<Entry, Correction>;
  /** The die of every line that names none. */
  defaultDie: string;
  /** What becomes of every line that still has a problem. */
  defaultUse: string;
  /** Whether players read the text that has no label. */
  sharesNotes: boolean;
}

export const noCorrections = (): Corrections => ({
  rows: new Map(),
  defaultDie: "",
  defaultUse: "",
  sharesNotes: false,
});

export interface PreviewRow extends Head, Fields {
  entry: Entry;
  /** Blank while the Master has yet to say. */
  use: string;
  /** Whether the Master has chosen the room's ready place. */
  isReady: boolean;
  portrait?: string;
}

/** A row's use, name and die, and its text with that of the entries that are joined to it. */
interface Settled extends Head {
  entry: Entry;
  use: string;
  passages: Passage[];
}

/** Problems that a name and a die do not settle: the Master must say what the line is. */
const DOUBTS: Cause[] = ["nested", "total", "twoNames", "quote", "longLine", "noHealth"];

/** A die as the preview's menu has it. It is blank for one that is not known. */
export function dieChoice(die: number | null): string {
  if (die === null) return NO_SUPPLIES;
  return die ? String(die) : "";
}

function correctedHead(entry: Entry, own: Correction, defaultDie: string): Head {
  const name = own.name?.trim() ?? entry.name;
  const isInDoubt = !own.use && DOUBTS.some((cause) => cause === entry.problem?.cause);
  if (entry.kind === "npc") {
    if (isInDoubt) return { name, die: 0, problem: entry.problem };
    return { name, die: 0, problem: name ? undefined : { cause: "noNpcName", typed: "" } };
  }
  const die = own.die ?? (lacksDie(entry) ? defaultDie : dieChoice(entry.die));
  const head = headOf(name, die);
  const isUnmended = !!head.problem && own.name === undefined && die === dieChoice(entry.die);
  return isInDoubt || isUnmended ? { ...head, problem: entry.problem ?? head.problem } : head;
}

function useOf({ kind }: Entry, { problem }: Head, defaultUse: string): string {
  if (kind === "title") return "skip";
  const made = kind === "npc" ? "npc" : "area";
  if (!problem) return made;
  return defaultUse || (DOUBTS.includes(problem.cause) ? "" : made);
}

/** Settles what each entry is, which says whose text it holds. */
export function settle(entries: Entry[], { rows, defaultDie, defaultUse }: Corrections): Settled[] {
  let above: Settled | undefined;
  return entries.map((entry) => {
    const own = rows.get(entry) ?? {};
    const head = correctedHead(entry, own, defaultDie);
    const use = own.use ?? useOf(entry, head, defaultUse);
    const row = { ...head, entry, use, passages: [...entry.passages] };
    if (use === "join") above?.passages.push(...entry.wholeText);
    if (use === "join" || use === "skip") row.problem = undefined;
    if (use === "join" && !above) row.problem = { cause: "nothingAbove", typed: "" };
    if (use === "area" || use === "npc") above = row;
    return row;
  });
}

const linesOf = ({ passages }: Settled) => passages.map(numberedText);
const unseen = (now: string[], seen: string[] = []) => now.filter((each) => !seen.includes(each));

/** A corrected field stands. What has been typed in the text since is added to it, or to the Master's notes. */
export function correctedRow(row: Settled, pasted: Fields, own: Correction = {}): PreviewRow {
  const fields = { ...pasted };
  for (const field of LIST_FIELDS) {
    const typed = own[field];
    if (typed === undefined) continue;
    const added = unseen(splitList(fields[field]), own.seen?.[field]);
    fields[field] = [typed, ...added].filter(Boolean).join(", ");
  }
  if (own.seen?.text) {
    fields.cutShort = "";
    fields.description = own.description ?? "";
    fields.masterNotes = joinLines(own.masterNotes ?? "", ...unseen(linesOf(row), own.seen.text));
  }
  const { entry, use, name, die, problem } = row;
  return { ...fields, entry, use, name, die, problem, isReady: !!own.ready, portrait: own.portrait };
}

/** Records what the Master typed or chose in one field of the row that starts on a line. */
export function addCorrection(
  entries: Entry[],
  corrections: Corrections,
  { line, field, value }: { line: number; field: string; value: string },
): void {
  const row = settle(entries, corrections).find(({ entry }) => entry.line === line);
  if (!row) return;
  const own = { ...corrections.rows.get(row.entry) };
  const pasted = readFields(row, corrections);
  const list = LIST_FIELDS.find((each) => each === field);
  if (list) own.seen = { ...own.seen, [list]: splitList(pasted[list]) };
  if (field === "description" || field === "masterNotes") {
    const { description, masterNotes } = correctedRow(row, pasted, own);
    Object.assign(own, { description, masterNotes, seen: { ...own.seen, text: linesOf(row) } });
  }
  corrections.rows.set(row.entry, { ...own, [field]: value });
}
