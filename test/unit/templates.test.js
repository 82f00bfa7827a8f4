import Handlebars from "handlebars";
import { expect, test } from "vitest";
import { filesIn, SOURCES } from "./support/source.js";

const TEMPLATES = filesIn("templates", ".hbs");

/** What may be written as HTML: text that core has enriched, and the output of another of our templates. */
const RAW_BY_DESIGN = [
  "templates/import/areas.hbs: plan",
  "templates/import/deck-dialog.hbs: preview",
  "templates/shared/prompt.hbs: body",
  "templates/sheets/parts/prose.hbs: prose.html",
];

function unescapedIn(template) {
  const found = [];
  const visitor = new Handlebars.Visitor();
  visitor.MustacheStatement = ({ escaped, path }) => void (escaped || found.push(path.original));
  visitor.accept(Handlebars.parse(template));
  return found;
}

/** Core reads `data-tooltip` as HTML once the browser has undone the escaping, so only a bare key is safe there. */
const htmlTooltipsIn = (text) =>
  text.match(/data-tooltip(?:-html)?=(?!["'](?:SID[\w.]+)?["'])\S+|dataset\.tooltip(?:Html)?\b/g) ?? [];

/** Escaping does not protect an attribute that has no quotes. */
const bareAttributesIn = (template) => template.match(/[\w-]+=\{\{[^}]*\}\}/g) ?? [];

const MOST_COLUMNS = 120;

const longLinesIn = (template) =>
  template.split(/\r?\n/).flatMap((line, index) => (line.length > MOST_COLUMNS ? [`line ${index + 1}`] : []));

const faults = (files, find) => [
  ...new Set(Object.entries(files).flatMap(([file, text]) => find(text).map((fault) => `${file}: ${fault}`))),
];

test.each(Object.keys(TEMPLATES))("%s compiles", (file) => {
  expect(() => Handlebars.precompile(TEMPLATES[file])).not.toThrow();
});

test("templates stay within 120 columns", () => {
  expect(faults(TEMPLATES, longLinesIn)).toEqual([]);
  expect(longLinesIn(`${"x".repeat(120)}\n${"x".repeat(121)}`)).toEqual(["line 2"]);
});

test("users' text stays text", () => {
  expect(faults(TEMPLATES, unescapedIn).sort()).toEqual(RAW_BY_DESIGN);
  expect(faults({ ...TEMPLATES, ...SOURCES }, htmlTooltipsIn)).toEqual([]);
  expect(faults(TEMPLATES, bareAttributesIn)).toEqual([]);
  expect(faults(SOURCES, (text) => text.match(/SafeString/g) ?? [])).toEqual([]);
});

test("each way to write a name as HTML is found in a sample", () => {
  const sample = `{{#if a}}{{{one}}}{{else}}{{&two}}{{/if}} {{safe}}
    <a data-tooltip="{{name}}" data-tooltip-text="{{name}}" title={{name}}></a> <a data-tooltip="SID.Sheet.edit"></a>`;
  expect(unescapedIn(sample)).toEqual(["one", "two"]);
  expect(htmlTooltipsIn(sample)).toEqual(['data-tooltip="{{name}}"']);
  expect(bareAttributesIn(sample)).toEqual(["title={{name}}"]);
});
