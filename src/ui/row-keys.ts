// A stored list has no ids, and a row's index can change while an edit waits for its turn. So each tab gives every row
// a key, which follows the row through later changes. A control names its row by that key, in `data-row`.

import { Refusal } from "../foundry";

interface KnownRow {
  key: string;
  /** The row as it was last seen, in JSON. */
  text: string;
}

let keysMade = 0;

/** The keys of one list. Every method takes the list's rows as they are stored now. */
export class RowKeys {
  #known: KnownRow[] = [];
  /** The row that this tab last asked to remove. Of two equal rows, it is the one that goes. */
  #leaving: string | undefined;

  /** The rows to draw, each with its `rowKey`. */
  addTo<Row extends object>(rows: readonly Row[]): (Row & { rowKey: string })[] {
    const keys = this.#follow(rows);
    return rows.map((row, index) => ({ ...row, rowKey: keys[index] ?? "" }));
  }

  /** Where a row is now. It refuses one that has been removed. */
  indexOf(rows: readonly object[], rowKey: string): number {
    const index = this.#follow(rows).indexOf(rowKey);
    if (index < 0) throw new Refusal("rowGone");
    return index;
  }

  /** Like `indexOf`, for a row that is about to be removed. */
  indexToRemove(rows: readonly object[], rowKey: string): number {
    this.#leaving = rowKey;
    return this.indexOf(rows, rowKey);
  }

  /** Gives each row the key of the known row that it is: unchanged, or else moved, or else edited where it stands. */
  #follow(rows: readonly object[]): string[] {
    const texts = rows.map((row) => JSON.stringify(row));
    const inPlace = texts.length === this.#known.length ? this.#known : [];
    const isLeaving = ({ key }: KnownRow) => Number(key === this.#leaving);
    const free = new Set(this.#known.toSorted((a, b) => isLeaving(a) - isLeaving(b)));
    // Each known row gives its key to one row at most.
    const take = (row: KnownRow | undefined) => (row && free.delete(row) ? row.key : undefined);

    const unchanged = texts.map((text, index) => (inPlace[index]?.text === text ? take(inPlace[index]) : undefined));
    const moved = texts.map((text, index) => unchanged[index] ?? take([...free].find((row) => row.text === text)));
    this.#known = texts.map((text, index) => {
      const key = moved[index] ?? take(inPlace[index]) ?? `row${++keysMade}`;
      return { key, text };
    });
    return this.#known.map(({ key }) => key);
  }
}

const lists = new Map<string, RowKeys>();

/** The keys of the list at a path. `owner` is a document's UUID, or a setting's name. */
export function rowKeysOf(owner: string, path: string): RowKeys {
  const id = `${owner} ${path}`;
  const keys = lists.get(id) ?? new RowKeys();
  lists.set(id, keys);
  return keys;
}

/** The key of the row that a control is in, or a blank outside any list. */
export const rowKeyAt = (control: Element): string => control.closest<HTMLElement>("[data-row]")?.dataset.row ?? "";

/** Splits the name of a row's field, such as `system.modifiers.1.value`. The index in it is the one last drawn. */
export function splitRowField(name: string): { list: string; index: number; field: string } | undefined {
  const [, list, index, field] = /^(.+)\.(\d+)\.(\w+)$/.exec(name) ?? [];
  return list && field ? { list, index: Number(index), field } : undefined;
}
