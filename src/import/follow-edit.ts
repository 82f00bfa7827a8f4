// The pasted text is read anew at each key. This finds which of its new entries each correction belongs to.

import type { Correction } from "./list/corrections";
import type { Entry } from "./list/entry";

/** How many elements two lists share at their start, and then how many of the rest at their end. */
function sharedEnds(before: ArrayLike<string>, after: ArrayLike<string>): { head: number; tail: number } {
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  while (head < shorter && before[head] === after[head]) head++;
  let tail = 0;
  while (head + tail < shorter && before[before.length - 1 - tail] === after[after.length - 1 - tail]) tail++;
  return { head, tail };
}

/** Whether one line is the other, edited in place: at least half of the shorter one is unchanged. */
function isEdited(old: Entry, entry: Entry): boolean {
  const { head, tail } = sharedEnds(old.source, entry.source);
  return old.line === entry.line && 2 * (head + tail) >= Math.min(old.source.length, entry.source.length);
}

/** Signs that an old entry and a new one are the same, the surest first. */
const LIKENESSES: ((old: Entry, entry: Entry) => boolean)[] = [
  (old, entry) => old.source === entry.source,
  (old, entry) => !!old.name && old.name === entry.name,
  isEdited,
];

/** The new entry that each old one has become. `lost` are those that an earlier edit took away. */
function heirsOf(before: Entry[], after: Entry[], lost: Entry[]): Map<Entry, Entry | undefined> {
  const sources = (entries: Entry[]) => entries.map(({ source }) => source);
  const { head, tail } = sharedEnds(sources(before), sources(after));
  const heirs = new Map<Entry, Entry | undefined>();
  for (const [index, old] of before.entries()) {
    if (index < head) heirs.set(old, after[index]);
    else if (index >= before.length - tail) heirs.set(old, after.at(index - before.length));
  }

  const changed = after.slice(head, after.length - tail);
  for (const isAlike of LIKENESSES) {
    for (const old of [...before, ...lost].filter((each) => !heirs.has(each))) {
      const index = changed.findIndex((entry) => isAlike(old, entry));
      if (index >= 0) heirs.set(old, changed.splice(index, 1)[0]);
    }
  }
  return heirs;
}

/** The corrections of the entries `before` an edit of the text, filed under the entries `after` it. */
export function followEdit(rows: Map<Entry, Correction>, before: Entry[], after: Entry[]): Map<Entry, Correction> {
  if (!rows.size) return rows;
  const lost = [...rows.keys()].filter((entry) => !before.includes(entry));
  const heirs = heirsOf(before, after, lost);
  const followed = new Map<Entry, Correction>();
  for (const [old, correction] of rows) {
    const heir = heirs.get(old) ?? old;
    // A die that has just been typed in the text is the Master's latest word on it.
    const hasNewDie = heir.die !== 0 && heir.die !== old.die;
    followed.set(heir, hasNewDie ? { ...correction, die: undefined } : correction);
  }
  return followed;
}
