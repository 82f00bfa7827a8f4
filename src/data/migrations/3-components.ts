// Format 2's compendium marked its components as consumable. That gave them a Use button which only threw one away,
// and would keep them from stacking with today's.

import { SYSTEM_ID, updatePaths } from "../../foundry";
import { asItem, type ItemModel } from "../item";
import { allActors } from "../ruleset";

/** Each component's name, and the file of its picture. */
const COMPONENTS = new Map([
  ["Componenti elettronici", "circuit"],
  ["Fusibile di potenza", "fuse"],
  ["Refrigerante", "coolant"],
  ["Rottami", "scrap"],
  ["Acqua di fonte", "water"],
  ["Fungo lunare", "mushroom"],
  ["Resina", "resin"],
  ["Legna", "wood"],
]);

function isOurComponent({ name, img }: Item.Implementation): boolean {
  const file = COMPONENTS.get(name);
  return !!file && img === `systems/${SYSTEM_ID}/assets/gear/${file}.svg`;
}

/** Whether a Master has given the item something to do when it is used. */
const hasUse = ({ healing, status, cures, parent }: ItemModel) => !!(healing || status || cures || parent.effects.size);

export async function migrateComponents(): Promise<void> {
  const items = [...game.items, ...allActors().flatMap((actor) => actor.items.contents)];
  for (const item of items.filter(isOurComponent)) {
    // A token's item is made anew when its base actor's item changes, and may be up to date by now.
    const component = asItem(item.actor?.items.get(item.id ?? "") ?? item);
    if (component?.consumable && !hasUse(component))
      await updatePaths(component.parent, { "system.consumable": false });
  }
}
