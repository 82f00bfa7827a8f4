import { createRequire } from "node:module";
import { expect, test } from "vitest";
import { freshCast, QUIET_WORLD, seat } from "./support/cast.js";
import { postEveryCard } from "./support/every-card.js";
import { button, drawnCards, logOf } from "./support/play.js";
import { openTable } from "./support/table.js";

const AXE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");

/** Runs in the page: what axe objects to in the cards, and whatever sticks out of one. */
async function flawsOfCards(theme) {
  document.querySelector("#chat-log").className = `chat-log plain themed theme-${theme}`;
  for (const details of document.querySelectorAll(".sid-card details")) details.open = true;
  const { violations } = await globalThis.axe.run(".sid-card");
  const outside = [...document.querySelectorAll(".sid-card *")].filter(
    (node) => node.getBoundingClientRect().right > node.closest(".sid-card").getBoundingClientRect().right,
  );
  return [
    ...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
    ...outside.map((node) => `outside: ${node.outerHTML.slice(0, 100)}`),
  ];
}

test("every card is in Italian, fits and passes axe, in both themes and under both host styles", async () => {
  const table = await openTable({ world: QUIET_WORLD });
  const viewport = { width: 1200, height: 6000 };
  // Cards are measured at rest, so that the result does not depend on the moment of an animation.
  const look = { viewport, reducedMotion: "reduce" };
  const master = await seat(table, "master", look);
  await freshCast(table, master);
  const player = await seat(table, "player2", { ...look, skin: "intrusive" });
  await master.evaluate(postEveryCard);
  await button(drawnCards(player).last(), "Tira").click();
  await master.evaluate(
    () => void the.actor("Infermeria").update({ system: { access: "ask", lootRule: "on", die: 8 } }),
  );
  await table.sync();
  await player.evaluate(() => void api.search(the.actor("Infermeria")));
  await button(drawnCards(master).last(), "Consenti come saccheggio").waitFor();

  const types = await master.evaluate(() => [
    Object.keys(CONFIG.ChatMessage.dataModels),
    [...new Set(game.messages.map(({ type }) => type))],
  ]);
  expect(types[1].sort()).toEqual(types[0].sort());
  for (const page of [master, player]) {
    await page.addScriptTag({ path: AXE });
    for (const theme of ["light", "dark"]) expect(await page.evaluate(flawsOfCards, theme)).toEqual([]);
    expect(await logOf(page)).not.toMatch(/SID\.|\bGM\b|\bNPC\b|undefined|NaN/);
  }
  await table.close();
}, 180_000);
