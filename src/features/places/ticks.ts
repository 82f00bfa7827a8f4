// The list on which the Master ticks whom something strikes.

import type { Fields } from "../../applications/shared";
import { asCreature, dieName, isModelInUse, playedCharacters } from "../../data";
import { type Actorish, pictureOf, tokensInView } from "../../foundry";
import { placeFor } from "./modifiers";

/** The characters, and then the NPCs of the scene in view. With none on that scene, all the world's characters. */
export function everyoneInPlay(): Actorish[] {
  const tokens = tokensInView().filter((token) => asCreature(token));
  const placed = tokens.filter((token) => token.actor?.type === "character");
  const absent = (
    placed.length ? playedCharacters() : game.actors.filter((actor) => actor.type === "character")
  ).filter((actor) => !isModelInUse(actor) && !placed.some((token) => token.actor === actor));
  return [...placed, ...absent, ...tokens.filter((token) => !placed.includes(token))];
}

const isCharacter = (one: Actorish) => asCreature(one)?.parent.type === "character";

/** The fields that tick the characters who are still standing. */
export const charactersTicked = (people: Actorish[]): Fields =>
  Object.fromEntries(
    people.filter((one) => isCharacter(one) && asCreature(one)?.health.value).map(({ uuid }) => [uuid, "on"]),
  );

/** The context of the `ticks` partial. Where each one is, and which dice they wear, tell who is protected. */
export function ticksView(people: Actorish[], fields: Fields) {
  const rows = people.map((one) => {
    const [place, worn] = [placeFor(one), asCreature(one)?.items.filter((item) => item.inUse && item.hasDie) ?? []];
    const facts = [
      ...(place.area ? [place.name] : []),
      ...worn.map((item) => `${item.parent.name} ${dieName(item.supply.die ?? 0)}`),
    ];
    return {
      uuid: one.uuid,
      name: one.name,
      img: pictureOf(one),
      facts: facts.join(" · "),
      isTicked: !!fields[one.uuid],
      isCharacter: isCharacter(one),
    };
  });
  const groups = [true, false].map((wanted) => ({
    areNpcs: !wanted,
    rows: rows.filter((row) => row.isCharacter === wanted),
  }));
  return groups.filter((group) => group.rows.length);
}
