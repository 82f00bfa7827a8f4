// Whatever a macro passes, a call goes ahead or gives a refusal. It never throws a raw error.
import { describe, expect, test } from "vitest";
import { codeOf, itemOf, useCast } from "./support/cast.js";

const ROLL = { modifier: 1, narration: "Piano.", visibility: "public", place: null };
const ROW = { defender: undefined, attacker: undefined };

/** For each call, a function that prepares right arguments for it, with every option that it takes. */
function rightArguments(master) {
  const { api } = master;
  const ada = master.token("Ada");
  const drone = master.token("Drone");
  const sickbay = master.actor("Infermeria");
  const knife = itemOf(master, "Ada", "Coltello");

  const attack = async () => (await api.oppose(ada, drone, { skill: "melee", modifier: 99 })).message;
  async function hit() {
    const message = await attack();
    await api.defend(message);
    await api.rollDamage(message);
    return message;
  }
  async function stack() {
    const data = { name: "Gesso", type: "gear", system: { quantity: 9, consumable: true, healing: "1" } };
    return (await ada.actor.createEmbeddedDocuments("Item", [data]))[0];
  }
  async function recipe() {
    const result = await master.Item.create({ name: "Sensore", type: "gear" });
    return master.Item.create({ name: "Schema", type: "recipe", system: { result: result.uuid } });
  }
  async function area(system) {
    await sickbay.update({ system });
    return sickbay;
  }
  const check = async () => (await api.check(ada, { skill: "craft", modifier: 20 })).message;
  const opposing = { skill: "melee", item: knife, contest: false, against: undefined, blind: false, lying: undefined };

  return {
    check: () => [ada, { skill: "melee", difficulty: 10, item: knife, ...ROLL }],
    applyRole: async () => [await master.Actor.create({ name: "Zoe", type: "character" }), ada],
    search: async () => [await area({ die: 20, damaged: false }), { searcher: ada, loot: false, wanted: "garze" }],
    repair: async () => [await area({ damaged: true }), { repairer: ada, modifier: 1 }],
    restock: async () => [await area({ die: 4, damaged: false })],
    giveFind: async () => [await check(), { name: "Corda", quantity: 1, uuid: "", parts: [], quality: true }],
    request: () => [[ada], { skill: "medicine", difficulty: 10, secret: true, modifier: 1 }],
    "request a search": async () => [[ada], { area: await area({ die: 8, damaged: false }) }],
    importAreas: () => ["Stiva d10"],
    placeOf: () => [ada],
    occupants: () => [sickbay],
    oppose: () => [ada, [drone], { ...opposing, ...ROLL }],
    volley: () => [[ada], [drone], { skill: "melee", ...ROLL }],
    defend: async () => [await attack(), { skill: "endurance", ...ROW, ...ROLL }],
    "defend a volley": async () => [(await api.volley([ada], [drone], { skill: "melee" })).message, ROW],
    rollDamage: async () => [await hit(), { item: undefined, ...ROW }],
    applyDamage: async () => [await hit(), { amount: 0, ...ROW }],
    declineDamage: async () => [await hit(), ROW],
    offerDamage: async () => [await hit(), { amount: 0, ...ROW }],
    withdraw: async () => [await attack(), ROW],
    hazard: () => [[drone], { formula: "1", protection: "none", heals: false, label: "Gelo", narration: "Brr." }],
    async undo() {
      const message = await hit();
      await api.declineDamage(message);
      return [message, ROW];
    },
    use: async () => [await stack(), { target: ada, ...ROLL }],
    give: async () => [await stack(), master.actor("Bruno"), { quantity: 1 }],
    openGear: () => [drone, true],
    craft: async () => [ada, await recipe(), ROLL],
    setStatus: () => [ada, "sickened", { active: true, turns: 2 }],
    passTime: () => [],
    moveHunters: async () => [(await api.passTime()).message],
    endEvening: () => [{ experience: 1, recover: true }],
    pending: () => [],
    "odds.check": () => [{ bonus: 1, difficulty: 10 }],
    "odds.opposed": () => [{ attack: 1, defence: 2 }],
    "odds.supply": () => [{ die: 8, shift: 1 }],
  };
}

const isOptions = (value) => Object.prototype.toString.call(value) === "[object Object]" && !value.documentName;

/** Each place in a list of arguments, as its name and a function that puts another value there. */
function placesIn(args) {
  return args.flatMap((argument, index) => {
    const options = isOptions(argument) ? Object.keys(argument) : [];
    return [
      [`argument ${index + 1}`, (right, value) => right.with(index, value)],
      ...options.map((key) => [key, (right, value) => right.with(index, { ...right[index], [key]: value })]),
    ];
  });
}

describe("the API's arguments", () => {
  useCast({ version: 14 });

  const commandOf = (api, name) =>
    name
      .split(" ")[0]
      .split(".")
      .reduce((within, key) => within[key], api);

  test("every call is tried here", ({ master }) => {
    const { odds, ...calls } = master.api;
    const names = [...Object.keys(calls), ...Object.keys(odds).map((name) => `odds.${name}`)];
    const tried = Object.keys(rightArguments(master)).filter((name) => !name.includes(" "));
    // A right shortcut opens a dialog, so it has its own test.
    expect([...tried, "runShortcut"].sort()).toEqual(names.sort());
  });

  test("no wrong or missing one gives a raw error", { timeout: 300_000 }, async ({ master, table }) => {
    const documents = [master.actor("Ponte di comando"), itemOf(master, "Bruno", "Giubbotto"), master.game.user];
    const wrong = [undefined, null, false, 5, "boh", {}, [null], [{ name: 5 }], () => {}, ...documents];
    const raw = [];
    await itemOf(master, "Ada", "Coltello").update({ "system.damage": "9" });
    for (const [name, prepare] of Object.entries(rightArguments(master))) {
      const command = commandOf(master.api, name);
      const run = async (args) => command(...args);
      expect(await codeOf(run(await prepare())), name).toBe("done");
      let right = await prepare();
      for (const [place, put] of placesIn(right)) {
        for (const [index, value] of wrong.entries()) {
          const error = await run(put(right, value)).then(
            () => undefined,
            (thrown) => thrown,
          );
          if (error && !error.code) raw.push(`${name}, ${place}, value ${index}: ${error.message}`);
          // A call that went ahead may have used its card or its item up.
          if (!error) right = await prepare();
        }
      }
      await master.ChatMessage.deleteDocuments([], { deleteAll: true });
    }
    expect(raw).toEqual([]);
    expect(table.tabs.flatMap((tab) => tab.toasts).filter(({ type }) => type === "error")).toEqual([]);
  });

  test("a refusal names the call and the argument, and posts nothing", async ({ master }) => {
    const { api } = master;
    const ada = master.actor("Ada");
    await expect(api.check(ada, { skill: "medicine", narration: 5 })).rejects.toThrow("check: «narration»");
    await expect(api.check(ada, { skill: "medicine", visibility: "gmroll" })).rejects.toThrow("«visibility»");
    expect(master.game.messages.size).toBe(0);
    const { message } = await api.check(ada, { skill: "craft" });
    await expect(api.giveFind(message, { quantity: 2 })).rejects.toThrow("giveFind: «name»");
    expect(() => api.placeOf(undefined)).toThrow(expect.objectContaining({ code: "notCreature" }));
  });

  test("a shortcut that is not one is refused", async ({ master }) => {
    const shortcuts = [undefined, "boh", {}, { item: 5 }, { area: null }, { actor: master.actor("Ada"), skill: "ars" }];
    for (const shortcut of shortcuts) expect(await codeOf(master.api.runShortcut(shortcut))).toBe("badArgument");
  });
});
