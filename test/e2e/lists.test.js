// Each list that is edited by its rows, with so much lag that every gesture lands on the list as it was first drawn.
/* global subject */
import { afterEach, describe, expect, test } from "vitest";
import { expectWarning, play, useTable } from "./support/play.js";
import { closeWindows, enter, showTab } from "./support/sheets.js";

const at = useTable({ version: 14 }, { master: "master" });
afterEach(() => closeWindows(at.master));

const LAG_MS = 400;
const FIGURES = [1, 2, 3, 4];
const modifiers = (values) => values.map((value) => ({ target: "will", value }));

/** A list on the sheet of a new document. `figure` is the field that tells its rows apart. */
function onSheet({ kind, type, list, figure, row, tab }) {
  return {
    figure,
    async open(values) {
      const data = { name: "Prova", type, system: { [list]: values.map((value) => ({ ...row, [figure]: value })) } };
      const sheet = await openNew(kind, data, tab);
      return sheet.locator(`[data-row]:has([name^="system.${list}."])`);
    },
    stored: () => at.master.evaluate(([path, key]) => subject.system[path].map((each) => each[key]), [list, figure]),
  };
}

async function openNew(kind, data, tab) {
  const id = await at.master.evaluate(
    async ([name, source]) => {
      globalThis.subject = await CONFIG[name].documentClass.create(source);
      return (await globalThis.subject.sheet.render({ force: true })).id;
    },
    [kind, data],
  );
  const sheet = at.master.locator(`[id="${id}"]`);
  if (tab) await showTab(sheet, tab);
  return sheet;
}

function inRules({ prefix, rulesWith, read }) {
  return {
    figure: "value",
    async open(values) {
      await at.master.evaluate(async (rules) => {
        await game.settings.set("sid-scorte", "ruleset", rules);
        const { type: Menu } = game.settings.menus.get("sid-scorte.houseRules");
        await new Menu().render({ force: true });
      }, rulesWith(values));
      return at.master.locator(`#sid-house-rules [data-row]:has([name^="${prefix}."])`);
    },
    async stored() {
      const rules = await at.master.evaluate(() => game.settings.get("sid-scorte", "ruleset"));
      return read(rules).map(({ value }) => value);
    },
  };
}

const steps = (values) => values.map((value, index) => ({ name: `Passo ${index}`, value, bonus: 0 }));
const modifier = { list: "modifiers", figure: "value", row: { target: "will" } };

const LISTS = {
  "an item's modifiers": onSheet({ kind: "Item", type: "gear", ...modifier }),
  "an area's modifiers": onSheet({ kind: "Actor", type: "area", tab: "place", ...modifier }),
  "an area's conditions": onSheet({
    kind: "Actor",
    type: "area",
    tab: "supply",
    list: "conditions",
    figure: "shift",
    row: { name: "Fumo" },
  }),
  "a clock's texts": onSheet({ kind: "Actor", type: "clock", list: "events", figure: "at", row: { text: "Ora" } }),
  "a recipe's ingredients": onSheet({
    kind: "Item",
    type: "recipe",
    list: "ingredients",
    figure: "quantity",
    row: { name: "Nastro" },
  }),
  "an effect's changes": {
    figure: "value",
    async open(values) {
      const changes = values.map((value) => ({ key: "system.bonus.all", type: "add", value: String(value) }));
      const effects = [{ name: "Aura", system: { changes } }];
      const sheet = await openNew("Item", { name: "Prova", type: "gear", effects }, "effects");
      await sheet.locator("[data-effect] summary").click();
      return sheet.locator("[data-effect] [data-row]");
    },
    stored: () =>
      at.master.evaluate(() => subject.effects.contents[0].system.changes.map(({ value }) => Number(value))),
  },
  "the difficulties": inRules({
    prefix: "difficulties",
    rulesWith: (values) => ({ difficulties: steps(values) }),
    read: (rules) => rules.difficulties,
  }),
  "a status's modifiers": inRules({
    prefix: "statuses.dazed",
    rulesWith: (values) => ({
      statuses: [
        {
          id: "dazed",
          name: "Stordito",
          img: "systems/sid-scorte/assets/icons/spell.svg",
          modifiers: modifiers(values),
        },
      ],
    }),
    read: (rules) => rules.statuses[0].modifiers,
  }),
};

/** Opens a list, and gives the rows as they are drawn then. */
async function rowsOf(list, values) {
  const rows = await list.open(values);
  await expect.poll(() => rows.count()).toBe(values.length);
  await at.table.sync();
  const handles = await rows.elementHandles();
  at.table.setLatency(LAG_MS);
  return Promise.all(
    handles.map(async (row) => ({
      remove: () => row.evaluate((element) => element.querySelector("button").click()),
      field: await row.$(`input[data-key=${list.figure}]`),
    })),
  );
}

const expectStored = (list) => expect.poll(list.stored, { timeout: 10_000 });

test.for(Object.keys(LISTS))("%s lose and change the rows that were clicked", async (name) => {
  const list = LISTS[name];
  const [first, second, third] = await rowsOf(list, FIGURES);
  await first.remove();
  await second.remove();
  await enter(third.field, "5");
  await expectStored(list).toEqual([5, 4]);
});

describe("a list", () => {
  const list = LISTS["an item's modifiers"];

  test("tells equal rows apart, and adds after what is on its way", async () => {
    const [first, second, third] = await rowsOf(list, [2, 2, 2]);
    await first.remove();
    await enter(third.field, "7");
    await at.master.locator("[data-action=addModifier]").click();
    await enter(second.field, "6");
    await expectStored(list).toEqual([6, 7, 1]);
  });

  test("keeps half-typed text with its row when someone else removes the row above", async () => {
    const [, second] = await rowsOf(list, [1, 2, 3]);
    await second.field.fill("9");
    await play(
      at,
      at.master,
      [],
      async (rows) => void (await subject.update({ "system.modifiers": rows })),
      modifiers([2, 3]),
    );
    await at.master.keyboard.press("Enter");
    await expectStored(list).toEqual([9, 3]);
  });

  test("says that a row is gone, and edits no other in its place", async () => {
    const [first] = await rowsOf(list, [1, 2]);
    await first.remove();
    await enter(first.field, "9");
    await expectWarning(at.master).toContain("riga");
    expect(await list.stored()).toEqual([2]);
  });
});
