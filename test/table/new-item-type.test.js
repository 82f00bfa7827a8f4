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
