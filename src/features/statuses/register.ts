import { ruleset } from "../../data";
import { valueAt } from "../../foundry";
import { fixedId } from "../../rules";

/**
 * Lists the ruleset's statuses in Foundry's palette, before core's. A status that shares a core id keeps core's entry.
 * v13 follows the list. v14 sorts it by `order` and then by name, so every entry gets an `order`.
 */
export function registerStatuses(): void {
  const others = CONFIG.statusEffects.filter(({ id, _id }) => _id !== fixedId(id));
  for (const other of others) Object.assign(other, { order: valueAt(other, "order") ?? 0 });
  const ours = ruleset().statuses.filter(({ id }) => !others.some((other) => other.id === id));
  const entries = ours.map(({ id, name, img }, index) => ({
    id,
    _id: fixedId(id),
    name,
    img,
    order: index - ours.length,
  }));
  // Assigned whole, since `splice` corrupts the list on v14.
  CONFIG.statusEffects = [...entries, ...others];
}
