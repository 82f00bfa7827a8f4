// What a search proposes to give.

import { type AreaModel, asItem, type ItemModel, itemsOf } from "../../data";
import { loadDocument, valueAt } from "../../foundry";
import { closestName, type Find, readCounted, readRow, sameName } from "../../rules";
import { counted, findFrom, findNamed } from "../gear/catalogue";

/** A table that leads back to itself gives nothing. */
const MOST_TABLES = 8;

const NOTHING = /^(?:niente|nulla|nothing)\b|^\W*$/i;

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
  const linked = await loadDocument(typeof own === "string" && own ? own : (title.uuid ?? body.uuid ?? ""));
  if (linked instanceof RollTable) return drawFrom(linked, area, left - 1);
  const item = asItem(linked);
  if (!item && NOTHING.test(row.text)) return undefined;
  // Under a name, a description may say only how many.
  const below = row === title && /^(?:[x×] ?)?(\d*d?\d+)$/i.exec(body.text)?.[1];
  if (!item) return findNamed(below ? `${row.text} ×${below}` : row.text, area);
  const inText = sameName(row.text, item.parent.name) ? "" : readCounted(row.text).amount;
  return counted(findFrom(item), [title.amount, inText, body.amount, below || ""].find(Boolean), item);
}

export async function drawFind(area: AreaModel): Promise<Find | undefined> {
  const table = area.table && (await loadDocument(area.table));
  return table instanceof RollTable ? drawFrom(table, area, MOST_TABLES) : undefined;
}

/** The area's item that a search seems to name. */
export function itemWanted(area: AreaModel, wanted: string): ItemModel | undefined {
  const items = itemsOf(area.parent);
  const name = closestName(wanted, [...new Set(items.map(({ parent }) => parent.name))]);
  return items.find(({ parent }) => parent.name === name);
}

/** The area's own: the item that is named or, when none is, its table's. One that must be given is drawn from its items. */
export async function proposeFind(area: AreaModel, wanted: string, mustGive: boolean): Promise<Find | undefined> {
  if (!wanted && area.table) return drawFind(area).catch(() => undefined);
  const items = mustGive ? itemsOf(area.parent) : [];
  const item = wanted
    ? itemWanted(area, wanted)
    : items.length
      ? items[(await rollOf(`1d${items.length}`)) - 1]
      : undefined;
  return item && findFrom(item);
}
