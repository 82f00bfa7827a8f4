// This table has no file picker, so every upload fails here. test/e2e/deck.test.js has one that works.
import { beforeEach, describe, expect, test } from "vitest";
import { codeOf, useCast, VERSIONS } from "./support/cast.js";

const SCENE = { scene: true };

/** A plan takes its colours from the skin, which is registered with the windows that this table lacks. */
function registerSkin(tab) {
  tab.game.settings.register("sid-scorte", "skin", { scope: "world", type: String, default: "plain" });
}

describe.each(VERSIONS)("a deck's scene on v%i", (version) => {
  useCast({ version });
  beforeEach(({ master }) => registerSkin(master));

  test("with no picture it has its walls and dice all the same, and the Master is told why", async ({
    master,
    join,
  }) => {
    const assistant = await join("master2");
    registerSkin(assistant);
    for (const [tab, cause] of [
      [master, "il server non ha accettato il file"],
      [assistant, "il tuo ruolo non può caricare file"],
    ]) {
      const { scene, areas } = await tab.api.importAreas("Stiva d8\nUscite: Ponte\nPonte d6", SCENE);
      expect(scene.tokens.map(({ actorId }) => actorId)).toEqual(areas.map(({ id }) => id));
      expect([scene.walls.filter(({ door }) => door).length, scene.thumb, scene.tokenVision]).toEqual([1, null, true]);
      expect(tab.toasts.at(-1).text).toContain(cause);
    }
  });

  test("a corridor that is longer than an area's usual reach is its place from end to end", async ({ master }) => {
    const cells = Array.from({ length: 14 }, (_, index) => `Cella ${index + 1} (d4)`);
    const { scene, areas } = await master.api.importAreas(["Corridoio (senza scorte)", ...cells].join("\n"), SCENE);
    const [corridor, cell] = areas;
    expect(corridor.system.reach).toBeGreaterThan(10);
    expect(cell.system.reach).toBe(10);
    const die = scene.tokens.find(({ actorId }) => actorId === corridor.id);
    const farEnd = await master.actor("Ada").getTokenDocument({ x: die.x + 100 * corridor.system.reach, y: die.y });
    const [token] = await scene.createEmbeddedDocuments("Token", [farEnd.toObject()]);
    expect(master.api.placeOf(token).name).toBe("Corridoio");
  });

  test("nothing is left if a module refuses one token", async ({ master }) => {
    const count = () => [master.game.actors.size, master.game.folders.size, master.game.scenes.size];
    const before = count();
    master.Hooks.once("preCreateToken", () => false);
    expect(await codeOf(master.api.importAreas("Stiva d8\nPonte d6", SCENE))).toBe("sceneRefused");
    expect(count()).toEqual(before);
  });
});
