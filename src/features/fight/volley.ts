import { draft, nameOf, NOBODY, participantOf, postDrafts, readNarration, type Targets } from "../../chat";
import {
  asItem,
  type AttackItem,
  type CreatureModel,
  findSkill,
  isAttackItem,
  onlyHeals,
  readModifier,
  requireCreature,
  requireOwnCreature,
  requireSkill,
} from "../../data";
import { type Actorish, Refusal } from "../../foundry";
import { isAdjacent, isStocked, pairUp, sameName, totalOf } from "../../rules";
import { isReady, postUses } from "../gear/spend";
import { type Place, placeFor, placeParts } from "../places/modifiers";
import { distanceBetween } from "../places/places";
import { type OpposeOptions, prepareOpposed } from "./oppose";

export interface VolleyOptions extends Pick<
  OpposeOptions,
  "skill" | "modifier" | "place" | "narration" | "visibility"
> {
  /** The weapon picked on one attacker, or `null` for bare hands. Each other attacker uses its most similar one. */
  item?: Item.Implementation | null;
}

/** Of the weapons that suit the distance and can be used, the one with the highest bonus. */
function bestWeapon(
  weapons: AttackItem[],
  creature: CreatureModel,
  distance: number,
  place: Place,
): AttackItem | undefined {
  const ranked = weapons.map((weapon) => {
    const skill = findSkill(weapon.skill);
    // A weapon whose skill the house rules have removed cannot be rolled, so it comes last.
    if (!skill) return { weapon, rank: -1, bonus: 0 };
    const suits = (skill.use === "closeAttack") === isAdjacent(distance) || distance === Infinity;
    const bonus = totalOf([...creature.skillParts(skill, weapon), ...placeParts(place, skill)]);
    return { weapon, rank: 2 * Number(isReady(weapon)) + Number(suits), bonus };
  });
  return ranked.sort((a, b) => b.rank - a.rank || b.bonus - a.bonus)[0]?.weapon;
}

/** What one attacker strikes with. A skill alone means what it does in any attack. */
function attackOf(
  creature: CreatureModel,
  distance: number,
  place: Place,
  { skill, item }: VolleyOptions,
): OpposeOptions {
  if (item === null || (skill && !item)) return { skill, item };
  const weapons = creature.attackItems.filter((weapon) => !onlyHeals(weapon));
  const best = (isWanted: (weapon: AttackItem) => unknown) =>
    bestWeapon(weapons.filter(isWanted), creature, distance, place)?.parent;
  if (!item) return { item: best((weapon) => weapon.damage && isStocked(weapon)) ?? null };

  const picked = asItem(item);
  if (!isAttackItem(picked)) throw new Refusal("notWeapon", { name: item.name });
  const { id, name, use } = requireSkill(skill ?? picked.skill);
  const own =
    best(({ parent }) => parent.id === item.id) ??
    best(({ parent }) => sameName(parent.name, item.name)) ??
    best((weapon) => weapon.skill === id);
  if (!own && use !== "closeAttack") throw new Refusal("noWeapon", { skill: name });
  return own ? { item: own } : { skill: id, item: null };
}

/** Each creature once, by the first of its tokens that was named. */
function distinctCreatures(named: Targets): Actorish[] {
  const all = [named ?? []].flat();
  const actors = all.map((one) => requireCreature(one).parent.uuid);
  return all.filter((_one, index) => actors.indexOf(actors[index] ?? "") === index);
}

function prepareLine(
  attacker: Actorish,
  target: Actorish | undefined,
  { modifier, place, visibility, ...choice }: VolleyOptions,
) {
  try {
    const creature = requireOwnCreature(attacker);
    if (!target) throw new Refusal("selfTarget");
    const attack = attackOf(creature, distanceBetween(attacker, target), placeFor(attacker, { place }), choice);
    return prepareOpposed(attacker, target, { ...attack, modifier, place, visibility });
  } catch (error) {
    if (error instanceof Refusal) error.message = `${nameOf(participantOf(attacker))} · ${error.message}`;
    throw error;
  }
}

/**
 * Several attackers on one card, each against its nearest target. If one of them cannot attack, none does.
 * `bonusOf` gives what one attacker adds to the modifier of them all.
 */
export async function volley(
  attackers: Targets,
  defenders: Targets,
  options: VolleyOptions = {},
  bonusOf: (attacker: Actorish) => number = () => 0,
) {
  const striking = distinctCreatures(attackers);
  const targets = distinctCreatures(defenders);
  if (!striking.length) throw new Refusal("noSelection");
  if (!targets.length) throw new Refusal("noTarget");
  const distancesFrom = (attacker: Actorish) =>
    targets
      .filter((target) => requireCreature(target).parent.uuid !== requireCreature(attacker).parent.uuid)
      .map((target): [Actorish, number] => [target, distanceBetween(attacker, target)]);
  const paired = pairUp(striking.map(distancesFrom));
  const lines = striking.map((attacker, index) => {
    const modifier = readModifier(options.modifier) + bonusOf(attacker);
    return prepareLine(attacker, paired[index], { ...options, modifier });
  });

  // Everyone sees the volley itself, so the narration of private rolls goes on the first line instead.
  const narration = readNarration(options.narration);
  const isPublic = lines.every(({ visibility }) => visibility === "public");
  if (lines[0] && !isPublic) lines[0].system.narration ??= narration;

  const id = foundry.utils.randomID();
  const lineIds = lines.map(() => foundry.utils.randomID());
  const weapons = lines.map(({ weapon }) => weapon);
  const messages = await postUses(weapons, async (spends) => {
    const drafts = [{ ...draft("volley", { party: NOBODY, lineIds, ...(isPublic && { narration }) }), _id: id }];
    for (const [index, { system, roll }] of lines.entries()) {
      const line = draft("opposed", { ...system, card: id, embedded: true, spends: spends[index] }, await roll());
      drafts.push({ ...line, _id: lineIds[index] ?? "" });
    }
    return postDrafts(drafts);
  });
  const message = messages.find((posted) => posted.id === id);
  if (!message) throw new Refusal("cancelled");
  return { message };
}
