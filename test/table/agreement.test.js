// A wound is changed or waived by the Master, or by the two players together.
import { describe, expect, test } from "vitest";
import { reopen } from "../fixtures/reopen.js";
import { cardOf, savedScene } from "../fixtures/saved.js";
import { healthOf } from "../simulation/support/seat.js";
import { codeOf, itemOf, useCast } from "./support/cast.js";

const kindsOf = (...tabs) => tabs.map((tab) => tab.api.pending().map(({ kind }) => kind));

/** What a tab shows of a card's first row, open and folded. */
function rowOf(tab, message) {
  const card = tab.own(message).system;
  const [row] = card.fight.rows;
  const view = tab.flows.rowView(card, row);
  return { ...view, fold: tab.flows.foldView(card, row, view) };
}

const woundOf = (tab, message) => rowOf(tab, message).wound;

/** Posts a reply as a console would, past every check of the commands. */
function forge(tab, message, move) {
  const [{ party }] = message.system.rows;
  const system = { card: message.id, row: party.uuid, party, embedded: true, move: { undoCount: 0, ...move } };
  return tab.ChatMessage.create({ type: "reply", system });
}

describe("in play", () => {
  useCast({ version: 14 });

  const callOn =
    ({ rest }, message) =>
    (tab, command, options) =>
      codeOf(tab.api[command](tab.own(message), options).finally(rest));

  /** A hit of 10 on Bruno, past his protection: by Ada, or by a PNG. */
  async function hit(at, { from = "Ada", weapon = {}, options = {} } = {}) {
    const { bruno, rest } = at;
    const tab = from === "Ada" ? at.ada : at.master;
    const item = tab.actor(from).items.find(({ system }) => system.skill === "melee");
    await item.update({ system: { damage: "12", ...weapon } });
    tab.dice = [[20, 20]];
    const { message } = await tab.api.oppose(tab.token(from), tab.token("Bruno"), { skill: "melee", ...options });
    await rest();
    bruno.dice = [[1, 20]];
    await bruno.api.defend(bruno.own(message));
    await rest();
    return { message, call: callOn(at, message) };
  }

  test.for(["with", "without"])("offers of 1, 4 and 4 apply 4, and nothing before, %s a Master", async (mode, at) => {
    const { master, ada, bruno } = at;
    if (mode === "without") master.close();
    const { message, call } = await hit(at);
    expect(await call(bruno, "offerDamage", { amount: 1 })).toBe("done");
    expect([healthOf(ada, "Bruno"), ...kindsOf(ada, bruno)]).toEqual([20, ["offer"], ["accept"]]);
    expect(await call(ada, "offerDamage", { amount: 4 })).toBe("done");
    expect([healthOf(ada, "Bruno"), ...kindsOf(ada, bruno)]).toEqual([20, [], ["accept", "offer"]]);
    expect(woundOf(bruno, message).offers.lines).toEqual(["Bruno propone 1", "Ada propone 4"]);
    expect(await call(bruno, "offerDamage", { amount: 4 })).toBe("done");
    expect([healthOf(ada, "Bruno"), ...kindsOf(ada, bruno)]).toEqual([16, [], []]);
    expect(rowOf(ada, message).fold).toMatchObject({ result: "−4", note: "Concordato tra Ada e Bruno (era 10)" });
    expect(await call(ada, "offerDamage", { amount: 2 })).toBe("alreadySettled");
  });

  test("an offer waits for another day, and the attacker's agreement waits for the wounded side", async (at) => {
    const { master, ada, bruno, join } = at;
    const { message, call } = await hit(at);
    const { id } = message;
    await call(bruno, "offerDamage", { amount: 3 });
    for (const tab of [master, ada, bruno]) tab.close();
    const attacker = await join("player1");
    expect(kindsOf(attacker)).toEqual([["offer"]]);
    await call(attacker, "offerDamage", { amount: 3 });
    expect([healthOf(attacker, "Bruno"), ...kindsOf(attacker)]).toEqual([20, []]);
    attacker.close();
    const wounded = await join("player2");
    expect(await call(wounded, "applyDamage", { amount: 10 })).toBe("needsAgreement");
    expect(await wounded.api.applyDamage(wounded.game.messages.get(id))).toEqual({ before: 20, after: 17 });
    expect(woundOf(await join("master"), message).change).toBe("Concordato tra Ada e Bruno (era 10)");
  });

  test("the first figure can be accepted while offers differ, and after a refusal", async (at) => {
    const { ada, bruno, rest } = at;
    const { message, call } = await hit(at);
    await call(bruno, "offerDamage", { amount: 1 });
    await ada.own(message).system.actions.refuseOffer({});
    await rest();
    expect([woundOf(bruno, message).offers.lines, ...kindsOf(ada)]).toEqual([["Ada rifiuta la proposta"], []]);
    await call(ada, "offerDamage", { amount: 1 });
    expect(await call(bruno, "applyDamage", { amount: 1 })).toBe("needsAgreement");
    expect(await call(bruno, "applyDamage")).toBe("done");
    expect([healthOf(ada, "Bruno"), woundOf(ada, message).change]).toEqual([10, undefined]);
  });

  test.for(["ada", "bruno"])("0 waives the wound with its status, when %s speaks last", async (last, at) => {
    const { ada, bruno } = at;
    const { message, call } = await hit(at, { weapon: { status: "injured" } });
    for (const tab of last === "ada" ? [bruno, ada] : [ada, bruno]) await call(tab, "offerDamage", { amount: 0 });
    if (last === "ada") await call(bruno, "applyDamage");
    expect([healthOf(ada, "Bruno"), ada.actor("Bruno").effects.size, ...kindsOf(bruno)]).toEqual([20, 0, []]);
    expect(rowOf(ada, message).fold).toMatchObject({
      result: "Non applicato",
      note: "Ignorato per accordo tra Ada e Bruno (era 10)",
    });
    await call(bruno, "undo");
    expect(await call(bruno, "declineDamage")).toBe("needsAgreement");
    await call(bruno, "applyDamage");
    expect([healthOf(ada, "Bruno"), ada.actor("Bruno").statuses.has("injured")]).toEqual([10, true]);
  });

  test.for(["a PNG", "a hazard", "a volley"])("against %s a player can only accept", async (source, at) => {
    const { master, bruno, rest } = at;
    let message;
    if (source === "a PNG") ({ message } = await hit(at, { from: "Drone" }));
    if (source === "a hazard") ({ message } = await master.api.hazard(master.token("Bruno"), { formula: "10" }));
    if (source === "a volley") {
      await itemOf(master, "Drone", "Lama segreta").update({ "system.damage": "12" });
      ({ message } = await master.api.volley([master.token("Drone")], master.token("Bruno"), { modifier: 30 }));
      await master.api.defend(message);
    }
    await rest();
    const call = callOn(at, message);
    expect(await call(bruno, "applyDamage", { amount: 1 })).toBe("needsAgreement");
    expect(await call(bruno, "declineDamage")).toBe("needsAgreement");
    expect(await call(bruno, "offerDamage", { amount: 1 })).toBe("masterOnly");
    const line = message.system.lines?.[0].parent ?? message;
    expect(woundOf(bruno, line)).toMatchObject({ offers: undefined, decides: { canType: false, decline: false } });
    expect([await call(bruno, "applyDamage", { amount: "10" }), healthOf(master, "Bruno")]).toEqual(["done", 10]);
  });

  test("a counter-blow is agreed in the same way", async (at) => {
    const { ada, bruno, rest } = at;
    ada.dice = [[1, 20]];
    const { message } = await ada.api.oppose(ada.token("Ada"), ada.token("Bruno"), { skill: "melee" });
    await rest();
    const call = callOn(at, message);
    bruno.dice = [
      [20, 20],
      [9, 10],
    ];
    await call(bruno, "defend");
    await call(bruno, "rollDamage", { item: itemOf(bruno, "Bruno", "Spranga") });
    expect(await call(ada, "declineDamage")).toBe("needsAgreement");
    await call(bruno, "offerDamage", { amount: 2 });
    await call(ada, "offerDamage", { amount: 2 });
    expect([healthOf(ada, "Ada"), healthOf(ada, "Bruno")]).toEqual([18, 20]);
  });

  test("a forged reply gains nothing", async (at) => {
    const { master, ada, bruno, rest, join } = at;
    const { message } = await hit(at);
    const accept = await forge(bruno, message, { act: "accept", victim: "defender", amount: 1 });
    await forge(bruno, message, { act: "decline" });
    for (const side of ["defender", "attacker"])
      await forge(bruno, message, { act: "offer", victim: "defender", side, amount: 0 });
    await forge(ada, message, { act: "offer", victim: "defender", side: "attacker", amount: "0" });
    await forge(bruno, message, { act: "decline" });
    await rest();
    expect(master.own(accept).system.stamp).toMatchObject({ outcome: "refused", reason: "needsAgreement" });
    const reloaded = await join("player2");
    expect(await reloaded.api.applyDamage(reloaded.own(message))).toEqual({ before: 20, after: 10 });
  });

  test("the Master's figure is marked, and a player's undo does not take it away", async (at) => {
    const { master, ada, bruno } = at;
    const { message, call } = await hit(at);
    await call(master, "applyDamage", { amount: 15 });
    expect(woundOf(ada, message).change).toBe("Cambiato dal Master (era 10)");
    await call(bruno, "undo");
    expect(await call(bruno, "applyDamage", { amount: 10 })).toBe("needsAgreement");
    await call(bruno, "applyDamage");
    expect(healthOf(ada, "Bruno")).toBe(5);
    await call(master, "undo");
    await call(master, "declineDamage");
    expect(woundOf(ada, message).change).toBe("Ignorato dal Master (era 10)");
  });

  test("an agreed figure outlasts an undo", async (at) => {
    const { ada, bruno } = at;
    const { call } = await hit(at);
    for (const tab of [ada, bruno]) await call(tab, "offerDamage", { amount: 14 });
    await call(bruno, "undo");
    expect([healthOf(ada, "Bruno"), ...kindsOf(bruno)]).toEqual([20, ["accept"]]);
    await call(bruno, "applyDamage");
    expect(healthOf(ada, "Bruno")).toBe(6);
  });

  test("the mark tells no secret figure", async (at) => {
    const { master, ada } = at;
    await master.game.settings.set("sid-scorte", "hideNpcFigures", true);
    const { message, call } = await hit(at, { from: "Drone" });
    await call(master, "applyDamage", { amount: 7 });
    expect(rowOf(ada, message).fold).toMatchObject({ result: "Colpito", note: "Cambiato dal Master" });
  });

  test("no offer tells a blind attacker that they hit", async (at) => {
    const { call } = await hit(at, { options: { visibility: "blind" } });
    expect(await call(at.bruno, "offerDamage", { amount: 1 })).toBe("masterOnly");
  });

  test("a player who owns both sides decides alone, and is named", async (at) => {
    const { master, ada, bruno } = at;
    await master.actor("Ada").update({ ownership: { [bruno.userId]: 3 } });
    const { message, call } = await hit(at);
    expect([await call(bruno, "declineDamage"), await call(bruno, "undo")]).toEqual(["done", "done"]);
    await call(bruno, "applyDamage", { amount: 2 });
    expect([healthOf(ada, "Bruno"), woundOf(ada, message).change]).toEqual([18, "Cambiato da player2 (era 10)"]);
  });

  test("anyone may decline a healing, and nobody raises one alone", async (at) => {
    const { master, ada, bruno, rest } = at;
    const bandage = await ada.api.use(itemOf(ada, "Ada", "Bende"), { target: ada.token("Bruno") });
    const sleep = await master.api.hazard(master.token("Bruno"), { formula: "3", heals: true });
    await rest();
    for (const { message } of [bandage, sleep]) {
      expect(await callOn(at, message)(bruno, "applyDamage", { amount: 99 })).toBe("needsAgreement");
      expect(await callOn(at, message)(bruno, "declineDamage")).toBe("done");
    }
  });

  test("a status that a PNG gives with no healing is not declined", async (at) => {
    const { master, bruno, rest } = at;
    const data = { name: "Gas", type: "gear", system: { consumable: true, status: "asleep" } };
    const [gas] = await master.actor("Drone").createEmbeddedDocuments("Item", [data]);
    const { message } = await master.api.use(gas, { target: master.token("Bruno") });
    await rest();
    expect(await callOn(at, message)(bruno, "declineDamage")).toBe("needsAgreement");
  });

  test("Accetta tutti takes the proposals, and leaves a wound that has an open offer", async (at) => {
    const { master, ada, bruno, rest } = at;
    const hits = [await hit(at, { weapon: { damage: "5" } }), await hit(at)];
    await hits[1].call(ada, "offerDamage", { amount: 4 });
    const messages = hits.map(({ message }) => bruno.own(message));
    await bruno.flows.acceptAll(messages, { amountOf: () => "" });
    await rest();
    expect([healthOf(master, "Bruno"), ...kindsOf(bruno)]).toEqual([17, ["accept", "offer"]]);
  });
});

describe("in a world of format 2", () => {
  const open = (...users) => reopen(savedScene("players-wounds", 2), users);
  const named = (tab, name) => cardOf(tab, "opposed", ({ narration }) => narration === name);
  const marksOn = (tab) =>
    tab.game.messages.filter(({ type }) => type === "opposed").map((message) => woundOf(tab, message).change);
  const MARKS = [
    "Ignorato da player2 (era 4)",
    "Ignorato da player2 (era 6)",
    "Cambiato da player2 (era 4)",
    "Cambiato da player2 (era 6)",
    "Ignorato da player2 (era 5)",
  ].sort();

  test("what a player changed or declined stands, before a Master opens it and after", async () => {
    const [table, bruno] = await open("player2");
    const seen = (tab) => [marksOn(tab).sort(), healthOf(tab, "Bruno"), tab.api.pending()];
    expect(seen(bruno)).toEqual([MARKS, 17, []]);
    const [master, reloaded] = await table.join("master", "player2");
    for (const tab of [bruno, master, reloaded]) expect(seen(tab)).toEqual([MARKS, 17, []]);
  });

  test("a wound that is reopened follows the rule, even before a Master opens it", async () => {
    const [table, bruno] = await open("player2");
    const card = named(bruno, "NPC, declined");
    await table.finish(bruno.api.undo(card));
    expect(await table.finish(codeOf(bruno.api.declineDamage(card)))).toBe("needsAgreement");
    await table.finish(forge(bruno, card, { act: "decline", undoCount: 1 }));
    const [, reloaded] = await table.join("master", "player2");
    expect(kindsOf(bruno, reloaded)).toEqual([["accept"], ["accept"]]);
  });
});
