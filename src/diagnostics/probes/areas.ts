import { undo } from "../../chat";
import { repair } from "../../features/check/repair";
import { search } from "../../features/search/search";
import { restock } from "../../features/search/upkeep";
import { assetPath } from "../../foundry";
import { importAreas } from "../../import/import-areas";
import { withDice } from "../patches";
import { expectAll, expectSoon, type Probes } from "../probe";
import { areaIn } from "../scratch";

export const areas: Probes = {
  async ladder(scratch) {
    const area = await scratch.area({ die: 6 });
    const token = await scratch.place(area, true);
    const steps = [
      [2, 6, "found", "d6"],
      [1, 6, "stepped", "d4"],
      [1, 4, "exhausted", "exhausted"],
    ] as const;
    for (const [face, die, wanted, art] of steps) {
      const { outcome } = await withDice([[face, die]], () => search(token, { searcher: null }));
      expectAll({ outcome: [outcome, wanted] });
      await expectSoon("token", () => token._source.texture.src, assetPath(`dice/${art}`));
    }
  },

  async undoSearch(scratch) {
    const area = await scratch.area({ die: 8 });
    const { message, after } = await withDice([[1, 8]], () => search(area, { searcher: null }));
    await undo(message);
    expectAll({ searched: [after, 6], undone: [areaIn(area).die, 8] });
  },

  async repair(scratch) {
    const area = await scratch.area({ die: 4, lootRule: "on", repair: { skill: scratch.skill, difficulty: 7 } });
    const repairer = await scratch.character();
    const { outcome } = await withDice([[1, 4]], () => search(area, { searcher: repairer, loot: true }));
    expectAll({ looted: [outcome, "damaged"] });
    const repaired = await withDice([[2, scratch.die]], () => repair(area, { repairer }));
    expectAll({ repaired: [repaired, { damaged: false, die: 0 }], restocked: [(await restock(area)).die, 4] });
  },

  async pastedList({ name }) {
    const { areas, problems } = await importAreas(`# ${name}\nArea;Dado\n"${name} A";10\n"${name} B";1d4`);
    expectAll({ problems: [problems, []], dice: [areas.map((area) => areaIn(area).die).sort(), [10, 4]] });
  },
};
