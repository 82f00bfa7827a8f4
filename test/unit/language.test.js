import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { filesIn, SOURCES } from "./support/source.js";
import { stringsIn } from "./support/strings.js";

const flatten = (tree, prefix = "") =>
  Object.entries(tree).flatMap(([name, value]) =>
    typeof value === "string" ? [[prefix + name, value]] : flatten(value, `${prefix}${name}.`),
  );

const LANGUAGES = filesIn("lang", ".json");
const stringsOf = (language) => Object.fromEntries(flatten(JSON.parse(LANGUAGES[`lang/${language}.json`])));

const KEY = /\b(?:SID|TYPES)(?:\.[\w*]+)+/g;

const placeholders = (text) => [...new Set(text.match(/\{\w+\}/g))].sort().join();

/**
 * A key that the source completes at run time stands for every value of its type. Where that type is any string, it
 * stands for the ids that the source spells somewhere, and the practice table reports a missing one when it is shown.
 */
function audit({ it, en, sources, texts, kept }) {
  const keys = Object.keys({ ...it, ...en });
  const { literals, words, startingWith } = stringsIn(sources);
  const named = [...new Set([...startingWith(/\b(SID|TYPES)\./), ...texts].flatMap((text) => text.match(KEY) ?? []))];

  function keysOf(name) {
    if (keys.includes(name)) return [name];
    // A family can also be named by its prefix alone, as a sheet's tabs are.
    const family = new RegExp(`^${(name.includes("*") ? name : `${name}.*`).replaceAll("*", "(\\w+)")}$`);
    const isSpelt = (id) => words.has(id);
    return keys.filter((key) => family.exec(key)?.slice(1).every(isSpelt));
  }

  const used = new Set([...named.flatMap(keysOf), ...kept]);
  // The type of a refusal's code comes from the language file itself, so only a code that is written out is used.
  const isWrittenOut = (key) => literals.has(key) || literals.has(key.split(".").at(-1));
  const isUsed = (key) => (key.startsWith("SID.Refusal.") ? isWrittenOut(key) : used.has(key));
  return {
    inOneLanguage: keys.filter((key) => !it[key] || !en[key]),
    otherPlaceholders: keys.filter((key) => it[key] && en[key] && placeholders(it[key]) !== placeholders(en[key])),
    missing: [...named, ...kept].filter((name) => !keysOf(name).length).sort(),
    unused: keys.filter((key) => !isUsed(key)),
    englishTerms: keys.filter((key) => /\b(GM|NPC)s?\b/i.test(it[key] ?? "")),
  };
}

describe("the language files", () => {
  // Core itself looks up the name of each type.
  const typeNames = Object.entries(JSON.parse(readFileSync("system.json", "utf8")).documentTypes).flatMap(
    ([kind, types]) => Object.keys(types).map((type) => `TYPES.${kind}.${type}`),
  );
  const faults = audit({
    it: stringsOf("it"),
    en: stringsOf("en"),
    sources: { ...SOURCES, ...LANGUAGES },
    texts: Object.values(filesIn("templates", ".hbs")),
    kept: typeNames,
  });

  test("have the same keys", () => expect(faults.inOneLanguage).toEqual([]));
  test("have the same placeholders", () => expect(faults.otherPlaceholders).toEqual([]));
  test("lack no key that the system uses", () => expect(faults.missing).toEqual([]));
  test("hold no key that the system does not use", () => expect(faults.unused).toEqual([]));
  test("say Master and PNG in Italian", () => expect(faults.englishTerms).toEqual([]));
});

test("each kind of fault is found in a sample that has one", () => {
  const names = ["Die.d4", "Die.d7", "Old.label", "Tab.notes", "Tab.old", "Tool.map", "Tool.old"];
  const codes = ["Refusal.late", "Refusal.old", "Refusal.map"];
  const shared = Object.fromEntries([...names, ...codes].map((name) => [`SID.${name}`, "Via"]));
  expect(
    audit({
      it: { ...shared, "SID.Card.hit": "Colpito {nome}", "SID.Card.ask": "Chiedi al GM", "SID.Card.alone": "Solo" },
      en: { ...shared, "SID.Card.hit": "{name} is hit", "SID.Card.ask": "Ask the GM" },
      sources: {
        "src/dice.ts": 'export const DICE = ["d4", "d6"] as const, TOOLS = { map: 1 };',
        "src/main.ts": `import { DICE } from "./dice";
          t("SID.Card.hit"), tabs("SID.Tab", "notes"), refuse("late"), DICE.map((die) => \`SID.Die.\${die}\`);
          (id: string, code: keyof Codes) => [\`SID.New.\${id}\`, \`SID.Tool.\${id}\`, \`SID.Refusal.\${code}\`];
          interface Codes { late: string; old: string; map: string }`,
      },
      texts: ["{{localize 'SID.Card.ask'}} SID.Card.alone SID.Card.gone"],
      kept: ["TYPES.Item.lost"],
    }),
  ).toEqual({
    inOneLanguage: ["SID.Card.alone"],
    otherPlaceholders: ["SID.Card.hit"],
    missing: ["SID.Card.gone", "SID.Die.d6", "SID.New.*", "TYPES.Item.lost"],
    unused: ["SID.Die.d7", "SID.Old.label", "SID.Tab.old", "SID.Tool.old", "SID.Refusal.old", "SID.Refusal.map"],
    englishTerms: ["SID.Card.ask"],
  });
});
