import { existsSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { useCast } from "./support/cast.js";

describe("a new subclass of ItemModel", () => {
  useCast({ version: 14 });

  test("makes items that count in a check, with nothing done but registering it", async ({ master }) => {
    const { dataModels } = master.CONFIG.Item;
    const ItemModel = Object.getPrototypeOf(dataModels.weapon);
    // Core takes only the types that a manifest declares, so the subclass stands in for one of those.
    dataModels.armor = class ToolModel extends ItemModel {};
    const system = { equipped: true, modifiers: [{ target: "medicine", value: 7 }] };
    const [tool] = await master
      .actor("Bruno")
      .createEmbeddedDocuments("Item", [{ name: "Sonda", type: "armor", system }]);
    expect(tool.system).toBeInstanceOf(dataModels.armor);

    master.dice = [[10, 20]];
    const { total } = await master.api.check(master.actor("Bruno"), { skill: "medicine" });
    expect(total).toBe(17);
  });
});

describe("every type of item", () => {
  useCast({ version: 14 });

  const STRINGS = JSON.parse(readFileSync("lang/en.json", "utf8"));

  /** What a type of carried item lacks, of all that `docs/architecture.md` lists for a new one. */
  function stepsLeftOut(type, { CONFIG, game }) {
    const steps = {
      "its model in ITEM_MODELS": CONFIG.Item.dataModels[type],
      "its description in system.json": game.system.documentTypes.Item[type]?.htmlFields?.includes("description"),
      [`assets/icons/${type}.svg`]: existsSync(`assets/icons/${type}.svg`),
      [`TYPES.Item.${type}`]: STRINGS.TYPES.Item[type],
      [`SID.Sheet.Section.${type}`]: STRINGS.SID.Sheet.Section[type],
      [`SID.Sheet.New.${type}`]: STRINGS.SID.Sheet.New[type],
    };
    return Object.keys(steps).flatMap((step) => (steps[step] ? [] : `${type} lacks ${step}`));
  }

  test("has its model, its place in the manifest, its icon and its labels", ({ master }) => {
    const types = new Set(Object.keys({ ...master.CONFIG.Item.dataModels, ...master.game.system.documentTypes.Item }));
    types.delete("recipe");
    expect([...types].flatMap((type) => stepsLeftOut(type, master))).toEqual([]);
    expect(stepsLeftOut("unheardOf", master)).toHaveLength(6);
  });
});
