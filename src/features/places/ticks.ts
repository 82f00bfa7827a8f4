// The list on which the Master ticks whom something strikes.

import type { Fields } from "../../ui";
import { asCreature, dieName, type ItemModel, receiptsOf } from "../../data";
import { type Actorish, pictureOf, t } from "../../foundry";
import { EXHAUSTED, sheltersFrom } from "../../rules";
import { isPlayersCharacter, onceEach, playersCharacters, reachedByTurn } from "./in-play";
import { placeFor } from "./modifiers";

/** Whom a turn reaches, then whoever else is on the scene in view, then the players' characters that sit out. */
export function everyoneInPlay(): Actorish[] {
  const inView = game.scenes.viewed?.tokens.filter((token) => !!asCreature(token)) ?? [];
  return onceEach([...reachedByTurn(), ...inView, ...playersCharacters()]);
}

/** Whether the turn whose card has this id used up an equipped item's die. */
const ranOutIn = (item: ItemModel, turn: string): boolean =>
  item.equipped && item.supply.die === EXHAUSTED && receiptsOf(item).some(({ id }) => id === turn);

/** The item that spares someone a cause. A die that ran out in a `turn` still shelters from what that turn brings. */
export function shelterOf(one: Actorish, cause: string, turn: string): ItemModel | undefined {
  const creature = asCreature(one);
  const lastedTheTurn = (item: ItemModel) => ranOutIn(item, turn) && sheltersFrom(item.shelters, cause);
  return creature?.shelterFrom(cause) ?? creature?.items.find(lastedTheTurn);
}

/** The fields that tick the players' characters that a turn reaches, if they stand and have no shelter from `cause`. */
export function charactersTicked(cause = "", turn = ""): Fields {
  const standing = reachedByTurn().filter((one) => isPlayersCharacter(one) && asCreature(one)?.health.value);
  const exposed = standing.filter((one) => !shelterOf(one, cause, turn));
  return Object.fromEntries(exposed.map(({ uuid }) => [uuid, "on"]));
}

/** Where someone is, and which dice they wear, tell whether they are protected. */
function protectionFacts(one: Actorish): string[] {
  const place = placeFor(one);
  const worn = asCreature(one)?.items.filter((item) => item.inUse && item.hasDie) ?? [];
  return [
    ...(place.area ? [place.name] : []),
    ...worn.map((item) => `${item.parent.name} ${dieName(item.supply.die)}`),
  ];
}

/** The facts of a list for a cause. They name the shelter of whoever has one, which is why that row is unticked. */
export function shelterFacts(cause: string, turn = "") {
  return (one: Actorish): string[] => {
    const shelter = shelterOf(one, cause, turn);
    return shelter ? [t("SID.Shelter.by", { item: shelter.parent.name })] : protectionFacts(one);
  };
}

/** The rows of one group of the `ticks` partial. */
export function tickRows(people: Actorish[], fields: Fields, factsOf: (one: Actorish) => string[]) {
  return people.map((one) => ({
    uuid: one.uuid,
    name: one.name,
    img: pictureOf(one),
    facts: factsOf(one).join(" · "),
    isTicked: !!fields[one.uuid],
    isCharacter: isPlayersCharacter(one),
  }));
}

/** The context of the `ticks` partial. */
export function ticksView(people: Actorish[], fields: Fields, factsOf = protectionFacts) {
  const rows = tickRows(people, fields, factsOf);
  const groups = [
    { areNpcs: false, rows: rows.filter((row) => row.isCharacter) },
    { areNpcs: true, rows: rows.filter((row) => !row.isCharacter) },
  ];
  return groups.filter((group) => group.rows.length);
}
