import { describe, expect, test } from "vitest";
import { useCast, VERSIONS } from "./support/cast.js";

async function place({ game }, actor, data = {}) {
  const token = await actor.getTokenDocument({ x: 400, y: 400, ...data });
  const [placed] = await game.scenes.active.createEmbeddedDocuments("Token", [token.toObject()]);
  return placed;
}

async function turnsAsItWalks(token) {
  await token.update({ x: token.x + 100 });
  return token.rotation !== 0;
}

describe.each(VERSIONS)("a token that walks on v%i", (version) => {
  useCast({ version });

  test.for(["character", "npc", "area", "clock", "stash"])("stays upright for a new %s", async (type, { master }) => {
    const actor = await master.Actor.create({ name: "Nuovo", type, img: "ritratto.webp" });
    expect(await turnsAsItWalks(await place(master, actor))).toBe(false);
    const [byMacro] = await master.game.scenes.active.createEmbeddedDocuments("Token", [{ actorId: actor.id }]);
    expect(await turnsAsItWalks(byMacro)).toBe(false);
  });

  test("turns if its actor was made so", async ({ master }) => {
    const actor = await master.Actor.create({ name: "Carro", type: "npc", prototypeToken: { lockRotation: false } });
    expect(await turnsAsItWalks(await place(master, actor))).toBe(true);
  });

  test("in an older world is locked once if it shows a portrait or our art", async ({ master, join }) => {
    async function oldToken(name, img, src) {
      const prototypeToken = { lockRotation: false, texture: { src } };
      return place(master, await master.Actor.create({ name, type: "npc", img, prototypeToken }));
    }
    const tokens = [
      await oldToken("Ritratto", "volto.webp", "volto.webp"),
      await oldToken("Icona", "volto.webp", "systems/sid-scorte/assets/icons/npc.svg"),
      await oldToken("Dall'alto", "volto.webp", "dall-alto.webp"),
    ];
    await master.game.settings.set("sid-scorte", "format", 2);
    await join("master");
    expect(tokens.map(({ lockRotation }) => lockRotation)).toEqual([true, true, false]);
    expect(tokens.map(({ baseActor }) => baseActor.prototypeToken.lockRotation)).toEqual([true, true, false]);

    await tokens[0].update({ lockRotation: false });
    await join("master");
    expect(tokens[0].lockRotation).toBe(false);
  });
});
