import { beforeEach, describe, expect, test } from "vitest";
import { codeOf, itemOf, useCast, VERSIONS } from "./support/cast.js";

const trackerOf = (tab) => itemOf(tab, "Ada", "Rilevatore");
const use = (tab) => tab.api.use(trackerOf(tab));
const labelsOn = (tab, message) =>
  tab.game.messages.get(message.id).system.context.radar.lines.map(({ label }) => label);

/** Ada carries a tracker. The Tecnico stands 4 squares to her right, and the hidden Drone 3 right and 4 down. */
function useTracker(version) {
  useCast({ version });
  beforeEach(async ({ master, rest }) => {
    const system = { tracker: { range: 12 }, supply: { die: 6 } };
    await master.actor("Ada").createEmbeddedDocuments("Item", [{ name: "Rilevatore", type: "gear", system }]);
    await master.token("Drone").update({ x: 700, y: 1000, hidden: true });
    await rest();
  });
}

describe("a tracker", () => {
  useTracker(14);

  test("shows each standing NPC, stores nothing else of them, and takes no turn", async (at) => {
    const { master, ada, bruno, rest } = at;
    await master.api.passTime();
    await rest();
    ada.dice = [[1, 6]];
    const { message, blips } = await use(ada);
    await rest();
    expect(blips).toEqual([
      { distance: 4, hour: 3 },
      { distance: 5, hour: 5 },
    ]);
    expect(labelsOn(bruno, message)).toEqual(["a ore 3, 6 metri", "a ore 5, 7 metri"]);
    expect(trackerOf(master).system.supply.die).toBe(4);
    expect(master.flows.hasActed(master.actor("Ada"))).toBe(false);
    const drone = master.token("Drone");
    const traces = new RegExp(`Drone|Tecnico|Androide|${drone.id}|${drone.actorId}|"[xy]"`);
    expect(JSON.stringify(message.toObject())).not.toMatch(traces);

    await master.actor("Tecnico").update({ "system.health.value": 0 });
    await rest();
    expect((await use(ada)).blips).toEqual([{ distance: 5, hour: 5 }]);
  });

  test("reaches by its quality, and tells distances in the scene's units", async ({ master, ada, rest }) => {
    await trackerOf(master).update({ system: { tracker: { range: 2 }, quality: { bonus: 1 }, supply: { die: null } } });
    const labels = [];
    for (const [distance, units] of [
      [5, "ft"],
      [0.1, "km"],
      [2, "passi"],
      [1, ""],
    ]) {
      await master.game.scenes.active.update({ grid: { distance, units } });
      await rest();
      labels.push(...labelsOn(ada, (await use(ada)).message));
    }
    expect(labels).toEqual(["a ore 3, 20 piedi", "a ore 3, 0,4 chilometri", "a ore 3, 8 passi", "a ore 3, 4 caselle"]);
  });

  test("whose last charge is used in two tabs at once shows one radar, and then none", async (at) => {
    const { master, ada, bruno, rest } = at;
    await trackerOf(master).update({ "system.supply.die": 4 });
    await rest();
    for (const tab of [ada, master]) tab.dice = [[1, 4]];
    const uses = await Promise.all([ada, master].map((tab) => codeOf(use(tab))));
    await rest();
    expect(uses.sort()).toEqual(["done", "usedUp"]);
    expect(bruno.game.messages.filter(({ system }) => system.context.radar)).toHaveLength(1);
    expect(await codeOf(use(ada))).toBe("supplyExhausted");
  });

  test("needs one token to measure from, and costs nothing without it", async ({ master, ada, rest }) => {
    const tracker = trackerOf(ada);
    const scene = master.game.scenes.active;
    const token = master.token("Ada");
    const [twin] = await scene.createEmbeddedDocuments("Token", [{ ...token.toObject(), _id: null }]);
    await rest();
    expect(await codeOf(ada.api.use(tracker))).toBe("trackerManyTokens");
    await scene.deleteEmbeddedDocuments("Token", [token.id, twin.id]);
    await rest();
    await expect(ada.api.use(tracker)).rejects.toThrow("Rilevatore: Ada non ha un token sulla scena");
    expect(master.game.messages.size).toBe(0);
  });

  test("on a weapon fires no cartridge, and on a remedy is spent once", async ({ master, ada, rest }) => {
    for (const name of ["Pistola", "Bende"]) await itemOf(master, "Ada", name).update({ "system.tracker.range": 4 });
    await rest();
    for (const name of ["Pistola", "Bende"]) {
      expect((await ada.api.use(itemOf(ada, "Ada", name))).blips).toEqual([{ distance: 4, hour: 3 }]);
    }
    await rest();
    expect(["Proiettili", "Bende"].map((name) => itemOf(master, "Ada", name).system.quantity)).toEqual([2, 1]);
    expect(master.game.messages.map(({ type }) => type)).toEqual(["radar", "opposed", "radar"]);
  });

  test("of an NPC finds only the others, and keeps its reading with that NPC's figures", async (at) => {
    const { master, ada, rest } = at;
    await master.game.settings.set("sid-scorte", "hideNpcFigures", true);
    const data = { name: "Sensore", type: "gear", system: { tracker: { range: 12 } } };
    const [sensor] = await master.actor("Tecnico").createEmbeddedDocuments("Item", [data]);
    const { message, blips } = await master.api.use(sensor);
    await rest();
    expect(blips).toEqual([{ distance: 4, hour: 6 }]);
    expect(JSON.stringify([ada.own(message).system.context, message.content])).not.toMatch(/Sensore|a ore/);
  });
});

describe.each(VERSIONS)("a tracker's range on v%i", (version) => {
  useTracker(version);

  test("stays as it was when a macro writes a broken one, which is named", async ({ master }) => {
    for (const range of [-3, 2.5, 101]) {
      await trackerOf(master).update({ "system.tracker.range": range });
      expect(master.toasts.at(-1).text).toContain(`Portata, in caselle: «${range}»`);
    }
    expect(trackerOf(master).system.tracker.range).toBe(12);
  });
});
