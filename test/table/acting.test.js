import { describe, expect, test } from "vitest";
import { healthOf, stacksOf } from "../simulation/support/seat.js";
import { codeOf, useCast, VERSIONS } from "./support/cast.js";

const MODEL = "Androide infiltrato";

describe.each(VERSIONS)("who acts in a call on v%i", (version) => {
  useCast({ version });

  const modelIn = (tab) => tab.game.actors.getName(MODEL);

  test("the model of one unlinked token fights as that token, under its name, and alone is wounded", async (at) => {
    const { master } = at;
    await master.token("Drone").delete();
    master.dice = [
      [1, 20],
      [20, 20],
      [4, 4],
    ];
    const item = modelIn(master).items.getName("Lama segreta");
    const { message } = await master.api.oppose(modelIn(master), master.token("Bruno"), { item });
    await master.api.defend(message);
    await master.api.rollDamage(message);
    await master.api.applyDamage(message);
    expect(message.speaker.alias).toBe("Tecnico");
    expect([healthOf(master, "Tecnico"), healthOf(master, MODEL)]).toEqual([19, 20]);
  });

  test("it also gives, receives and is hit as that token", async ({ master }) => {
    await master.token("Drone").delete();
    await master.api.give(modelIn(master).items.getName("Lama segreta"), master.actor("Ada"));
    await master.api.give(master.actor("Ada").items.getName("Bende"), modelIn(master));
    await master.api.applyDamage((await master.api.hazard(modelIn(master), { formula: "5" })).message);
    const held = (name) => ["Lama segreta", "Bende"].map((item) => stacksOf(master, name, item));
    expect([held("Tecnico"), healthOf(master, "Tecnico")]).toEqual([[[], [2]], 15]);
    expect([held(MODEL), healthOf(master, MODEL)]).toEqual([[[1], []], 20]);
  });

  test("the model of several tokens is refused wherever one of them could change", async ({ master }) => {
    const [{ api }, model, ada] = [master, modelIn(master), master.actor("Ada")];
    const calls = [
      api.oppose(ada, model, { skill: "melee" }),
      api.hazard([ada, model], { formula: "1" }),
      api.give(model.items.getName("Lama segreta"), ada),
      api.give(ada.items.getName("Bende"), model),
      api.use(ada.items.getName("Bende"), { target: model }),
      api.openGear(model),
    ];
    expect(await Promise.all(calls.map(codeOf))).toEqual(calls.map(() => "whichToken"));
    expect(master.game.messages.size).toBe(0);
  });

  test("it still attacks and searches, but takes no counter-blow and no find, and spends nothing", async ({
    master,
  }) => {
    const [{ api }, model] = [master, modelIn(master)];
    master.dice = [
      [1, 20],
      [20, 20],
      [4, 4],
      [8, 8],
    ];
    const { message } = await api.oppose(model, master.token("Bruno"), { skill: "melee" });
    await api.defend(message);
    await api.rollDamage(message);
    const search = await api.search(master.actor("Infermeria"), { searcher: model });
    await model.items.getName("Lama segreta").update({ "system.consumable": true });
    const calls = [
      api.applyDamage(message),
      api.giveFind(search.message, { name: "Garze" }),
      api.oppose(model, master.token("Bruno"), { skill: "melee" }),
    ];
    expect(await Promise.all(calls.map(codeOf))).toEqual(calls.map(() => "whichToken"));
    expect([healthOf(master, MODEL), model.items.size]).toEqual([20, 3]);
  });

  test("its plain check still rolls, and does not tell its real name", async ({ master }) => {
    const { message } = await master.api.check(modelIn(master), { skill: "search" });
    expect(message.speaker.alias).toBe("Qualcosa");
  });

  test("an NPC with no token acts as itself", async ({ master }) => {
    await Promise.all(["Drone", "Tecnico"].map((name) => master.token(name).delete()));
    await master.api.applyDamage((await master.api.hazard(modelIn(master), { formula: "5" })).message);
    expect(healthOf(master, MODEL)).toBe(15);
  });

  test("a player's only character searches and repairs, though it is not assigned", async ({ master, ada, rest }) => {
    await master.game.users.getName("player1").update({ character: null });
    await master.actor("Ponte di comando").update({ "system.damaged": true });
    await rest();
    ada.dice = [
      [5, 8],
      [20, 20],
    ];
    const { message } = await ada.api.search(ada.token("Infermeria"));
    await master.api.giveFind(master.own(message), { name: "Garze" });
    expect(stacksOf(master, "Ada", "Garze")).toEqual([1]);
    expect(await ada.api.repair(ada.token("Ponte di comando"))).toMatchObject({ damaged: false });
  });

  test("two linked tokens of one character are one row", async ({ master }) => {
    const ada = master.token("Ada");
    const [twin] = await ada.parent.createEmbeddedDocuments("Token", [ada.toObject()]);
    const cards = [
      await master.api.hazard([ada, twin, ada.actor], { formula: "5" }),
      await master.api.oppose(master.token("Bruno"), [ada, twin], { skill: "melee" }),
      await master.api.request([ada, twin], { skill: "will" }),
    ];
    expect(cards.map(({ message }) => message.system.rows.length)).toEqual([1, 1, 1]);
  });

  test("the API's ranged attack with no weapon is refused, as on the sheet", async ({ ada, bruno }) => {
    expect(await codeOf(bruno.api.oppose(bruno.actor("Bruno"), null, { skill: "ranged" }))).toBe("noWeapon");
    expect(await codeOf(ada.api.oppose(ada.actor("Ada"), null, { skill: "ranged", item: null }))).toBe("noWeapon");
    expect(bruno.game.messages.size).toBe(0);
  });
});
