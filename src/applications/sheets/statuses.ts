import { isAttackItem, type ItemModel, onlyHeals, ruleset } from "../../data";
import { effectWith, statusName, turnsOf } from "../../features/statuses/statuses";
import { modifierText } from "../../ui";

/** The ruleset's statuses, and which of them an actor has. */
export function statusesContext(actor: Actor.Implementation) {
  const statuses = ruleset().statuses.map((status) => {
    const active = actor.statuses.has(status.id);
    const effect = effectWith(actor, status.id);
    const own = effect?.active ? effect : undefined;
    const summary = status.modifiers.map(modifierText).join(" · ");
    // A status that an item gives cannot be switched off: it goes with the item.
    const locked = !actor.isOwner || (active && !own);
    return { ...status, active, own, summary, turns: own && turnsOf(own), locked };
  });
  return { statuses, activeStatuses: statuses.filter(({ active }) => active) };
}

/** The statuses to pick from, by id, with the stored one even if it is not the ruleset's. */
function statusChoices(stored: string): Record<string, string> {
  const ids = [...ruleset().statuses.map(({ id }) => id), stored].filter(Boolean);
  return Object.fromEntries(ids.map((id) => [id, statusName(id)]));
}

/** The context of the `item-status` partial, or undefined if there is no status to pick. */
export function itemStatusContext(item: ItemModel) {
  const lasts = !!item.status || (item.consumable && item.parent.effects.size > 0);
  if (!lasts && !item.cures && !ruleset().statuses.length) return undefined;
  const inflicts = isAttackItem(item) && !onlyHeals(item);
  return { system: item, inflicts, lasts, statuses: statusChoices(item.status), cures: statusChoices(item.cures) };
}
