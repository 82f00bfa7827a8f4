import { describe, expect, test } from "vitest";
import { clearLog, ofType, trap } from "../simulation/support/seat.js";
import { codeOf, itemOf, useCast } from "./support/cast.js";

const pagesOn = ({ game }) => game.journal.contents.flatMap(({ pages }) => pages.contents);
const experienceOn = (tab) => ["Ada", "Bruno"].map((name) => tab.actor(name).system.experience);

/** A page's headings and lines, without its date. */
const linesOf = ({ text }) =>
  text.content
    .split(/<\/(?:p|h2)>/)
    .map((line) => line.replace(/<[^>]*>/g, ""))
    .filter(Boolean)
    .slice(1);

const recap = async (master, options) => linesOf((await master.api.endEvening(options)).page);

const QUIET = "Una serata tranquilla: niente da annotare.";

async function search(tab, area, face, options) {
  tab.dice.push([face, tab.actor(area).system.die]);
  return (await tab.api.search(tab.token(area), { searcher: tab.token("Ada"), ...options })).message;
}

async function fell(master, name, label = "Fuoco") {
  const { message } = await master.api.hazard(master.token(name), { formula: "50", label });
  await master.api.applyDamage(message);
  return message;
}

async function build(master, name) {
  const result = await master.Item.create({ name, type: "gear" });
  const system = { result: result.uuid, difficulty: 5, ingredients: [{ name: "Proiettili", quantity: 1 }] };
  const [recipe] = await master.actor("Ada").createEmbeddedDocuments("Item", [{ name, type: "recipe", system }]);
  master.dice.push([18, 20]);
  return (await master.api.craft(master.actor("Ada"), recipe)).message;
}

const makeClock = (master, name, system) => master.Actor.create({ name, type: "clock", system });

function carryOxygen(master, owner, die) {
  const system = { equipped: true, supply: { die, fullDie: 8, each: "turn" } };
  return master.actor(owner).createEmbeddedDocuments("Item", [{ name: "Ossigeno", type: "gear", system }]);
}

describe("an evening's page", () => {
  useCast();

  test("tells what happened, for everyone to read, and the next page only what came after", async (at) => {
    const { master, ada, rest } = at;
    await master.actor("Ponte di comando").update({ system: { die: 4, lootRule: "on" } });
    await master.api.giveFind(await search(master, "Infermeria", 1), { name: "Garze", quantity: 2 });
    await master.api.giveFind(await search(master, "Infermeria", 3), { name: "Garze", quantity: 1 });
    await search(master, "Infermeria", 3, { wanted: "un bisturi" });
    await search(master, "Ponte di comando", 1, { loot: true });
    master.dice.push([20, 20]);
    await master.api.repair(master.token("Ponte di comando"), { repairer: master.token("Ada") });
    await build(master, "Rilevatore");
    await makeClock(master, "Reattore", { length: 1 });
    await makeClock(master, "Soccorsi", { length: 4 });
    await carryOxygen(master, "Ada", 6);
    master.dice.push([1, 6]);
    await master.api.passTime();
    await fell(master, "Bruno");
    const { message: lateWound } = await master.api.hazard(master.token("Drone"), { formula: "50", label: "Gelo" });

    expect(await recap(master, { experience: 2 })).toEqual([
      "I luoghi",
      "Ponte di comando · area danneggiata dal saccheggio",
      "Ponte di comando · area riparata da Ada",
      "Che cosa è stato trovato",
      "Garze ×3 · Ada, Infermeria",
      "un bisturi · Ada, Infermeria",
      "Che cosa è stato costruito",
      "Rilevatore · Ada, qualità Buona",
      "Chi è finito fuori combattimento",
      "Bruno · Fuoco",
      "Tempo scaduto",
      "Reattore · al giro 1",
      "Che cosa resta",
      "Infermeria · scorte d6",
      "Soccorsi · mancano 3 giri",
      "Ossigeno · Ada, d4",
      "Bruno · Salute 0 su 20",
      "Per la prossima volta",
      "Ada e Bruno · Esperienza +2",
    ]);

    await master.api.applyDamage(lateWound);
    expect(await recap(master, { experience: "1", recover: true })).toEqual([
      "Chi è finito fuori combattimento",
      "Drone · Gelo",
      "Per la prossima volta",
      "Ada e Bruno · Esperienza +1, Salute al massimo, dadi ricaricati",
    ]);
    await rest();
    const bruno = master.actor("Bruno");
    expect([bruno.system.health.value, bruno.statuses.size, master.token("Drone").actor.system.health.value]) //
      .toEqual([20, 0, 0]);
    expect([itemOf(ada, "Ada", "Ossigeno").system.supply.die, ...experienceOn(ada)]).toEqual([8, 3, 3]);
    const rights = (page) => [page.name, page.testUserPermission(ada.game.user, "OBSERVER"), page.isOwner];
    expect(pagesOn(ada).map(rights)).toEqual([
      ["Serata 1", true, false],
      ["Serata 2", true, false],
    ]);
  });

  test("lists what a shared stash holds, and nothing of any other stash", async ({ master }) => {
    const gear = (name, quantity) => ({ name, type: "gear", system: { quantity } });
    const items = [gear("Razioni", 3), gear("Corda", 1), gear("Bende", 0)];
    await master.Actor.createDocuments([
      { name: "Stiva", type: "stash", ownership: { default: 3 }, items },
      { name: "Armadietto", type: "stash", ownership: { default: 3 } },
      { name: "Doppio fondo", type: "stash", ownership: { [master.game.users.getName("player1").id]: 3 }, items },
    ]);
    expect(await recap(master)).toEqual([QUIET, "Che cosa resta", "Stiva · Razioni ×3, Corda"]);
  });

  test("leaves out what was undone", async ({ master }) => {
    await makeClock(master, "Reattore", { length: 1 });
    const found = await search(master, "Infermeria", 1, { wanted: "Garze" });
    await master.api.giveFind(found);
    const turn = (await master.api.passTime()).message;
    for (const message of [found, turn, await build(master, "Rilevatore"), await fell(master, "Bruno")])
      await master.api.undo(message);
    expect(await recap(master)).toEqual([QUIET]);
  });

  test("has no trace of a whisper, a blind roll, or anything hidden, masked or secret", async ({ master, rest }) => {
    await master.token("Ponte di comando").update({ hidden: true });
    await master.actor("Ponte di comando").update({ system: { die: 4 } });
    await search(master, "Ponte di comando", 1);
    await master.token("Drone").update({ hidden: true });
    await master.token("Tecnico").update({ displayName: 0 });
    await carryOxygen(master, "Drone", 6);
    await makeClock(master, "Il medico si trasforma", { length: 1, secret: true });
    const madeSecret = await makeClock(master, "Reattore", { length: 1 });
    await master.api.passTime();
    await madeSecret.update({ system: { secret: true } });
    for (const name of ["Drone", "Tecnico"]) await fell(master, name);

    for (const mode of ["gm", "blind", "self"]) {
      await master.game.settings.set("core", "messageMode", mode);
      await master.api.giveFind(await search(master, "Infermeria", 2, { wanted: "Reliquia" }), { name: "Reliquia" });
    }
    await build(master, "Bomba");
    await fell(master, "Bruno");
    await master.actor("Bruno").update({ system: { health: { value: 20 } } });
    await rest();
    expect(await recap(master)).toEqual([QUIET]);
  });

  test("names no masked attacker, and keeps a name from becoming markup, a link or a roll", async (at) => {
    const { master, rest } = at;
    await master.token("Tecnico").update({ displayName: 0 });
    await master.token("Bruno").update({ name: "<b>[[1d6]] @UUID[Actor.x] https://a.it" });
    await master.actor("Bruno").update({ system: { health: { value: 1 } } });
    master.dice.push([20, 20], [1, 20], [6, 6]);
    const victim = master.game.scenes.active.tokens.contents[1];
    const { message } = await master.api.oppose(master.token("Tecnico"), victim, { skill: "melee" });
    await master.api.defend(message, { skill: "endurance" });
    await rest();
    await master.api.applyDamage(message);
    const [, line] = await recap(master);
    expect(line).not.toMatch(/\[\[|@\w+\[|:\/\//);
    expect(line.replaceAll("\u2060", "")).toBe("&lt;b&gt;[[1d6]] @UUID[Actor.x] https://a.it");
  });
});

describe("the end of an evening", () => {
  useCast();

  test("is the Master's, reads its options, and changes only what was chosen", async ({ master, ada }) => {
    await carryOxygen(master, "Ada", 4);
    await master.actor("Ada").update({ system: { health: { value: 3 } } });
    expect(await codeOf(ada.api.endEvening())).toBe("masterOnly");
    for (const wrong of [{ experience: -1 }, { experience: "tanta" }, { recover: "no" }])
      expect(await codeOf(master.api.endEvening(wrong))).not.toBe("done");
    expect(pagesOn(master)).toEqual([]);

    await master.api.endEvening({ recover: { dice: true } });
    const { health } = master.actor("Ada").system;
    expect([health.value, itemOf(master, "Ada", "Ossigeno").system.supply.die]).toEqual([3, 8]);
    expect(experienceOn(master)).toEqual([0, 0]);
  });

  test("gives no experience to the absent, who recover with the others", async ({ master }) => {
    const bruno = master.actor("Bruno");
    await bruno.update({ system: { health: { value: 3 } } });
    const lines = await recap(master, { experience: 2, absent: [master.token("Bruno")], recover: true });
    expect(lines.slice(-2)).toEqual(["Ada · Esperienza +2", "Ada e Bruno · Salute al massimo"]);
    expect([...experienceOn(master), bruno.system.health.value]).toEqual([2, 0, 20]);
    expect(await codeOf(master.api.endEvening({ absent: "Bruno" }))).toBe("notCreature");
  });

  test("does not name an absent character who had nothing to recover", async ({ master }) => {
    const lines = await recap(master, { experience: 2, absent: [master.token("Bruno")], recover: true });
    expect(lines.slice(-2)).toEqual(["Ada · Esperienza +2", "Ada · Salute al massimo"]);
  });

  test("happens once on a double click, and with two Masters", async ({ master, join, rest }) => {
    const other = await join("master2");
    const results = await Promise.all([master, master, other].map((tab) => tab.api.endEvening({ experience: 2 })));
    await rest();
    expect(new Set(results.map(({ page }) => page.id)).size).toBe(1);
    expect([pagesOn(master).length, master.game.messages.size, ...experienceOn(master)]).toEqual([1, 1, 2, 2]);
  });

  test("is not held up by a player's card whose thrown die is garbled", async ({ master, ada, rest }) => {
    const [{ uuid }] = await carryOxygen(master, "Ada", 6);
    await rest();
    const party = ada.flows.partyOf(ada.actor("Ada"));
    const thrown = [{ uuid, name: 7, die: 6, face: 2 }];
    const spends = [itemOf(ada, "Ada", "Proiettili").uuid];
    await ada.ChatMessage.create({ type: "notice", system: { party, spends, thrown } });
    await rest();
    expect((await recap(master)).at(-1)).toBe("7 · Ada, d6");
  });

  test("takes no journal of a player's for its own, whatever its flags say", async ({ master, ada, rest }) => {
    const { id } = await master.JournalEntry.create({ name: "Appunti", ownership: { [ada.userId]: 3 } });
    await rest();
    const notes = ada.game.journal.get(id);
    const flags = { "sid-scorte": { evening: { number: 99, card: "", time: Number.MAX_SAFE_INTEGER } } };
    await notes.update({ flags });
    await notes.createEmbeddedDocuments("JournalEntryPage", [{ name: "Falsa", type: "text", flags }]);
    await rest();
    const { page } = await master.api.endEvening();
    expect([page.name, page.parent.id === id]).toEqual(["Serata 1", false]);

    await page.parent.update({ ownership: { default: 3 } });
    await clearLog(master);
    expect((await master.api.endEvening()).page.name).toBe("Serata 2");
  });

  test("is remembered by the page when the log is cleared, and by the card when the page is", async ({ master }) => {
    await master.api.endEvening();
    await clearLog(master);
    await search(master, "Infermeria", 1);
    expect((await master.api.endEvening()).page.name).toBe("Serata 2");
    await master.game.journal.contents[0].delete();
    const { page } = await master.api.endEvening();
    expect([page.name, ...linesOf(page)]).toEqual(["Serata 3", QUIET]);
  });

  test.for([
    ["JournalEntry", "die before"],
    ["JournalEntry", "die after"],
    ["Actor", "die after"],
  ])("is finished once by a retry, if the tab meets a write of %s and does %s", async ([type, fault], at) => {
    const { master, join, rest } = at;
    const other = await join("master2");
    await master.actor("Ada").update({ system: { health: { value: 3 } } });
    let retry;
    trap(master, ofType(type), () => {
      retry = other.api.endEvening({ experience: 2, recover: true });
      return fault;
    });
    void master.api.endEvening({ experience: 2, recover: true });
    await rest();
    await retry;
    const health = other.actor("Ada").system.health.value;
    expect([pagesOn(other).length, health, ...experienceOn(other)]).toEqual([1, 20, 2, 2]);
  });

  test("gives nothing if a module vetoes the page, and a retry finishes what a module held up", async (at) => {
    const { master, rest } = at;
    master.Hooks.once("preCreateJournalEntry", () => false);
    expect(await codeOf(master.api.endEvening({ experience: 2 }))).toBe("failed");
    expect(experienceOn(master)).toEqual([0, 0]);

    const veto = master.Hooks.on("preUpdateActor", ({ name }) => name !== "Bruno");
    const first = master.api.endEvening({ experience: 2 });
    await rest();
    expect(experienceOn(master)).toEqual([2, 0]);
    expect(at.table.problems.splice(0).join()).toContain("A module prevented");
    master.Hooks.off("preUpdateActor", veto);
    await Promise.all([first, master.api.endEvening({ experience: 2 })]);
    expect([pagesOn(master).length, ...experienceOn(master)]).toEqual([1, 2, 2]);
  });
});
