// The rooms that "Uscite:" and "Dove:" name.

import { t } from "../../foundry";
import { foldName, meansNothing, NameIndex, readCounted } from "../../rules";
import type { DoorKind } from "../../rules/deck";
import { readTerms, type Term, warningOf } from "./term";

const DOORS: [DoorKind, RegExp][] = [
  ["secret", /\b(?:segret[ao]|nascost[ao]|secret|hidden)\b/i],
  ["locked", /\b(?:a chiave|bloccat[ao]|sbarrat[ao]|sigillat[ao]|locked|barred|sealed)\b/i],
];
const BRACKETS = /\s?\(([^()]*)\)$/;
const DOOR_WORDS = / (?:[-–] )?((?:porta |passaggio )?(?:segret[ao]|chius[ao] a chiave|bloccat[ao])|secret|locked)$/i;
/** "nord: Stiva", "a nord verso la Stiva", "nella Stiva" */
const LEAD_IN = /^(?:[^:]{1,20}: |(?:.{1,20} )?(?:verso|to) |(?:in|nel|nell[ao]|al|all[ao]) |(?:ne|a)ll['’])/i;
const MOST_TOKENS = 20;

/** A room's name now, and its name and number in the pasted text. */
interface Named {
  name: string;
  entry: { name: string; key: string };
}

/** Finds a room by its name, by the name that it had in the text, or by its number in the list. */
export class Rooms {
  readonly #rows: Named[];
  readonly #indexes: NameIndex<number>[];

  constructor(rows: Named[]) {
    const namings = [(row: Named) => row.name, (row: Named) => row.entry.name, (row: Named) => row.entry.key];
    this.#rows = rows;
    this.#indexes = namings.map((nameOf) => {
      const names = rows.map(nameOf);
      return new NameIndex([...rows.keys()], (room) => names[room] ?? "");
    });
  }

  #called(name: string): number[] {
    const matches = this.#indexes.map((index) => index.all(name)).find(({ length }) => length) ?? [];
    const exact = matches.filter((room) => foldName(this.#rows[room]?.name ?? "") === foldName(name));
    return exact.length ? exact : matches;
  }

  #room(typed: string): Term<number> {
    const named = this.#called(typed);
    const [room, ...others] = named.length ? named : this.#called(typed.replace(LEAD_IN, ""));
    if (room === undefined) return { warning: warningOf("room", typed) };
    return others.length ? { warning: warningOf("rooms", typed) } : { value: room, shown: this.#rows[room]?.name };
  }

  #exit(typed: string): Term<{ to: number; kind: DoorKind }> {
    if (meansNothing(typed)) return {};
    // A room's own name can end with brackets.
    const remark = this.#called(typed).length ? null : (BRACKETS.exec(typed) ?? DOOR_WORDS.exec(typed));
    const { value: to, shown = "", warning } = this.#room(typed.slice(0, remark?.index));
    if (to === undefined) return { warning };
    const kind = DOORS.find(([, words]) => words.test(remark?.[1] ?? ""))?.[0] ?? "plain";
    return { value: { to, kind }, shown: kind === "plain" ? shown : t(`SID.Import.Door.${kind}`, { room: shown }) };
  }

  /** "Stiva ×3" is three tokens in the Stiva. */
  #stand(typed: string): Term<number[]> {
    const { name, amount } = this.#called(typed).length ? { name: typed, amount: "" } : readCounted(typed);
    const count = Number(amount || 1);
    const { value: room, shown = "", warning } = this.#room(name);
    if (room === undefined) return { warning };
    if (!(count >= 1 && count <= MOST_TOKENS)) return { warning: warningOf("figure", typed) };
    return { value: Array.from({ length: count }, () => room), shown: count > 1 ? `${shown} ×${count}` : shown };
  }

  exitsIn(list: string) {
    return readTerms(list, (typed) => this.#exit(typed));
  }

  /** Where an NPC stands, with a room for each of its tokens. */
  standsIn(list: string) {
    return readTerms(list, (typed) => this.#stand(typed));
  }
}
