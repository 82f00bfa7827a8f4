import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { useCast } from "./support/cast.js";

useCast({ version: 14 });

const cardsOf = (tab) => Object.entries(tab.CONFIG.ChatMessage.dataModels);

test("the list of cards and the manifest name the same types", ({ master }) => {
  const listed = cardsOf(master).map(([type]) => type);
  expect(listed.sort()).toEqual(Object.keys(master.game.system.documentTypes.ChatMessage).sort());
});

test("each card that is drawn has a template named after its type, and every partial that it includes", ({
  master,
}) => {
  const drawn = cardsOf(master).filter(([type]) => type !== "reply");
  const paths = ["chat/roll", "chat/status", "chat/thrown", "chat/who", ...drawn.flatMap(([, card]) => card.templates)];
  const names = paths.map((path) => path.split("/").at(-1));
  expect(drawn.filter(([type, card]) => !card.templates[0]?.endsWith(`/${type}`))).toEqual([]);
  expect(paths.filter((path) => !existsSync(`templates/${path}.hbs`))).toEqual([]);
  const included = paths.flatMap(
    (path) => readFileSync(`templates/${path}.hbs`, "utf8").match(/(?<=> sid\.)[\w-]+/g) ?? [],
  );
  expect(included.filter((name) => !names.includes(name))).toEqual([]);
});
