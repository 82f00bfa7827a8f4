import { expect, test } from "vitest";
import { closestName } from "../../src/rules/text";

const SHELF = [
  "Kit medico",
  "Kit da scasso",
  "Fusibile",
  "Tuta spaziale",
  "Cella di energia",
  "Maschera del saldatore",
];

test.each([
  ["un kit medico", "Kit medico"],
  ["FUSIBILI", "Fusibile"],
  ["una tuta", "Tuta spaziale"],
  ["delle celle", "Cella di energia"],
  ["kit", undefined],
  ["del cibo", undefined],
  ["", undefined],
])("a search for %j proposes %j", (typed, name) => {
  expect(closestName(typed, SHELF)).toBe(name);
});
