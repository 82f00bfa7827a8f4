import { ruleset } from "../../data";
import { fixedId } from "../../rules";

/** Lists the ruleset's statuses in Foundry's palette, before its own. One with an id of Foundry's only adds to that. */
export function registerStatuses(): void {
  const others = CONFIG.statusEffects.filter(({ id, _id }) => _id !== fixedId(id));
  const ours = ruleset().statuses.filter(({ id }) => !others.some((other) => other.id === id));
  // Assigned whole, since `splice` corrupts the list on v14.
  CONFIG.statusEffects = [...ours.map(({ id, name, img }) => ({ id, _id: fixedId(id), name, img })), ...others];
}
