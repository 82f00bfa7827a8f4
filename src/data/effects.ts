import { changesOf } from "../foundry";
import { fixedId, type Status } from "../rules";
import { ruleset } from "./ruleset";

/** The ruleset's status that an effect was made from. */
export const statusOf = (effect: ActiveEffect.Implementation): Status | undefined =>
  ruleset().statuses.find(({ id }) => effect.statuses.has(id) && effect.id === fixedId(id));

/** The id of the copy that Use makes of an item's effect. Equal effects get one id, so two doses do not add up. */
export const doseId = (effect: ActiveEffect.Implementation): string =>
  fixedId(JSON.stringify([effect.name, changesOf(effect), [...effect.statuses]]));
