import { asCreature } from "../../data";
import { requireTrackerRange } from "../../data/tracker";
import {
  isTag,
  type NumberRules,
  numberRulesAt,
  Refusal,
  requireWhole,
  type Subject,
  updatePaths,
  valueAt,
} from "../../foundry";
import { clamp, RANGES } from "../../rules";
import { rowKeyAt, rowKeysOf, splitRowField, storedFormula } from "../../ui";

export type Field = HTMLInputElement | HTMLSelectElement;

/** What a field holds now. A checkbox holds "true" or "false". */
export function textOf(field: Field): string {
  const isCheckbox = isTag(field, "input") && field.type === "checkbox";
  return isCheckbox ? String(field.checked) : field.value;
}

const labelOf = (field: Field) => field.ariaLabel ?? field.labels?.[0]?.firstElementChild?.textContent ?? "";

/** "+3" and "-2" change the health, as far as it goes; any other number sets it. */
function readHealth(subject: Subject, typed: string, label: string): number {
  const { value = 0, max = 0 } = asCreature(subject)?.health ?? {};
  if (!/^\s*[-+−–]/.test(typed)) return requireWhole(typed, { min: 0, max }, label);
  const change = requireWhole(typed, { min: -RANGES.health.max, max: RANGES.health.max }, label);
  return clamp(value + change, 0, max);
}

/**
 * Reads a number by the rules of its field in the schema. With no range there, the text is left for the sheet to read.
 */
function readNumber(typed: string, { min, max, nullable, hasChoices }: NumberRules, label: string): unknown {
  if (nullable && !typed.trim()) return null;
  if (hasChoices) return Number(typed);
  if (min === undefined || max === undefined) return typed;
  return requireWhole(typed, { min, max }, label);
}

/** The value to store for what was typed. It is checked here, because Foundry would round or clamp it in silence. */
export function readField(subject: Subject, field: Field, typed: string): unknown {
  if (field.type === "checkbox") return typed === "true";
  if (field.name === "name" && !typed.trim()) throw new Refusal("nameBlank");
  if (field.name === "system.health.value") return readHealth(subject, typed, labelOf(field));
  if (field.name === "system.tracker.range") return requireTrackerRange(typed);
  if ("formula" in field.dataset) return storedFormula(typed);
  const rules = numberRulesAt(valueAt(subject, "system.schema"), field.name.replace(/^system\./, ""));
  return rules ? readNumber(typed, rules, labelOf(field)) : typed;
}

function storedList(subject: Subject, path: string): object[] {
  const list = valueAt(subject._source, path);
  return Array.isArray(list) ? list.filter((row): row is object => typeof row === "object") : [];
}

export const addRow = (subject: Subject, list: string, row: object) =>
  updatePaths(subject, { [list]: [...storedList(subject, list), row] });

export function removeRow(subject: Subject, list: string, rowKey: string): Promise<void> {
  const rows = storedList(subject, list);
  const index = rowKeysOf(subject.uuid, list).indexToRemove(rows, rowKey);
  return updatePaths(subject, { [list]: rows.toSpliced(index, 1) });
}

/** The path that a field writes to. In a list that is where its row is now, which may not be where it was drawn. */
export function pathOf(subject: Subject, field: Field): string {
  const rowKey = rowKeyAt(field);
  const name = rowKey && splitRowField(field.name);
  if (!name) return field.name;
  const index = rowKeysOf(subject.uuid, name.list).indexOf(storedList(subject, name.list), rowKey);
  return `${name.list}.${index}.${name.field}`;
}

/** Writes one value. Foundry replaces a list whole, so a value inside one is written with the rows around it. */
export async function saveValue(subject: Subject, path: string, value: unknown): Promise<void> {
  const inRow = splitRowField(path);
  const rows = inRow ? storedList(subject, inRow.list) : [];
  if (!inRow || !rows.length) return updatePaths(subject, { [path]: value });
  const edited = { ...rows[inRow.index], [inRow.field]: value };
  return updatePaths(subject, { [inRow.list]: rows.with(inRow.index, edited) });
}
