import {
  asCharacter,
  asItem,
  type CharacterModel,
  iconFor,
  isPlaceholder,
  itemsOf,
  requireOwnCreature,
} from "../../data";
import { type Actorish, createEmbedded, Refusal, serialize, together, tokensOf, updatePaths } from "../../foundry";
import { EXHAUSTED } from "../../rules";
import { dataOf, likeStack } from "../gear/likeness";

/** The character that a role is, if this user may read its sheet. */
export function requireRole(given: Actorish): CharacterModel {
  const role = asCharacter(given);
  if (!role) throw new Refusal("notRole");
  if (!role.parent.testUserPermission(game.user, "OBSERVER")) throw new Refusal("roleUnseen");
  return role;
}

/** The actor's own item that stands for one of a kit. Recipes, and items with a supply die, go by their name. */
function ownCopyOf(item: Item.Implementation, actor: Actor.Implementation): Item.Implementation | undefined {
  const stacks = asItem(item)?.hasDie === false;
  if (stacks) return likeStack(dataOf(item), actor)?.parent;
  const namesakes = actor.items.filter(({ name, type }) => name === item.name && type === item.type);
  return namesakes.find((own) => asItem(own)?.supply.die !== EXHAUSTED);
}

/** Brings an item up to the kit's: at least as many, and equipped if the kit's is. */
async function topUp(ownItem: Item.Implementation, kitItem: Item.Implementation): Promise<void> {
  const own = asItem(ownItem);
  const kit = asItem(kitItem);
  if (!own || !kit) return;
  if (own.quantity < kit.quantity) await updatePaths(ownItem, { "system.quantity": kit.quantity });
  if (kit.equipped && !own.equipped) await updatePaths(ownItem, { "system.equipped": true });
}

/**
 * Unequips what the role does not have equipped, or two kits' armours would add up. A shelter stays on, since its owner
 * may be breathing from it. A role that equips nothing has no kit to put in place of the old one.
 */
async function stowOldKit(actor: Actor.Implementation, role: Actor.Implementation): Promise<void> {
  const worn = itemsOf(role).filter(({ equipped }) => equipped);
  if (!worn.length) return;
  const kept = worn.map(({ parent }) => ownCopyOf(parent, actor));
  const old = itemsOf(actor).filter((item) => item.equipped && !item.shelters.length && !kept.includes(item.parent));
  await together(old.map(({ parent }) => updatePaths(parent, { "system.equipped": false })));
}

/** Gives the actor what it lacks of the role's items, so a second time adds nothing. A new item drops its ledger. */
async function giveKit(actor: Actor.Implementation, role: Actor.Implementation): Promise<void> {
  const kit = role.items.contents.toSorted((a, b) => a.sort - b.sort);
  const lacking: Item.Implementation[] = [];
  for (const item of kit) {
    const own = ownCopyOf(item, actor);
    if (own) await topUp(own, item);
    else lacking.push(item);
  }
  const lastSort = Math.max(0, ...actor.items.map(({ sort }) => sort));
  const sortAt = (index: number) => lastSort + (index + 1) * CONST.SORT_INTEGER_DENSITY;
  const copies = lacking.map((item, index) => ({ ...item.toObject(), sort: sortAt(index) }));
  if (copies.length) await createEmbedded(actor, "Item", copies);
}

/** The role's stored numbers, at full health. A grade that the role does not have goes back to 0. */
function numbersOf(role: CharacterModel, character: CharacterModel) {
  const { characteristics, skills, health, unarmed } = role.toObject();
  const cleared = Object.fromEntries(Object.keys(character._source.skills).map((id) => [id, { grade: 0 }]));
  const fromEffects = character.health.max - character._source.health.max;
  return {
    characteristics,
    skills: { ...cleared, ...skills },
    health: { value: health.max + fromEffects, max: health.max },
    unarmed,
  };
}

/** Whether a picture is somebody's choice, and not a default. */
export const isPortrait = (src: string | null | undefined): boolean =>
  !isPlaceholder(src) && src !== iconFor("character");

/** The picture of a role's token. A wildcard is no picture, so the portrait stands in for it. */
function tokenPictureOf({ img, prototypeToken }: Actor.Implementation) {
  const { src } = prototypeToken.texture;
  return isPortrait(src) && !src?.includes("*") ? src : img;
}

/** Gives the actor the role's portrait, and the role's token picture to every token that has no picture of its own. */
async function givePictures(actor: Actor.Implementation, role: Actor.Implementation): Promise<void> {
  if (!isPortrait(role.img)) return;
  const src = tokenPictureOf(role);
  const former = actor.prototypeToken.texture.src;
  await updatePaths(actor, { img: role.img, "prototypeToken.texture.src": src });
  const bearers = tokensOf(actor).filter((token) => token.isOwner && token._source.texture.src === former);
  await together(bearers.map((token) => updatePaths(token, { "texture.src": src })));
}

function requireOwnCharacter(given: Actorish): CharacterModel {
  const character = asCharacter(requireOwnCreature(given).parent);
  if (!character) throw new Refusal("takesNoRole");
  return character;
}

/**
 * Gives a character a role's numbers, health, portrait, recipes and kit. Its name, notes, experience and items stay.
 */
export async function applyRole(target: Actorish, given: Actorish): Promise<void> {
  const actor = requireOwnCharacter(target).parent;
  const role = requireRole(given);
  if (role.parent === actor) return;
  await serialize(`role ${actor.uuid}`, async () => {
    await stowOldKit(actor, role.parent);
    await giveKit(actor, role.parent);
    // The model is read again, since the kit's effects may have changed the maximum health.
    const system = numbersOf(role, requireOwnCharacter(actor));
    await together([updatePaths(actor, { system }), givePictures(actor, role.parent)]);
  });
}
