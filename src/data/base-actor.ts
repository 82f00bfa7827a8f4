// Gives each unlinked token its own copy of the values that change in play. Foundry lets a token inherit, live,
// every value of its base actor that the token has not written itself.

import { type Data, together, tokensOf, unlinkedTokensOf, updatePaths, valueAt } from "../foundry";
import { asArea } from "./area";
import { asCreature } from "./creature";
import { isBaseActorInUse } from "./guards";

const AREA_STATE = ["system.die", "system.fullDie", "system.damaged", "system.conditions"];
const CREATURE_STATE = ["system.health.value", "system.health.max"];

function statePathsOf(actor: Actor.Implementation): string[] {
  if (asArea(actor)) return AREA_STATE;
  return asCreature(actor) ? CREATURE_STATE : [];
}

function storedAt(actor: Actor.Implementation, paths: string[]): Data {
  const entries = paths.map((path) => [path, structuredClone(valueAt(actor._source, path))] as const);
  return Object.fromEntries(entries);
}

/** What an unlinked token copies from its base actor, by path: an area's stock, or a creature's health. */
export const startingStateOf = (baseActor: Actor.Implementation): Data => storedAt(baseActor, statePathsOf(baseActor));

/**
 * Gives a copy of the base actor's state to each token that still inherits it, as those of an imported scene can.
 * Call this before an update of the base actor, so that the update does not reach the tokens.
 */
export async function detachTokensFrom(baseActor: Actor.Implementation, changes: object): Promise<void> {
  const paths = statePathsOf(baseActor);
  if (paths.every((path) => valueAt(changes, path) === undefined)) return;
  const writes = unlinkedTokensOf(baseActor).flatMap(({ actor, _source }) => {
    const inherited = paths.filter((path) => valueAt(_source, `delta.${path}`) === undefined);
    if (!actor || !inherited.length) return [];
    return updatePaths(actor, storedAt(baseActor, inherited), { diff: false });
  });
  await together(writes);
}

/** Whether a creature or an area of the sidebar is in play only through its unlinked tokens. */
export function standsForTokens(actor: Actor.Implementation): boolean {
  if (!asArea(actor)) return isBaseActorInUse(actor);
  return !tokensOf(actor).length && unlinkedTokensOf(actor).length > 0;
}
