import { describe, expect, test } from "vitest";
import { useCast, VERSIONS } from "./support/cast.js";

describe.each(VERSIONS)("a new token's sight on v%i", (version) => {
  useCast({ version });

  async function sightOf({ Actor }, data) {
    const actor = await Actor.create({ name: "Nuovo", ...data });
    return actor.toObject().prototypeToken.sight;
  }

  test("reaches three squares in the dark for a character", async ({ master }) => {
    expect(await sightOf(master, { type: "character" })).toEqual({ enabled: true, range: 4.5 });
  });

  test("stays as it was chosen", async ({ master }) => {
    const sight = { enabled: true, range: 0 };
    expect(await sightOf(master, { type: "character", prototypeToken: { sight } })).toEqual(sight);
  });

  test("is off for an NPC", async ({ master }) => {
    expect(await sightOf(master, { type: "npc" })).toEqual({ enabled: false });
  });
});
