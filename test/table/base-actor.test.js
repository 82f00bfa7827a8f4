import { describe, expect, test } from "vitest";
import { useCast, VERSIONS } from "./support/cast.js";

const BASE = "Androide infiltrato";

const stateOf = ({ system: { health }, statuses }) => [health.value, health.max, statuses.has("dead")];

/** A copy of the active scene whose tokens have written nothing of their own, as those of the first release. */
async function sceneOfOldTokens({ game, Scene }) {
  const { tokens, ...scene } = game.scenes.active.toObject();
  await game.scenes.active.delete();
  await Scene.create({ ...scene, tokens: tokens.map((token) => ({ ...token, delta: {} })) });
}

describe.each(VERSIONS)("an edit of a base actor on v%i", (version) => {
  useCast({ version });

  const baseIn = (tab) => tab.game.actors.getName(BASE);

  async function place({ game }, actor, data) {
    const [token] = await game.scenes.active.createEmbeddedDocuments("Token", [await actor.getTokenDocument(data)]);
    return token;
  }

  test.for(["new", "old"])("neither fells nor heals its %s tokens, and a later one starts from it", async (age, at) => {
    const { master, ada, rest } = at;
    if (age === "old") await sceneOfOldTokens(master);
    await master.actor("Drone").update({ "system.health.value": 6 });
    for (const health of [{ value: 0 }, { max: 0 }, { value: 30, max: 30 }]) {
      await baseIn(master).update({ system: { health } });
      await rest();
      expect(["Drone", "Tecnico"].map((name) => stateOf(ada.actor(name)))).toEqual([
        [6, 20, false],
        [20, 20, false],
      ]);
    }
    expect(stateOf((await place(master, baseIn(master))).actor)).toEqual([30, 30, false]);
  });

  test("leaves down a token that started from a base actor that was down", async ({ master, rest }) => {
    await Promise.all(["Drone", "Tecnico"].map((name) => master.token(name).delete()));
    await baseIn(master).update({ "system.health.value": 0 });
    await rest();
    const token = await place(master, baseIn(master));
    await baseIn(master).update({ "system.health.value": 20 });
    await rest();
    expect([stateOf(token.actor), stateOf(baseIn(master))]).toEqual([
      [0, 20, true],
      [20, 20, false],
    ]);
  });

  test("leaves the health that a macro gave to a new token", async ({ master }) => {
    const token = await place(master, baseIn(master), { delta: { system: { health: { value: 3 } } } });
    expect(stateOf(token.actor)).toEqual([3, 20, false]);
  });

  test("is not what a call on an area's only copy makes", async ({ master, ada, rest }) => {
    const { api } = master;
    await master.token("Infermeria").update({ actorLink: false });
    await rest();
    const base = master.game.actors.getName("Infermeria");
    const dice = () => [master.token("Infermeria").actor.system.die, base.system.die];
    ada.dice = [[1, 8]];
    await ada.api.search(ada.game.actors.getName("Infermeria"));
    await rest();
    expect(dice()).toEqual([6, 8]);
    await api.restock(base);
    expect(dice()).toEqual([8, 8]);
    const { message } = await api.request(master.token("Ada"), { area: base });
    expect(message.system.area.uuid).toBe(master.token("Infermeria").uuid);
  });

  test("is not copied to a token that is deleted just after it was unlinked", async ({ master, table, rest }) => {
    await master.token("Infermeria").update({ actorLink: false });
    await master.game.scenes.active.delete();
    await rest();
    expect(table.rejected).toHaveLength(1);
    // Core itself shows the server's error, and the system adds nothing to that.
    expect(master.toasts.map(({ text }) => text)).toEqual([expect.stringContaining("does not exist")]);
  });

  test("leaves the stock of an area's copy that came with a scene", async ({ master }) => {
    await master.token("Infermeria").update({ actorLink: false });
    await sceneOfOldTokens(master);
    await master.game.actors.getName("Infermeria").update({ system: { die: 0, damaged: true } });
    expect(master.token("Infermeria").actor.system).toMatchObject({ die: 8, damaged: false });
  });
});
