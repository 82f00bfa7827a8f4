// An unlinked token inherits, live, whatever it has not written itself. What changes in play must be its own.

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
 * Call it before an update of an actor. A token that came with an older world or an imported scene may still inherit
 * its state, and is given its own copy, so that the update does not reach it.
 */
export async function detachTokensFrom(baseActor: Actor.Implementation, changes: object): Promise<void> {
  const paths = statePathsOf(baseActor);
  if (paths.every((path) => valueAt(changes, path) === undefined)) return;
  const writes = unlinkedTokensOf(baseActor).flatMap(({ actor, _source }) => {
    const inherited = paths.filter((path) => valueAt(_source, `delta.${path}`) === undefined);
    return actor && inherited.length ? updatePaths(actor, storedAt(baseActor, inherited), { diff: false }) : [];
  });
  await together(writes);
}

/** Whether a creature or an area of the sidebar is in play only through its unlinked tokens. */
export function standsForTokens(actor: Actor.Implementation): boolean {
  if (!asArea(actor)) return isBaseActorInUse(actor);
  return !tokensOf(actor).length && unlinkedTokensOf(actor).length > 0;
}
