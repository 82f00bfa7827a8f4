// The optional blocks of an item's sheet. It shows those that hold data, and offers the others from one menu.

import { type ItemModel, ruleset, rulesHaveMagic } from "../../data";
import { t } from "../../foundry";

interface Block {
  id: string;
  /** The language key of its name in the menu. */
  label: string;
  holdsData: (item: ItemModel) => boolean;
  /** Whether this user may add it. Left out, anyone who can edit the item may. */
  isOffered?: (item: ItemModel) => boolean;
}

const isMaster = () => game.user.isGM;

const BLOCKS: Block[] = [
  { id: "modifiers", label: "SID.Sheet.modifiers", holdsData: (item) => item.modifiers.length > 0 },
  {
    id: "protection",
    label: "SID.Field.protection",
    holdsData: (item) => Object.values(item.protection).some(Boolean),
  },
  {
    id: "usage",
    label: "SID.Sheet.usageBlock",
    holdsData: (item) => item.consumable || !!item.healing || !!item.check.skill,
  },
  {
    id: "statuses",
    label: "SID.Field.statuses",
    holdsData: (item) => !!item.status || !!item.cures || (item.consumable && item.parent.effects.size > 0),
    isOffered: () => ruleset().statuses.length > 0,
  },
  { id: "tracker", label: "SID.Tracker.block", holdsData: (item) => item.isTracker, isOffered: isMaster },
  { id: "shelters", label: "SID.Shelter.label", holdsData: (item) => item.shelters.length > 0 },
  { id: "supply", label: "SID.Area.die", holdsData: (item) => item.hasDie, isOffered: isMaster },
  {
    id: "quality",
    label: "SID.Craft.quality",
    holdsData: ({ quality }) => !!quality.name || quality.bonus !== 0,
    isOffered: isMaster,
  },
];

/** The ids of the blocks that hold data. */
export const usedBlocks = (item: ItemModel): string[] =>
  BLOCKS.filter((block) => block.holdsData(item)).map(({ id }) => id);

/** Which blocks show, by id, and the menu's choices: the other blocks that this user may add. */
export function blocksContext(item: ItemModel, shown: ReadonlySet<string>) {
  const others = BLOCKS.filter(({ id, isOffered }) => !shown.has(id) && (isOffered?.(item) ?? true));
  const { physical, magic } = item.protection;
  return {
    blocks: Object.fromEntries([...shown].map((id) => [id, true])),
    otherBlocks: others.map(({ id, label }) => ({ id, name: t(label) })),
    // With no magic in the rules, the magic protection shows only if someone has given it a figure of its own.
    showsMagicProtection: rulesHaveMagic() || (magic !== 0 && magic !== physical),
  };
}
