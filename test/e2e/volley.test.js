import { expect, test } from "vitest";
import {
  attack,
  button,
  cardOf,
  drawnCards,
  expectText,
  healthOf,
  play,
  setSwitch,
  unfold,
  useTable,
} from "./support/play.js";
import { forceDice } from "./support/table.js";

const at = useTable({ version: 14 }, { master: "master", ada: "player1", bruno: "player2" });

const d = (faces, ...shown) => shown.map((face) => [face, faces]);

/** Runs in the Master's page: four goblins beside Ada and four beside Bruno. */
async function placeGoblins() {
  const { actorId, parent: scene } = the.token("Drone");
  const goblins = Array.from({ length: 8 }, (_, index) =>
    game.actors.get(actorId).getTokenDocument({ name: `Goblin ${index + 1}`, x: index < 4 ? 300 : 700, y: 600 }),
  );
  await scene.createEmbeddedDocuments(
    "Token",
    (await Promise.all(goblins)).map((token) => token.toObject()),
  );
}

async function goblinsAttack() {
  const goblins = game.scenes.active.tokens.filter(({ name }) => name.startsWith("Goblin"));
  return (await api.volley(goblins, ["Ada", "Bruno"].map(the.token))).message.id;
}

const heightOfLog = (page) =>
  drawnCards(page).evaluateAll((all) => all.at(-1).getBoundingClientRect().bottom - all[0].getBoundingClientRect().top);

test("four attacks and a volley of eight take a player two clicks, and fold into 900 px", async () => {
  const { master, ada, bruno } = at;
  await play(at, master, [], placeGoblins);
  for (const name of ["npcAutoDefence", "npcAutoDamage"]) await setSwitch(master, name);
  for (const [index, face] of [20, 2, 18, 3].entries()) {
    await forceDice(master, d(20, 8));
    await attack(at, ada, [...d(20, face), ...(face > 10 ? d(8, 7) : [])], "Ada", [`Goblin ${index + 1}`]);
  }
  const id = await play(at, master, [...d(20, 18, 3, 17, 4, 19, 2, 16, 5), ...d(6, 4, 3, 6, 5)], goblinsAttack);
  for (const page of [ada, bruno]) {
    await forceDice(page, d(20, 10, 10, 10, 10));
    await button(cardOf(page, id), "Resistenza").click();
    await expectText(cardOf(page, id)).toMatch(/Danno \d.*Danno \d.*Accetta tutti/);
    await button(cardOf(page, id), "Accetta tutti").click();
    await at.table.sync();
  }
  expect([await healthOf(master, "Ada"), await healthOf(master, "Bruno")]).toEqual([13, 13]);

  await forceDice(bruno, d(10, 8, 6));
  await button(cardOf(bruno, id), "Colpo di risposta su tutti: Spranga").click();
  await expectText(cardOf(ada, id)).toContain("Goblin 6 → Bruno, 2 a 13: Resiste Colpo di risposta su Goblin 6: −5");
  await expectText(cardOf(ada, id)).toContain("Colpo di risposta su Goblin 8: −3");
  for (const page of [master, ada, bruno]) expect(await heightOfLog(page)).toBeLessThanOrEqual(900);

  await unfold(ada, id);
  await play(at, master, [], (of) => void the.message(of).update({ "flags.world.seen": true }), id);
  await expectText(cardOf(ada, id)).toMatch(/Goblin 1 → Ada, 18 a 10: −4 .*Lama segreta 18.*Salute 20 → 16/);
  await button(cardOf(ada, id), "Annulla").first().click();
  await expect.poll(() => healthOf(master, "Ada")).toBe(17);
});
