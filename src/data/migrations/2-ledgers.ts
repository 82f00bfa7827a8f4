// Format 1 kept the truth in `system.books`, and the plain fields only mirrored it. This stores what a book comes to in
// the plain fields, and turns its entries into receipts.

import { type Data, deletion, updatePaths, valueAt } from "../../foundry";
import { type Entry, refused, type Stamp, tookEffect } from "../../rules";
import { asLedgered, type Ledgered, type Receipt, REFEREE_WRITE, type Values } from "../ledger";
import { allActors } from "../ruleset";

type OldEntry = Pick<Receipt, "id" | "key" | "transfer"> &
  Pick<Entry, "at" | "by" | "face"> & { kind: string; change: Values; stamp?: Stamp; refers?: string };

/** `moved` is the net change of the requests that the editor of a quantity had seen. */
type OldEdit = { id: string; at: number; by: string; from: number | boolean; to: number | boolean; moved?: number };

type Book = {
  /** The book's copies, by term. The copy of the highest term is the valid one. */
  copies?: Record<string, { base: Values; entries: OldEntry[]; absorbed: string[]; moved: number }>;
  edits?: Record<string, OldEdit[]>;
};

/** Reads a book: the highest term's copy, followed by the hand edits that the copy had not taken in. */
function read({ copies = {}, edits = {} }: Book, stored: Values): { base: Values; entries: OldEntry[] } {
  const [top] = Object.keys(copies).sort((a, b) => parseInt(b) - parseInt(a) || (a < b ? 1 : -1));
  const copy = copies[top ?? ""];
  const base = { ...(copy?.base ?? stored) };
  const pending = Object.entries(edits).flatMap(([field, list]) => {
    // With no copy the stored fields were the truth, and the edits only told how they came about.
    if (!copy && list.at(-1)?.to !== stored[field]) return [];
    if (!copy && list[0]) base[field] = list[0].from;
    const isNew = ({ id }: OldEdit) => !copy?.absorbed.includes(id) && !copy?.entries.some((entry) => entry.id === id);
    return list.filter(isNew).map(({ id, at, by, to, moved }) => {
      const value = moved === undefined ? to : Math.max(0, Number(to) + (copy?.moved ?? 0) - moved);
      return { id, at, by, kind: "edit", change: { [field]: value } };
    });
  });
  return { base, entries: [...(copy?.entries ?? []), ...pending] };
}

const supplyIn = ({ die, damaged }: Values) => ({ die: Number(die), damaged: !!damaged });

function areaReceipt({ id, key, kind, at, by, face, stamp, refers }: OldEntry, from: Values, to: Values): Receipt {
  const before = supplyIn(from);
  const after = supplyIn(to);
  const known = (["search", "loot", "repair", "undo", "edit"] as const).find((each) => each === kind);
  const entry = known && { kind: known, at, by, face, before, after, undoes: refers };
  return { id, key, entry, stamp: stamp ?? { outcome: "edited", before: before.die, after: after.die } };
}

/** The receipt of a creature's or a stack's entry. A further entry closed a gift, as delivered or as returned. */
function plainReceipt({ id, key, stamp, transfer, refers }: OldEntry, all: OldEntry[]): Receipt[] {
  const closing = all.find((entry) => entry.refers === id && tookEffect(entry.stamp));
  if (!stamp || refers) return [];
  if (closing?.kind === "returned") return [{ id, stamp: refused("failed") }];
  return [{ id, key, stamp, transfer: closing ? undefined : transfer }];
}

function converted({ parent, refereed }: Ledgered, book: Book) {
  const isCreature = "health.value" in refereed;
  const { base, entries } = read(book, isCreature ? { health: refereed["health.value"] ?? 0 } : refereed);
  let values = base;
  const receipts = entries.flatMap((entry) => {
    const before = values;
    values = { ...values, ...entry.change };
    return "die" in refereed ? areaReceipt(entry, before, values) : plainReceipt(entry, entries);
  });
  const ledger = { home: parent.uuid, receipts };
  return { ...(isCreature ? { "health.value": values.health } : values), ledger };
}

/** Updates a document with the writer's mark, which allows a ledger and adds no line to an area's history. */
export function writeMigrated(document: Actor.Implementation | Item.Implementation, changes: Data): Promise<void> {
  return updatePaths(document, changes, { [REFEREE_WRITE]: "migration" });
}

/** Converts a document's own book, filed under its token's id and its own. Any other book came with a copy. */
async function migrateDocument(document: Actor.Implementation | Item.Implementation): Promise<void> {
  const model = asLedgered(document);
  const books = valueAt(document._source, "system.books");
  if (!model || !books || !Object.keys(books).length) return;
  const token = document instanceof Actor ? document.token : document.actor?.token;
  const book = valueAt(books, [token?.id, document.id].filter(Boolean).join("-"));
  const isConverted = model.ledger.home === document.uuid;
  const system = book && !isConverted ? converted(model, book) : {};
  await writeMigrated(document, { system, ...deletion("system", "books") });
}

/** Converts every book. The world's actors come first, so that a book that a token still has is the token's own. */
export async function migrateLedgers(): Promise<void> {
  for (const actor of allActors().filter(({ isOwner }) => isOwner)) {
    for (const document of [actor, ...actor.items]) await migrateDocument(document);
  }
}
