// What a saved evening looks like on the page. Its data is checked in test/table/migration-evening.test.js.
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { savedEvening } from "../fixtures/saved.js";
import { seat } from "./support/cast.js";
import { forceDice, openTable } from "./support/table.js";

const cardText = (page, id) => page.locator(`#chat-log [data-message-id="${id}"] .sid-card`).innerText();

describe.each([
  [1, 13],
  [1, 14],
  [2, 14],
  [3, 13],
])("an evening of format %i on v%i", (format, version) => {
  const { messages } = savedEvening(format);
  const firstOf = (wanted) => messages.find(({ type }) => type === wanted)._id;
  let table, master, player;
  beforeAll(async () => {
    table = await openTable({ version, world: savedEvening(format) });
    master = await seat(table, "master");
    player = await seat(table, "player2");
    await table.sync();
  });
  afterAll(() => table.close());

  test("draws every card for a Master and a player, and opens every sheet", async () => {
    // An ask that was answered leaves the log.
    const shown = messages.filter(({ type, system }) => !system.embedded && type !== "ask");
    for (const page of [master, player]) {
      for (const { _id } of shown) expect(await cardText(page, _id)).toMatch(/^(?!.*non valida)(?=.*\p{L}{3})/su);
    }
    expect(await cardText(player, firstOf("check"))).toMatch(/Medicina[^]*16[^]*Successo/i);
    const sheets = await master.evaluate(async () => {
      const actors = [...game.actors, the.actor("Cassa"), the.actor("Drone")];
      const drawn = [];
      for (const { sheet } of [...actors, ...game.items, ...the.actor("Ada").items]) {
        drawn.push((await sheet.render({ force: true })).element.classList.contains("sid-sheet"));
        await sheet.close({ animate: false });
      }
      return drawn;
    });
    expect(sheets).toEqual(Array(16).fill(true));
  });

  test("has a request whose last row is still rolled with a click", async () => {
    await forceDice(player, [[17, 20]]);
    await player.click("#chat-log [data-do=roll]");
    await expect.poll(() => cardText(master, firstOf("request"))).toMatch(/Ada[^]*13[^]*Bruno[^]*18/);
  });
});
