import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { filesIn } from "../unit/support/source.js";
import { useCast } from "./support/cast.js";

useCast({ version: 14 });

const SHARED_PARTIALS = ["chat/card", "chat/roll", "chat/status", "chat/thrown", "chat/who"];

const cardsOf = (tab) => Object.entries(tab.CONFIG.ChatMessage.dataModels);

test("the list of cards and the manifest name the same types", ({ master }) => {
  const listed = cardsOf(master).map(([type]) => type);
  expect(listed.sort()).toEqual(Object.keys(master.game.system.documentTypes.ChatMessage).sort());
});

test("each card that is drawn has a template named after its type, and every partial that it includes", ({
  master,
}) => {
  const drawn = cardsOf(master).filter(([type]) => type !== "reply");
  const paths = [...SHARED_PARTIALS, ...drawn.flatMap(([, card]) => card.templates)];
  const names = paths.map((path) => path.split("/").at(-1));
  expect(drawn.filter(([type, card]) => !card.templates[0]?.endsWith(`/${type}`))).toEqual([]);
  expect(paths.filter((path) => !existsSync(`templates/${path}.hbs`))).toEqual([]);
  const included = paths.flatMap(
    (path) => readFileSync(`templates/${path}.hbs`, "utf8").match(/(?<=> sid\.)[\w-]+/g) ?? [],
  );
  expect(included.filter((name) => !names.includes(name))).toEqual([]);
});

/** The names that stand for two different things. Each entry is `[name, thing]`, and may be repeated. */
function clashesAmong(entries) {
  const first = new Map(entries.toReversed());
  return entries.filter(([name, thing]) => first.get(name) !== thing).map(([name]) => name);
}

const actClashes = (cards) => clashesAmong(cards.flatMap(([, card]) => Object.entries(card.replies ?? {})));

function partialClashes(cards) {
  const paths = [...SHARED_PARTIALS, ...cards.flatMap(([, card]) => card.templates)];
  return clashesAmong(paths.map((path) => [path.split("/").at(-1), path]));
}

const actionsOf = (tab, type) => Object.keys(new tab.CONFIG.ChatMessage.documentClass({ type }).system.actions);

/** The actions that some templates name, and that no card of those types has. */
function unknownActionsIn(templates, tab, types = cardsOf(tab).map(([type]) => type)) {
  const known = types.flatMap((type) => actionsOf(tab, type));
  return Object.entries(templates).flatMap(([file, text]) => {
    const named = [...text.matchAll(/\bdata-(?:do|drop|typing)=["']?([^"'\s>]*)/g)].map(([, action]) => action);
    return named.filter((action) => !known.includes(action)).map((action) => `${file}: ${action}`);
  });
}

test("no two cards handle the same reply act", ({ master }) => {
  expect(actClashes(cardsOf(master))).toEqual([]);
  const rival = ["rival", { replies: { rewind() {} } }];
  expect(actClashes([...cardsOf(master), rival])).toEqual(["rewind"]);
});

test("no two partials have the same name", ({ master }) => {
  expect(partialClashes(cardsOf(master))).toEqual([]);
  const rival = ["rival", { templates: ["rival/rival", "rival/row", "rival/status"] }];
  expect(partialClashes([...cardsOf(master), rival])).toEqual(["row", "status"]);
});

test("every action that a template names is known to a card", ({ master }) => {
  expect(unknownActionsIn(filesIn("templates", ".hbs"), master)).toEqual([]);
  const sample = '<button data-do="undo"></button> <button data-do="udno"></button> <input data-typing="typo">';
  expect(unknownActionsIn({ sample }, master)).toEqual(["sample: udno", "sample: typo"]);
});

test("every `data-do` in a card's own template is that card's action, and not another's", ({ master }) => {
  const templates = filesIn("templates", ".hbs");
  // A `data-drop` can be on the frame of another card that is drawn inside this one.
  const controlsIn = (path) => templates[`templates/${path}.hbs`].replaceAll("data-drop", "");
  const unknown = cardsOf(master).flatMap(([type, card]) => {
    const own = card.templates.slice(0, 1).map((path) => [type, controlsIn(path)]);
    return unknownActionsIn(Object.fromEntries(own), master, [type]);
  });
  expect(unknown).toEqual([]);
  expect(unknownActionsIn({ sample: '<button data-do="deny">' }, master, ["craft"])).toEqual(["sample: deny"]);
});
