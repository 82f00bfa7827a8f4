// Both adventures, from the released zip and an empty world to their endings.
import { expect, test } from "vitest";
import { Group } from "./support/group.js";
import { dragAround, expectIn, submit } from "./support/master.js";
import { button, expectText, trayOf } from "./support/play.js";
import { useRelease } from "./support/release.js";
import { forceDice } from "./support/table.js";

const release = useRelease();
const HIGHEST = Array(20).fill([20, 20]);
const LOWEST = Array(40).fill([1, 20]);

const statusesOf = (group, name) => group.master.evaluate((who) => [...tokenOf(who).actor.statuses], name);

/** Waits for a text in the log of a character's player. */
const expectRead = (group, name, text) =>
  expect.poll(() => group.pageOf(name).locator("#chat-log").textContent()).toContain(text);

async function fightToTheEnd(group, name, foe) {
  await group.target(group.pageOf(name), foe);
  for (let blows = 0; blows < 6 && (await group.health(foe)); blows++) {
    await forceDice(group.pageOf(name), HIGHEST);
    await forceDice(group.master, LOWEST);
    await group.strike(name);
    await group.answerTrays();
  }
  expect(await group.health(foe)).toBe(0);
}

test("on v13 the Baltimora's crew gathers its parts, burns the Heart and starts the reactor", async () => {
  const seats = { Irene: "player1", Nives: "player1", Tobia: "player2", Elia: "player2" };
  const group = await Group.begin({ ...release, version: 13 }, "Importa la Baltimora", seats);
  const { master } = group;
  await expectIn(group.pageOf("Irene"), () => document.body.dataset.sidSkin).toBe("terminal");

  await submit(await group.follow("Resistenza 10"));
  await group.answerTrays();
  await group.follow("nausea da risveglio");
  await group.confirmFor(["Elia"]);
  await expect.poll(() => statusesOf(group, "Elia")).toEqual(["sickened"]);

  await group.search("Irene", "Sala criogenica", "refrigerante", [3, 4], { loot: true });
  await group.walk("Tobia", "Officina");
  await group.search("Tobia", "Officina", "fusibile", [3, 4], { loot: true });
  await group.walk("Elia", "Camera stagna", [0, 1]);
  await group.search("Elia", "Camera stagna", "tuta", [2, 4]);
  await group.equip("Elia", "Tuta spaziale");
  await group.build("Tobia", "Rilevatore di movimento", 15);
  await expectText(group.lastCard).toContain("Ottima +2");
  await group.passTime("Tornate nelle capsule");
  await expectText(group.lastCard).toMatch(/Brina cacciatrice: .*Stiva.* caselle da Tobia.*Mossa fatta/);
  await expectRead(group, "Elia", "Tornate nelle capsule");
  // The suit has kept the airlock's cold out.
  expect([await statusesOf(group, "Elia"), await group.health("Elia")]).toEqual([[], 18]);
  await group.use("Tobia", "Rilevatore di movimento", [3, 6]);
  await expectText(group.lastCard).toMatch(/Portata: 24 metri.*contatti/i);

  await group.search("Irene", "Sala criogenica", "refrigerante", [1, 4]);
  expect(await group.read("Sala criogenica", "system.die")).toBe(0);
  await group.search("Tobia", "Officina", "fusibile", [4, 4]);
  await group.walk("Elia", "Ponte di comando", [0, 1]);
  await group.give("Comandante", "Tessera di comando", "Deposito di bordo");
  await group.passTime("Una Brina strisciante");
  await expectRead(group, "Tobia", "Passi lenti, di stivali magnetici");
  expect(await group.pageOf("Tobia").locator("#chat-log").textContent()).not.toMatch(/cacciatrice|strisciante/);

  await group.search("Elia", "Ponte di comando", "componenti", [5, 6]);
  await group.give("Elia", "Componenti elettronici", "Deposito di bordo");
  await group.give("Tobia", "Nastro telato", "Deposito di bordo");
  await group.walk("Tobia", "Sala macchine");
  await forceDice(group.pageOf("Tobia"), HIGHEST);
  await group.inSheet(group.pageOf("Tobia"), "Sala macchine", (sheet) => button(sheet, "Ripara").click());
  await expect.poll(() => group.read("Sala macchine", "system.damaged")).toBe(false);
  await group.walk("Irene", "Officina");
  await group.build("Irene", "Circuito di raffreddamento", 10);
  await expectText(group.lastCard).toContain("Officina +4");
  await group.give("Irene", "Circuito di raffreddamento", "Deposito di bordo");
  await group.walk("Nives", "Stiva");
  await group.passTime("Il riscaldamento cede");
  await expectText(group.lastCard).toContain("Corridoio → Officina, a 1 casella da Irene");
  await group.token(group.pageOf("Irene"), "Brina cacciatrice").waitFor();

  await button(group.lastCard, "Freddo").click();
  await expectText(master.locator(".sid-prompt")).toMatch(/Elia Brandt .*Tuta spaziale/);
  await submit(master.locator(".sid-prompt"));
  await group.answerTrays();
  expect([await group.health("Irene"), await group.health("Elia")]).toEqual([17, 18]);

  await group.build("Tobia", "Quadro di potenza", 10);
  await group.reveal("Cuore");
  await fightToTheEnd(group, "Nives", "Cuore");
  await group.passTime("La brina corre sui muri");
  await button(group.lastCard, "Panico").click();
  await group.confirmFor(["Nives"]);
  await expect.poll(() => statusesOf(group, "Nives")).toEqual(["shaken"]);

  await group.build("Tobia", "Riaccensione del reattore", 12);
  await expectText(group.lastCard).toMatch(/Successo.*Sala macchine \+6.*Ottiene Reattore/i);
  await group.stopClock("Batterie");
  await group.expectNoWarnings();

  await master.evaluate(async () => {
    const [adventure] = await game.packs.get("sid-scorte.baltimora").getDocuments();
    await adventure.import({ dialog: false });
  });
  const afterImport = () => [
    game.actors.getName("Irene Valdés").system.health.value,
    game.actors.getName("Sala criogenica").system.die,
    game.actors.getName("Batterie").system.remaining,
    game.actors.getName("Deposito di bordo").items.size,
    game.actors.getName("Elia Brandt").items.some(({ name }) => name === "Tuta spaziale"),
  ];
  await group.table.sync();
  expect(await master.evaluate(afterImport)).toEqual([20, 4, 8, 0, false]);
}, 240_000);

test("on v14 Valsalice hears a lie, fights the goblins and brews the antidote", async () => {
  const seats = { Lapo: "player1", Fosca: "player2", Berta: "player2" };
  const group = await Group.begin({ ...release, version: 14 }, "Importa Valsalice", seats);
  const { master } = group;
  const [lapo, fosca] = [group.pageOf("Lapo"), group.pageOf("Fosca")];
  await expectIn(lapo, () => document.body.dataset.sidSkin).toBe("parchment");

  await group.walk("Fosca", "Fonte");
  await group.search("Fosca", "Fonte", "acqua", [3, 4]);
  await group.give("Fosca", "Acqua di fonte", "Gerla comune");
  await group.walk("Lapo", "Bosco");
  await group.search("Lapo", "Bosco", "erbe medicinali", [5, 8], { free: true });
  await group.build("Berta", "Ciotola del rabdomante", 12);
  await group.passTime("Dalla locanda");
  await expectRead(group, "Lapo", "I grilli tacciono");

  await group.walk("Berta", "Grotta", [-2, -1]);
  await group.walk("Fosca", "Grotta", [-2, 0]);
  await group.use("Berta", "Ciotola del rabdomante", [3, 6]);
  await expectText(group.lastCard).toMatch(/7 contatti/i);
  await group.reveal("Goblin");
  await dragAround(master, "Goblin (1)", "Goblin (3)", "Goblin (6)");
  await group.target(master, "Berta");
  await group.strike("Goblin (3)");
  await expect.poll(() => master.evaluate(() => game.messages.filter(({ type }) => type === "opposed").length)).toBe(6);
  await group.answerTrays();
  await fightToTheEnd(group, "Fosca", "Goblin (1)");
  await group.search("Fosca", "Grotta", "funghi", [4, 4], { loot: true });
  await group.give("Fosca", "Fungo lunare", "Gerla comune");
  await group.passTime("far domande a Lapo");

  await group.target(lapo, "Fosca");
  await forceDice(lapo, LOWEST);
  await forceDice(fosca, HIGHEST);
  await group.inSheet(lapo, "Lapo", async (sheet) => {
    await sheet.locator("select[name=skill]").selectOption("deceive");
    await lapo.locator(".sid-prompt").getByText("Mento").click();
    await submit(lapo.locator(".sid-prompt"));
  });
  await button(trayOf(fosca), "Cercare/Individuare").click();
  await expectRead(group, "Fosca", "Qualcosa non torna");
  await group.equip("Fosca", "Fiaccola");
  await group.passTime("La luna tramonta");
  await button(group.lastCard, "Al buio").click();
  await submit(master.locator(".sid-prompt"));
  await expect.poll(() => statusesOf(group, "Lapo")).toEqual(["darkness"]);
  expect(await statusesOf(group, "Fosca")).toEqual([]);

  await group.walk("Lapo", "Laboratorio");
  await group.build("Lapo", "Antidoto", 17);
  await expectText(group.lastCard).toMatch(/Successo.*Laboratorio di Orsola \+4.*Ottiene Antidoto · Ottima/i);
  await group.stopClock("L'alba");
  await group.expectNoWarnings();
}, 240_000);
