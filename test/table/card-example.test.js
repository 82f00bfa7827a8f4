// Builds the worked example of docs/architecture.md into the system, and plays it.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import Handlebars from "handlebars";
import { beforeAll, expect, test } from "vitest";
import { makeCast, QUIET_WORLD } from "../e2e/support/cast.js";
import { loadSystem } from "../simulation/support/bundle.js";
import { codeOf, healthOf, seat, wait, wound } from "../simulation/support/seat.js";

const PAGE = readFileSync("docs/architecture.md", "utf8").replaceAll("\r\n", "\n");
const EXAMPLE = PAGE.slice(PAGE.indexOf("### A card with an effect"));

const blockIn = (language) => EXAMPLE.split(`\`\`\`${language}\n`)[1].split("```")[0];
const importPath = (...parts) => path.resolve(...parts).replaceAll(path.sep, "/");

let system;

beforeAll(async () => {
  const folder = mkdtempSync(path.join(tmpdir(), "sid-example-"));
  const file = importPath(folder, "rest-card.ts");
  writeFileSync(file, blockIn("ts").replaceAll('"../../', `"${importPath("src")}/`));
  system = await loadSystem([
    ["src/features/cards.ts", /$/, `export { RestCard as rest } from "${file}";`],
    ["support/entry.js", /$/, `export { rest } from "${file}";`],
  ]);
  rmSync(folder, { recursive: true });
  system.manifest.documentTypes.ChatMessage.rest = {};
  system.translations.TYPES.ChatMessage.rest = "Riposo";
}, 60_000);

/** A table at which Ada, who is the player's, has lost 5 health. */
async function woundedAda() {
  const [table, master, player] = await seat(["master", "player1"], { system, world: QUIET_WORLD });
  await table.finish(makeCast(master));
  const full = healthOf(master, "Ada");
  await wound(table, master, master.actor("Ada"), 5);
  const rest = (amount) => table.finish(player.flows.rest(player.actor("Ada"), amount));
  return { table, master, player, full, rest };
}

const lastRest = (tab) => tab.game.messages.filter(({ type }) => type === "rest").at(-1);

function drawn(message) {
  const handlebars = Handlebars.create();
  handlebars.registerHelper("localize", (key) => key);
  handlebars.registerPartial("sid.status", readFileSync("templates/chat/status.hbs", "utf8"));
  return handlebars.compile(blockIn("hbs"))(message.system.context);
}

test("the example heals up to the maximum, and has a plain text", async () => {
  const { master, full, rest } = await woundedAda();
  expect(await rest(3)).toEqual({ outcome: "rested", before: full - 5, after: full - 2 });
  expect(lastRest(master).content).toBe("<p>Riposo · +3</p>");
  await rest(3);
  expect(healthOf(master, "Ada")).toBe(full);
});

test("its template shows the change to all, and Undo to the Master", async () => {
  const { master, player, full, rest } = await woundedAda();
  await rest(3);
  expect(drawn(lastRest(player))).toContain(`${full - 5} → ${full - 2}`);
  expect(drawn(lastRest(player))).not.toContain("data-do");
  const [, action] = /data-do="(\w+)"/.exec(drawn(lastRest(master)));
  expect(lastRest(master).system.actions).toHaveProperty(action);
});

test("the API undoes it once, and leaves a later wound", async () => {
  const { table, master, player, full, rest } = await woundedAda();
  await rest(3);
  await wound(table, master, master.actor("Ada"), 1);
  const undo = (tab) => codeOf(tab.api.undo(lastRest(tab)));
  expect(await table.finish(undo(player))).toBe("masterOnly");
  const twice = await table.finish(Promise.all([undo(master), undo(master)]));
  expect(twice.sort()).toEqual(["alreadyUndone", "done"]);
  expect(healthOf(player, "Ada")).toBe(full - 6);
});

test("`mustOwn` refuses a card that is posted for someone else's character", async () => {
  const { table, master, full } = await woundedAda();
  const [other] = await table.join("player2");
  const party = other.flows.partyOf(other.actor("Ada"));
  await table.finish(other.ChatMessage.create({ type: "rest", system: { party, amount: 3 } }));
  expect(lastRest(master).system.stamp.reason).toBe("notOwner");
  expect(healthOf(master, "Ada")).toBe(full - 5);
});

test.for([0, 12])("it is not undone again once the undo's reply is deleted, %i wounds later", async (wounds) => {
  const { table, master, rest } = await woundedAda();
  await rest(3);
  const undo = () => table.finish(codeOf(master.api.undo(lastRest(master))));
  await undo();
  await table.finish(master.game.messages.find(({ system }) => system.move?.act === "undoRest").delete());
  await table.finish(master.actor("Ada").update({ "system.health": { value: 50, max: 50 } }));
  for (let count = 0; count < wounds; count++) await wound(table, master, master.actor("Ada"), 1);
  expect(await undo()).toBe(wounds ? "tooOld" : "alreadySettled");
  expect(healthOf(master, "Ada")).toBe(50 - wounds);
});

test("a bad amount is refused, and so is a retry while the Master's tab is frozen", async () => {
  const { table, master, player, full, rest } = await woundedAda();
  expect(await codeOf(rest(-4))).toBe("outOfRange");
  master.freeze(20_000);
  const first = player.flows.rest(player.actor("Ada"), 1);
  await wait(table, 8000);
  expect(await codeOf(rest(1))).toBe("stillWaiting");
  await table.finish(first);
  expect(healthOf(master, "Ada")).toBe(full - 4);
});
