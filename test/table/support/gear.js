// What the tests of finds, building and the stash share.

export const stacks = (tab, owner, name) =>
  (tab.game.actors.getName(owner) ?? tab.actor(owner)).items.filter(
    (item) => item.name === name && item.type !== "recipe",
  );

export const counts = (tab, owner, name) => stacks(tab, owner, name).map(({ system }) => system.quantity);

export const gear = (name, system) => ({ name, type: "gear", system });

export const giveTo = (actor, ...items) => actor.createEmbeddedDocuments("Item", items);

const entry = (_id, type, name, system) => ({
  _id: _id.padEnd(16, "0"),
  type,
  name,
  system,
  _stats: { coreVersion: "13.351" },
});

/** A compendium, for a table's `packs`. */
export const PACK = {
  name: "gear",
  label: "Gear",
  type: "Item",
  documents: [
    entry("recipe", "recipe", "Kit medico", {}),
    entry("kit", "gear", "Kit medico", { consumable: true, healing: "2d6 + 2" }),
    entry("scanner", "gear", "Scanner", { modifiers: [{ target: "search", value: 2 }] }),
    entry("rations", "gear", "Razioni", { quantity: 2 }),
    entry("torch", "gear", "Torcia", { supply: { die: 6 } }),
  ],
};

export const inPack = (id) => `Compendium.sid-scorte.gear.Item.${id.padEnd(16, "0")}`;
