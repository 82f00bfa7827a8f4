// What a search proposes to give.

import { type AreaModel, asItem, type ItemModel, itemsOf } from "../../data";
import { loadDocument, Refusal, valueAt } from "../../foundry";
import { type Find, meansNothing, NameIndex, readCounted, readRow, readThing, sameName, type Stamp } from "../../rules";
import { counted, findFrom, findNamed } from "../gear/catalogue";

/** How many nested tables a draw follows, so that a table that leads back to itself gives nothing. */
const MOST_TABLES = 8;

const rollOf = async (formula: string) =>
  (await new foundry.dice.Roll(formula).evaluate({ allowInteractive: false })).total;

/** A table's formula. A table without one rolls a die as large as its highest row. */
function formulaOf(table: RollTable.Implementation): string {
  if (table.formula) return table.formula;
  const highest = Math.max(1, ...table.results.map((result) => Number(valueAt(result, "range.1"))));
  return `1d${highest}`;
}

/** A description that is only an amount, such as "3" or "×1d4". */
const ONLY_AMOUNT = /^(?:[x×] ?)?(\d*d?\d+)$/i;

/** Draws a find. It only looks the roll up, without the writes and the message that core's `draw` would make. */
async function drawFrom(
  table: RollTable.Implementation,
  area: AreaModel,
  tablesLeft: number,
): Promise<Find | undefined> {
  const formula = formulaOf(table);
  if (!tablesLeft || !foundry.dice.Roll.validate(formula)) return undefined;
  const [result] = table.getResultsForRoll(await rollOf(formula));
  if (!result) return undefined;

  const title = readRow(result.name);
  const body = readRow(result.description);
  const hasTitle = !!(title.text || title.uuid);
  const { text } = hasTitle ? title : body;
  const amountBelow = hasTitle ? ONLY_AMOUNT.exec(body.text)?.[1] : undefined;

  const documentUuid = valueAt(result, "documentUuid");
  const linkInText = title.uuid ?? body.uuid;
  const link = typeof documentUuid === "string" && documentUuid ? documentUuid : linkInText;
  const linked = link && (await loadDocument(link));
  if (linked instanceof RollTable) return drawFrom(linked, area, tablesLeft - 1);

  const item = asItem(linked);
  if (item) {
    const amountInText = sameName(text, item.parent.name) ? "" : readCounted(text).amount;
    const amount = [title.amount, amountInText, body.amount, amountBelow].find(Boolean);
    return counted(findFrom(item), amount, item);
  }

  const named = await findNamed(amountBelow ? `${text} ×${amountBelow}` : text, area);
  // A link to an item that is gone still means another item of the same name.
  const isLinkBroken = !!link && !linked;
  if (isLinkBroken && (!named.uuid || link.includes("RollTable"))) throw new Refusal("brokenTableLink");
  return named.uuid || !meansNothing(text) ? named : undefined;
}

/** Draws from the area's table. Rejects if the table, or what its row links to, has been deleted. */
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

/** Draws a proposal. A broken table does not stop the search: the search's card tells the Master. */
async function proposalFromTable(area: AreaModel): Promise<Proposal> {
  try {
    return { find: await drawFind(area) };
  } catch (error) {
    return { tableProblem: error instanceof Refusal ? error.code : "emptyTable" };
  }
}

/**
 * The area's own find: the item that the search names or, if it names none, a draw from the area's table. With no
 * table, a search that must give something draws one of the area's items.
 */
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
