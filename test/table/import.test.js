import { describe, expect, test } from "vitest";
import { codeOf, useCast, VERSIONS } from "./support/cast.js";

describe.each(VERSIONS)("areas from a list on v%i", (version) => {
  useCast({ version });

  test("the API gives areas or problems, and refuses players and lists past the limits", async ({ master, ada }) => {
    async function run(list) {
      const { areas, problems } = await master.api.importAreas(list);
      return [areas.map(({ name, system }) => `${name} ${system.die}`), problems];
    }
    expect(await run('\uFEFFDado;Nome\r\n8;"Caffè; bar"\r\n')).toEqual([["Caffè; bar 8"], []]);
    expect(await run("Stiva d10\nPonte 2d6")).toEqual([[], [{ line: 2, message: expect.stringContaining("2d6") }]]);
    const code = (tab, times) => codeOf(tab.api.importAreas("Stiva d10\n".repeat(times)));
    const codes = [await code(ada, 1), await code(master, 1001), await code(master, 100_001)];
    expect(codes).toEqual(["masterOnly", "listTooLong", "listTooLarge"]);
    expect(master.game.actors.getName("Stiva")).toBeUndefined();
  });

  test("a labelled line under a room's own line is that room's text", async ({ master }) => {
    const { areas } = await master.api.importAreas("Cella d6\nLeggi: buia\nSegreto: un uovo");
    const texts = areas.map(({ system }) => [system.description, system.masterNotes]);
    expect(texts).toEqual([["<p>buia</p>", "<p>Segreto: un uovo</p>"]]);
  });

  test("every column but the description goes to the Master's notes", async ({ master }) => {
    const { areas } = await master.api.importAreas(
      "Nome;Dado;Ponte;Note del Master;Descrizione\nCella;6;2;<uovo>;buia",
    );
    const { description, masterNotes } = areas[0].system;
    expect([description, masterNotes]).toEqual(["<p>buia</p>", "<p>Ponte: 2</p><p>Note del Master: &lt;uovo&gt;</p>"]);
  });
});
