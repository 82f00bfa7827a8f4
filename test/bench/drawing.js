/* global timeUntil */
// How drawing grows with what is drawn.
import { closeOurWindows, openWindow } from "../e2e/support/windows.js";
import { benchTable, ratio, settle, sideBySide, size } from "./measure.js";

/** Runs in the page: a character whose every item is equipped and adds to Medicina. */
async function makeCarrier(count) {
  const system = { equipped: true, modifiers: [{ target: "medicine", value: 1 }] };
  const items = Array.from({ length: count }, (_, index) => ({
    name: `Strumento chirurgico ${index}`,
    type: "gear",
    system,
  }));
  return (await Actor.create({ name: `Portatore di ${count}`, type: "character", items })).id;
}

export async function sheetAndCard(options) {
  const { table, master } = await benchTable(options);
  const [large, small] = [await master.evaluate(makeCarrier, 300), await master.evaluate(makeCarrier, 30)];
  const draw = (actor) => () =>
    master.evaluate(async (id) => {
      const { sheet } = game.actors.get(id);
      sheet.tabGroups.primary = "items";
      const began = performance.now();
      await sheet.render({ force: true });
      sheet.element.querySelector("[data-tab=items].active li:last-child").getBoundingClientRect();
      const taken = performance.now() - began;
      await sheet.close();
      return taken;
    }, actor);
  const [many, few] = await sideBySide(15, draw(large), draw(small));
  const card = await master.evaluate(
    async (id) => (await api.check(game.actors.get(id), { skill: "medicine", difficulty: 15, modifier: 2 })).message.id,
    large,
  );
  const stored = Buffer.byteLength(JSON.stringify(table.snapshot().messages.find(({ _id }) => _id === card)));
  await table.close();
  return [
    ratio("a sheet with 300 items / with 30", many, few, 10),
    size("a stored check card, 300 items equipped", stored, 2),
  ];
}

export async function log(options) {
  const { table, master } = await benchTable(options);
  await master.evaluate(async () => {
    for (let round = 0; round < 250; round++) {
      await the.actor("Infermeria").update({ "system.die": 20 });
      await api.search(the.actor("Infermeria"));
      await api.defend((await api.oppose(the.token("Ada"), the.token("Bruno"), { skill: "deceive" })).message);
      for (const difficulty of [15, null]) await api.check(the.actor("Ada"), { skill: "medicine", difficulty });
    }
  });
  await settle(table);
  const draw = (count) => () =>
    master.evaluate(async (length) => {
      const cards = game.messages.filter((message) => message.visible).slice(0, length);
      const list = document.querySelector("#chat-log");
      list.replaceChildren();
      list.getBoundingClientRect();
      const began = performance.now();
      for (const message of cards) list.append(await message.renderHTML());
      list.getBoundingClientRect();
      const taken = performance.now() - began;
      if (list.querySelectorAll(".sid-card").length !== length) throw new Error("Some cards were not drawn.");
      return taken;
    }, count);
  const [many, few] = await sideBySide(9, draw(1000), draw(100));
  await table.close();
  return [ratio("a log of 1,000 cards / of 100", many, few, 15)];
}

async function tableWithAreas(options, count) {
  const seats = await benchTable(options);
  await seats.master.evaluate(async (length) => {
    await Actor.createDocuments(
      Array.from({ length: length - 2 }, (_, index) => ({ name: `Stiva ${index}`, type: "area", system: { die: 8 } })),
    );
  }, count);
  await (await openWindow(seats.master, "board")).locator("[name=scope][value=world]").check();
  return { ...seats, count };
}

export async function board(options) {
  const tables = [await tableWithAreas(options, 500), await tableWithAreas(options, 50)];
  const draw =
    ({ table, master, count }) =>
    async () => {
      await master.evaluate(closeOurWindows);
      await settle(table);
      const open = () => document.querySelector("[data-tool=sid-board]").click();
      return master.evaluate(
        `timeUntil(${open}, () => document.querySelectorAll(".sid-areas > li").length === ${count})`,
      );
    };
  const change =
    ({ table, master }) =>
    async () => {
      await settle(table);
      return master.evaluate(() => {
        const area = game.actors.getName("Stiva 1");
        const die = area.system.die === 8 ? 6 : 8;
        const art = () => document.querySelector(`.sid-areas [data-uuid="${area.uuid}"] img`).src;
        return timeUntil(
          () => area.update({ "system.die": die }),
          () => art().endsWith(`d${die}.svg`),
        );
      });
    };
  const [many, few] = await sideBySide(11, ...tables.map(draw));
  const [amongMany, amongFew] = await sideBySide(31, ...tables.map(change));
  for (const { table } of tables) await table.close();
  return [
    ratio("a board with 500 areas / with 50", many, few, 10),
    ratio("one area changes among 500 / among 50", amongMany, amongFew, 2),
  ];
}
