// How taking an item grows with a maker's recipes and stacks.
import { benchTable, ratio, settle, sideBySide } from "./measure.js";

/** Runs in the Master's page: Ada knows `recipes` recipes of three ingredients, and carries five times as many stacks. */
async function stockWorkshop(recipes) {
  const result = await Item.create({ name: "Congegno", type: "gear" });
  const nameOf = (index) => `Ricambio ${index.toString(26).replace(/\d/g, (digit) => "qrstuvwxyz"[digit])}`;
  const stacks = Array.from({ length: 5 * recipes }, (_, index) => ({ name: nameOf(index), type: "gear" }));
  const known = Array.from({ length: recipes }, (_, index) => {
    const ingredients = [0, 1, 2].map((nth) => ({ name: nameOf(5 * index + nth), quantity: 1 }));
    return { name: `Ricetta ${index}`, type: "recipe", system: { result: result.uuid, ingredients } };
  });
  await the.actor("Ada").createEmbeddedDocuments("Item", [...stacks, ...known]);
  const items = [{ name: "Viti", type: "gear", system: { quantity: 999 } }];
  await Actor.create({ name: "Deposito", type: "stash", ownership: { default: 3 }, items });
  await the.actor("Ada").sheet.render({ force: true });
}

/** Runs in the Master's page: from the call until the gift is settled, and the open sheet drawn and laid out. */
async function timeTaking(tab) {
  const { sheet } = the.actor("Ada");
  sheet.changeTab(tab, "primary");
  await sheet.render();
  document.body.getBoundingClientRect();
  const began = performance.now();
  await api.give(game.actors.getName("Deposito").items.getName("Viti"), the.actor("Ada"), { quantity: 1 });
  await sheet.render();
  document.body.getBoundingClientRect();
  return performance.now() - began;
}

export async function recipes(options) {
  const tables = [];
  for (const count of [200, 20]) {
    const seats = await benchTable(options);
    await seats.master.evaluate(stockWorkshop, count);
    tables.push(seats);
  }
  const take =
    (tab) =>
    ({ master }) =>
    async () => {
      for (const { table } of tables) await settle(table);
      return master.evaluate(timeTaking, tab);
    };
  const rows = [];
  for (const [tab, label] of [
    ["skills", "Abilità"],
    ["items", "Inventario"],
    ["recipes", "Ricette"],
  ]) {
    const [many, few] = await sideBySide(7, ...tables.map(take(tab)));
    rows.push(
      ratio(`Take an item with 200 recipes and 1,000 stacks / 20 and 100, the sheet on ${label}`, many, few, 5),
    );
  }
  for (const { table } of tables) await table.close();
  return rows;
}
