// The list on which the Master ticks whom something strikes.

import type { Fields } from "../../ui";
import { asCreature, dieName } from "../../data";
import { type Actorish, pictureOf } from "../../foundry";
import { isPlayersCharacter, onceEach, playersCharacters, reachedByTurn } from "./in-play";
import { placeFor } from "./modifiers";

/** Whom a turn reaches, then whoever else is on the scene in view, then the players' characters that sit out. */
export function everyoneInPlay(): Actorish[] {
  const inView = game.scenes.viewed?.tokens.filter((token) => !!asCreature(token)) ?? [];
  return onceEach([...reachedByTurn(), ...inView, ...playersCharacters()]);
}

/** The fields that tick the players' characters that a turn reaches, and that are still standing. */
export function charactersTicked(): Fields {
  const standing = reachedByTurn().filter((one) => isPlayersCharacter(one) && asCreature(one)?.health.value);
  return Object.fromEntries(standing.map(({ uuid }) => [uuid, "on"]));
}

/** Where someone is, and which dice they wear, tell whether they are protected. */
function protectionFacts(one: Actorish): string[] {
  const place = placeFor(one);
  const worn = asCreature(one)?.items.filter((item) => item.inUse && item.hasDie) ?? [];
  return [
    ...(place.area ? [place.name] : []),
    ...worn.map((item) => `${item.parent.name} ${dieName(item.supply.die ?? 0)}`),
  ];
}

/** The context of the `ticks` partial. */
export function ticksView(people: Actorish[], fields: Fields, factsOf = protectionFacts) {
  const rows = people.map((one) => ({
    uuid: one.uuid,
    name: one.name,
    img: pictureOf(one),
    facts: factsOf(one).join(" · "),
    isTicked: !!fields[one.uuid],
    isCharacter: isPlayersCharacter(one),
  }));
  const groups = [
    { areNpcs: false, rows: rows.filter((row) => row.isCharacter) },
    { areNpcs: true, rows: rows.filter((row) => !row.isCharacter) },
  ];
  return groups.filter((group) => group.rows.length);
}
