import { expect, test } from "vitest";
import { useCast } from "./support/cast.js";

useCast({ version: 14 });

const consumable = (name, file, system) => ({
  type: "gear",
  name,
  img: `systems/sid-scorte/assets/gear/${file}.svg`,
  system: { consumable: true, ...system },
});

test("an older world's components lose Usa, and what a Master made of them keeps it", async ({ master, join }) => {
  const items = [
    consumable("Rottami", "scrap"),
    consumable("Acqua santa", "water"),
    consumable("Fungo lunare", "mushroom", { healing: "1d4" }),
  ];
  await master.Item.createDocuments(items);
  const holder = await master.Actor.create({ name: "Magazziniere", type: "npc", items });
  await master.game.settings.set("sid-scorte", "format", 2);
  await join("master");

  for (const collection of [master.game.items, holder.items])
    expect(items.map(({ name }) => collection.getName(name).system.usable)).toEqual([false, true, true]);
});
