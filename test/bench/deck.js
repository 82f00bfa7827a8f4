// What a deck's plan costs: its layout in Node, and its preview in the notes window.
import { bundle } from "../host/bundle.js";
import { benchTable, ratio, settle, sideBySide } from "./measure.js";

const REQUESTS = "../unit/support/decks.js";

/** Node cannot import TypeScript, so a module that does is bundled first. */
const exportsOf = async (entry) => new Function(`${await bundle(entry)}\nreturn practiceTableBundle;`)();

async function layoutRows() {
  const { layOut } = await exportsOf("../../src/rules/deck/index.ts");
  const { randomRequest } = await exportsOf(REQUESTS);
  const rows = [];
  for (const [shape, words] of Object.entries({ tree: "as a tree", loops: "with loops", none: "with no exits" })) {
    const trial = (rooms) => {
      let seed = 0;
      return () => {
        const request = randomRequest(shape, rooms, ++seed);
        const began = performance.now();
        layOut(request);
        return performance.now() - began;
      };
    };
    const [many, few] = await sideBySide(21, trial(40), trial(4));
    rows.push(ratio(`laying out 40 rooms ${words} / 4`, many, few, 30));
  }
  return rows;
}

async function notesOf(rooms) {
  const { randomRequest } = await exportsOf(REQUESTS);
  const { exits } = randomRequest("loops", rooms, 1);
  const sections = Array.from({ length: rooms }, (_, room) => {
    const names = exits.filter(({ from }) => from === room).map(({ to }) => `Sala ${to}`);
    return `## Sala ${room} (d6)\n${names.length ? `Uscite: ${names.join(", ")}.` : ""}`;
  });
  return sections.join("\n");
}

/** Deals another plan, and gives the longest time that the page could not answer until the preview showed it. */
async function longestPause() {
  const drawn = () => document.querySelector(".sid-deck image").getAttribute("href");
  const before = drawn();
  let longest = 0;
  let last = performance.now();
  document.querySelector("[data-action=deal]").click();
  // A few more ticks take in the frame that paints it.
  for (let ticksLeft = 20; ticksLeft;) {
    await new Promise((resolve) => setTimeout(resolve));
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
    if (drawn() !== before) ticksLeft--;
  }
  return longest;
}

/** People take a longer pause for a freeze. */
const FREEZE_MS = 200;

async function previewRow(options) {
  const { table, master } = await benchTable(options);
  await master.evaluate(
    () => void new (game.settings.menus.get("sid-scorte.importAreas").type)().render({ force: true }),
  );
  await master.locator(".sid-import [name=text]").fill(await notesOf(40));
  await master.locator(".sid-deck image").first().waitFor();
  const [pause] = await sideBySide(11, async () => {
    await settle(table);
    return master.evaluate(longestPause);
  });
  await table.close();
  const figure = `${pause.toFixed(1)} ms`;
  return {
    what: "longest pause while the preview deals 40 rooms",
    figure,
    target: `≤ ${FREEZE_MS} ms`,
    holds: pause <= FREEZE_MS,
  };
}

export const deck = async (options) => [...(await layoutRows()), await previewRow(options)];
