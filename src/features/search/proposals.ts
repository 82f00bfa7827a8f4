// What a search proposes to give.

import { type AreaModel, asItem, type ItemModel, itemsOf } from "../../data";
import { loadDocument, Refusal, valueAt } from "../../foundry";
import { type Find, meansNothing, NameIndex, readCounted, readRow, readThing, sameName, type Stamp } from "../../rules";
import { counted, findFrom, findNamed } from "../gear/catalogue";

/** A table that leads back to itself gives nothing. */
const MOST_TABLES = 8;

const rollOf = async (formula: string) =>
  (await new foundry.dice.Roll(formula).evaluate({ allowInteractive: false })).total;

/** Looks a roll up, without the writes and the message that drawing from the table would make. */
async function drawFrom(table: RollTable.Implementation, area: AreaModel, left: number): Promise<Find | undefined> {
  const formula =
    table.formula || `1d${Math.max(1, ...table.results.map((result) => Number(valueAt(result, "range.1"))))}`;
  if (!left || !foundry.dice.Roll.validate(formula)) return undefined;
  const [result] = table.getResultsForRoll(await rollOf(formula));
  if (!result) return undefined;
  const [title, body] = [readRow(result.name), readRow(result.description)];
  const row = title.text || title.uuid ? title : body;
  const own = valueAt(result, "documentUuid");
  const link = typeof own === "string" && own ? own : (title.uuid ?? body.uuid);
  const linked = link && (await loadDocument(link));
  if (linked instanceof RollTable) return drawFrom(linked, area, left - 1);
  const item = asItem(linked);
  // Under a name, a description may say only how many.
  const below = row === title && /^(?:[x×] ?)?(\d*d?\d+)$/i.exec(body.text)?.[1];
  if (!item) {
    const named = await findNamed(below ? `${row.text} ×${below}` : row.text, area);
    // A link to an item that is gone still means another item of the same name.
    if (link && !linked && (!named.uuid || link.includes("RollTable"))) throw new Refusal("brokenTableLink");
    return named.uuid || !meansNothing(row.text) ? named : undefined;
  }
  const inText = sameName(row.text, item.parent.name) ? "" : readCounted(row.text).amount;
  return counted(findFrom(item), [title.amount, inText, body.amount, below || ""].find(Boolean), item);
}

/** Rejects if the area's table, or what its row links to, has been deleted. */
export async function drawFind(area: AreaModel): Promise<Find | undefined> {
  const table = area.table && (await loadDocument(area.table));
  if (!(table instanceof RollTable)) throw new Refusal("emptyTable");
  return drawFrom(table, area, MOST_TABLES);
}

const findsOf = (area: AreaModel) => new NameIndex(itemsOf(area.parent), ({ parent }) => parent.name);

/** The area's item that a search names. */
export const itemWanted = (area: AreaModel, wanted: string): ItemModel | undefined =>
  readThing(wanted, findsOf(area)).thing;

/** The area's item that a search seems to mean, unless several fit as well. Only the Master's click gives it. */
export function itemNear(area: AreaModel, wanted: string): ItemModel | undefined {
  const [only, ...others] = findsOf(area).near(wanted);
  return others.length ? undefined : only;
}

type Proposal = Pick<Stamp, "find" | "tableProblem">;

/** A table that is broken does not stop the search. Its card tells the Master. */
async function proposalFromTable(area: AreaModel): Promise<Proposal> {
  try {
    return { find: await drawFind(area) };
  } catch (error) {
    return { tableProblem: error instanceof Refusal ? error.code : "emptyTable" };
  }
}

/** The area's own: the item that is named or, when none is, its table's. One that must be given is drawn from its items. */
export async function proposeFind(area: AreaModel, wanted: string, mustGive: boolean): Promise<Proposal> {
  if (wanted) {
    const item = itemWanted(area, wanted);
    return { find: item && findFrom(item) };
  }
  if (area.table) return proposalFromTable(area);
  const items = mustGive ? itemsOf(area.parent) : [];
  const drawn = items.length ? items[(await rollOf(`1d${items.length}`)) - 1] : undefined;
  return { find: drawn && findFrom(drawn) };
}
