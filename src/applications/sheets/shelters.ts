// Shelters on the sheets: which causes reach a creature and what spares it, and the causes that an item keeps away.

import { asItem, causeName, type CreatureModel, dieName, type ItemModel, requireCause } from "../../data";
import { causeIcon } from "../../features/places/causes";
import type { Place } from "../../features/places/modifiers";
import { type Subject, t, updatePaths } from "../../foundry";
import { causeOfStatus, isSameCause, isStocked, sheltersFrom, splitCauses } from "../../rules";

const distinctCauses = (causes: string[]) =>
  causes.filter((cause, index) => !!cause && !sheltersFrom(causes.slice(0, index), cause));

const nameWithDie = ({ parent, supply }: ItemModel) =>
  supply.die ? `${parent.name} (${dieName(supply.die)})` : parent.name;

/** Why nothing spares a creature. It names an item that could, or that has run out. */
function whyExposed(cause: string, items: ItemModel[]): string {
  const fitting = items.filter((item) => sheltersFrom(item.shelters, cause));
  const spare = fitting.find(isStocked);
  if (spare) return t("SID.Shelter.unequipped", { item: nameWithDie(spare) });
  const [spent] = fitting;
  return spent ? t("SID.Shelter.spent", { item: spent.parent.name }) : t("SID.Shelter.none");
}

/** The causes that reach a creature, from its place and its statuses. A secret place keeps its cause to itself. */
export function exposuresOf(creature: CreatureModel, items: ItemModel[], { area, isKnown }: Place) {
  const ofPlace = isKnown && area?.isHarmful ? area.hazard.cause : "";
  const ofStatuses = [...creature.parent.statuses].map(causeOfStatus);
  return distinctCauses([ofPlace, ...ofStatuses]).map((cause) => {
    const shelter = creature.shelterFrom(cause, items);
    const text = shelter ? t("SID.Shelter.by", { item: nameWithDie(shelter) }) : whyExposed(cause, items);
    return { name: causeName(cause), icon: causeIcon(cause), isSheltered: !!shelter, text };
  });
}

/** Stores a typed list of causes as an item's shelters. */
export function saveShelters(item: Subject, typed: string): Promise<void> {
  return updatePaths(item, { "system.shelters": distinctCauses(splitCauses(typed).map(requireCause)) });
}

/** Adds a cause of the menu to an item's shelters, or takes it off. */
export function toggleShelter(item: Subject, cause: string): Promise<void> {
  const stored = asItem(item)?._source.shelters ?? [];
  const others = stored.filter((each) => !isSameCause(each, cause));
  return updatePaths(item, { "system.shelters": sheltersFrom(stored, cause) ? others : [...stored, cause] });
}
