// In virtual time computing is free, so elapsed time counts round trips and nothing else.
import { expect, test } from "vitest";
import { seat } from "./support/seat.js";
import { artOf, PLAYERS } from "./support/world.js";

const LAG = 50;

test.each([1, 8])("searches of %i areas at once take three round trips, tokens included", async (count) => {
  const [table, master, ...players] = await seat(["master", ...PLAYERS.slice(0, count)], { latency: () => LAG });
  const areas = players.map((_, index) => `Hold ${index}`);
  for (const name of areas) {
    const area = await table.finish(master.Actor.create({ name, type: "area", system: { die: 8, access: "free" } }));
    await table.finish(
      master.token("Sickbay").parent.createEmbeddedDocuments("Token", [{ name, actorId: area.id, actorLink: true }]),
    );
  }

  const began = table.clock.now;
  const searches = players.map((player, index) => {
    player.dice.push([1, 8]);
    return player.api.search(player.token(areas[index]));
  });
  const isShown = () => players.every((player, index) => player.token(areas[index]).texture.src === artOf("d6"));
  await table.until(Promise.all(searches));
  await table.clock.run(isShown);
  expect(isShown()).toBe(true);
  expect((table.clock.now - began) / (2 * LAG)).toBe(3);
});
