// What the Master has pasted, corrected and chosen in the window.

import { addCorrection, type Corrections, noCorrections } from "./list/corrections";
import { followEdit } from "./follow-edit";
import { FIRST_SEED, requireList } from "./import-areas";
import { ROLES } from "./list/structure/columns";
import type { Entry } from "./list/entry";
import { type List, readRows } from "./list/read";
import type { ChosenRoles } from "./list/structure/rows";
import { understand } from "./meaning";

export class Draft {
  readonly corrections: Corrections = noCorrections();
  /** The name that the Master typed for the folder and the scene, in place of the text's title. */
  title?: string;
  seed = FIRST_SEED;
  page = 0;
  onlyProblems = false;

  #text = "";
  readonly #roles: ChosenRoles = new Map();
  #list?: List;
  /** The entries that the text had when it was last read. The corrections are filed under them. */
  #entries: Entry[] = [];

  get text(): string {
    return this.#text;
  }

  set text(text: string) {
    this.#text = text;
    this.#list = undefined;
  }

  chooseRole(column: string, role: string): void {
    const known = ROLES.find((each) => each === role);
    this.#roles.set(column, known);
    this.#list = undefined;
  }

  correct(line: number, field: string, value: string): void {
    addCorrection(this.#entries, this.corrections, { line, field, value });
  }

  #readList(): List {
    const list = requireList(this.#text, this.#roles);
    this.corrections.rows = followEdit(this.corrections.rows, this.#entries, list.entries);
    this.#entries = list.entries;
    return list;
  }

  /** The corrected rows and what they mean. It throws a refusal if the text is past a limit. */
  read() {
    this.#list ??= this.#readList();
    const rows = readRows(this.#list.entries, this.corrections);
    const notes = understand(rows);
    return { columns: this.#list.columns, rows, notes: { ...notes, title: this.title ?? notes.title } };
  }
}
