import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { declared, filesIn, passed, refusalCodes, returned, SOURCES } from "./support/source.js";

const readJson = (file) => JSON.parse(readFileSync(file, "utf8"));

const flatten = (tree, prefix = "") =>
  Object.entries(tree).flatMap(([name, value]) =>
    typeof value === "string" ? [[prefix + name, value]] : flatten(value, `${prefix}${name}.`),
  );

const stringsOf = (language) => Object.fromEntries(flatten(readJson(`lang/${language}.json`)));
const manifest = readJson("system.json");

const damageKinds = () => declared("rules/opposed", "DamageKind");
const itemTypes = () => Object.keys(manifest.documentTypes.Item);
const switches = () => declared("data/settings", "SWITCHES");
const probeGroups = () => declared("apps/diagnostics/probes/index", "GROUPS");
const menus = () => declared("apps/master/register", "MENUS");

/** For each key that the source completes at run time, where its ids come from. A new family needs a line here. */
const FAMILIES = {
  "SID.Area.*": () => returned("rules/supply", "whyClosed"),
  "SID.Area.Rule.*": () => passed("apps/sheets/area", "following", 1),
  "SID.Board.Filter.*": () => declared("apps/master/board-list", "FILTERS"),
  "SID.Board.Order.*": () => declared("apps/master/board-list", "ORDERS"),
  "SID.Characteristic.*": () => declared("rules/ruleset", "CHARACTERISTICS"),
  "SID.DamageKind.*": damageKinds,
  "SID.Dialog.Mode.*": () => [...declared("apps/dialogs/check", "modes"), "defence"],
  "SID.Dialog.Visibility.*": () => declared("foundry/versions", "VISIBILITIES"),
  "SID.Difficulty.*": () => declared("rules/ruleset", "DIFFICULTIES"),
  "SID.Hazard.Protection.*": () => declared("apps/master/hazard", "PROTECTIONS"),
  "SID.History.*": () => [...declared("flows/referee/areas", "kind"), ...declared("rules/ledger", "kind")],
  "SID.Action.*": () => [...passed("canvas/hud", "add", 1), ...passed("canvas/hud", "upkeep", 0)],
  "SID.ListProblem.*": () => declared("rules/area-list", "cause"),
  "SID.Opening.*": () => declared("rules/fight", "OPENINGS"),
  "SID.Outcome.*": () => ["OUTCOMES", "Outcome"].flatMap((name) => declared("rules/check", name)),
  "SID.Probe.*": () => ["cleaning", ...probeGroups().flatMap((id) => declared(`apps/diagnostics/probes/${id}`, id))],
  "SID.ProbeGroup.*": probeGroups,
  "SID.ProbeStatus.*": () => declared("apps/diagnostics/run", "status"),
  "SID.Quality.*": () => declared("rules/ruleset", "QUALITIES"),
  "SID.Refusal.*": refusalCodes,
  "SID.Rules.CounterBlow.*": () => declared("rules/ruleset-file", "COUNTER_BLOWS"),
  "SID.Rules.Preset.*": () => declared("rules/presets", "PRESETS"),
  "SID.Rules.Use.*": () => declared("rules/ruleset", "COMBAT_USES"),
  "SID.Search.*": () => declared("rules/supply", "SearchOutcome"),
  "SID.Setting.*.hint": switches,
  "SID.Setting.*.name": switches,
  "SID.Sheet.Kind.*": damageKinds,
  "SID.Sheet.New.*": itemTypes,
  "SID.Sheet.Protection.*": damageKinds,
  "SID.Sheet.Section.*": itemTypes,
  "SID.Sheet.Tab.*": () => passed("apps/sheets", "sheetTabs"),
  "SID.Skill.*": () => declared("rules/ruleset", "SKILLS"),
  "SID.Tool.*": () => [...menus(), ...declared("apps/master/register", "CONTROLS")],
  "SID.ToolHint.*": menus,
  "TYPES.Item.*": itemTypes,
};

/** The keys that a text names, with `*` for a part that is computed. */
const keysIn = (text) => text.replace(/(?<=\.)\$\{[^}]*\}/g, "*").match(/\b(?:SID|TYPES)(?:\.[\w*]+)+/g) ?? [];

const placeholders = (text) => [...new Set(text.match(/\{\w+\}/g))].sort().join();

function audit({ it, en, texts, families }) {
  // A family can also be named by its prefix alone, as a sheet's tabs are.
  const named = [...new Set(texts.flatMap(keysIn))].map((key) => (families[`${key}.*`] ? `${key}.*` : key));
  const used = new Set(named.flatMap((key) => families[key]?.().map((id) => key.replace("*", id)) ?? key));
  const keys = Object.keys({ ...it, ...en });
  return {
    inOneLanguage: keys.filter((key) => !it[key] || !en[key]),
    otherPlaceholders: keys.filter((key) => it[key] && en[key] && placeholders(it[key]) !== placeholders(en[key])),
    missing: [...used].filter((key) => !keys.includes(key)),
    unused: keys.filter((key) => !used.has(key)),
    englishTerms: keys.filter((key) => /\b(GM|NPC)s?\b/i.test(it[key] ?? "")),
  };
}

describe("the language files", () => {
  // Core itself looks up the name of each type.
  const typeNames = Object.entries(manifest.documentTypes).flatMap(([kind, types]) =>
    Object.keys(types).map((type) => `TYPES.${kind}.${type}`),
  );
  const texts = [...Object.values({ ...SOURCES, ...filesIn("templates", ".hbs") }), ...typeNames];
  const faults = audit({ it: stringsOf("it"), en: stringsOf("en"), texts, families: FAMILIES });

  test("have the same keys", () => expect(faults.inOneLanguage).toEqual([]));
  test("have the same placeholders", () => expect(faults.otherPlaceholders).toEqual([]));
  test("lack no key that the system uses", () => expect(faults.missing).toEqual([]));
  test("hold no key that the system does not use", () => expect(faults.unused).toEqual([]));
  test("say Master and PNG in Italian", () => expect(faults.englishTerms).toEqual([]));
});

test("each kind of fault is found in a sample that has one", () => {
  const shared = { "SID.Die.d4": "d4", "SID.Die.d7": "d7", "SID.Old.label": "Via" };
  expect(
    audit({
      it: { ...shared, "SID.Card.hit": "Colpito {nome}", "SID.Card.ask": "Chiedi al GM", "SID.Card.alone": "Solo" },
      en: { ...shared, "SID.Card.hit": "{name} is hit", "SID.Card.ask": "Ask the GM" },
      texts: [
        't("SID.Card.hit"), t(`SID.Die.${id}`), t(`SID.New.${id}`)',
        "{{localize 'SID.Card.ask'}} SID.Card.alone SID.Card.gone",
      ],
      families: { "SID.Die.*": () => ["d4", "d6"] },
    }),
  ).toEqual({
    inOneLanguage: ["SID.Card.alone"],
    otherPlaceholders: ["SID.Card.hit"],
    missing: ["SID.Die.d6", "SID.New.*", "SID.Card.gone"],
    unused: ["SID.Die.d7", "SID.Old.label"],
    englishTerms: ["SID.Card.ask"],
  });
});
