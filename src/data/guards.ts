import { findDocument, Refusal, requireWhole, t, tokensOf, unlinkedTokensOf } from "../foundry";
import { RANGES, type RefusalCode } from "../rules";
import { type AreaModel, asArea } from "./area";
import { asCreature, type CreatureModel } from "./creature";
import { asItem, type ItemModel } from "./item";
import { requireWritableWorld } from "./settings";
import { asHolder, asStash, type Holder } from "./stash";

function requireInWorld(document: Actor.Implementation | Item.Implementation, goneCode: RefusalCode): void {
  requireWritableWorld();
  if (document.pack) throw new Refusal("importFirst");
  if (!findDocument(document.uuid)) throw new Refusal(goneCode);
}

export function requireCreature(actor: unknown): CreatureModel {
  const creature = asCreature(actor);
  if (!creature) throw new Refusal("notCreature");
  requireInWorld(creature.parent, "actorGone");
  return creature;
}

export function requireOwnCreature(actor: unknown): CreatureModel {
  const creature = requireCreature(actor);
  if (!creature.parent.isOwner) throw new Refusal("notOwner");
  return creature;
}

export function requireArea(actor: unknown): AreaModel {
  const area = asArea(actor);
  if (!area) throw new Refusal("notArea");
  requireInWorld(area.parent, "areaGone");
  return area;
}

export function requireHolder(actor: unknown): Holder {
  const stash = asStash(actor);
  if (!stash) return requireCreature(actor);
  requireInWorld(stash.parent, "actorGone");
  return stash;
}

/** An item that a creature or a stash holds, as it is now. */
export function requireHeld(document: unknown): { item: ItemModel; holder: Holder } {
  const given = asItem(document);
  if (!given) throw new Refusal("notCarried");
  requireInWorld(given.parent, "itemGone");
  const item = asItem(findDocument(given.parent.uuid));
  const holder = asHolder(item?.parent.actor);
  if (!item || !holder) throw new Refusal("notCarried");
  return { item, holder };
}

/** An item that a creature carries, as it is now. A stash's items cannot be used. */
export function requireCarried(document: unknown): { item: ItemModel; carrier: CreatureModel } {
  const { item, holder } = requireHeld(document);
  const carrier = asCreature(holder.parent);
  if (!carrier) throw new Refusal("notCarried");
  return { item, carrier };
}

export function requireMaster(): void {
  requireWritableWorld();
  if (!game.user.isGM) throw new Refusal("masterOnly");
}

/** Refuses an action if no Master is connected, unless this user owns every actor that the action touches. */
export function requireMasterOrOwner(...touched: Actor.Implementation[]): void {
  if (!game.users.activeGM && !touched.every((actor) => actor.isOwner)) throw new Refusal("noMaster");
}

/** Reads a typed modifier. A missing or blank one is 0. */
export function readModifier(modifier: number | string | null | undefined): number {
  const typed = String(modifier ?? "").trim();
  return typed ? requireWhole(typed, RANGES.modifier, t("SID.Field.modifier")) : 0;
}

/** Reads a typed difficulty. A missing or blank one is null, which makes a narrative roll. */
export function readDifficulty(difficulty: number | string | null | undefined): number | null {
  const typed = String(difficulty ?? "").trim();
  return typed ? requireWhole(typed, RANGES.difficulty, t("SID.Field.difficulty")) : null;
}

export const masterIds = (): string[] => game.users.filter((user) => user.isGM).map(({ id }) => id);

export const playedCharacters = (): Actor.Implementation[] =>
  game.actors.filter((actor) => actor.type === "character" && actor.hasPlayerOwner);

/** The characters that are this user's to play: the one assigned, or else all that a player owns. */
export function ownCharacters(): Actor.Implementation[] {
  // Core lets a player pick any actor that they own, even a stash.
  if (game.user.character && asCreature(game.user.character)) return [game.user.character];
  if (game.user.isGM) return [];
  return game.actors.filter((actor) => actor.type === "character" && actor.isOwner);
}

/** This user's character, if there is no doubt about it. */
export function ownCharacter(): Actor.Implementation | null {
  const [only, ...others] = ownCharacters();
  return others.length ? null : (only ?? null);
}

/** Whether a creature is the sidebar's actor of unlinked tokens. A change to it reaches those tokens, and new ones. */
export function isBaseActor(actor: Actor.Implementation): boolean {
  if (!asCreature(actor) || actor.isToken) return false;
  return !actor.prototypeToken.actorLink && !tokensOf(actor).length;
}

export const isBaseActorInUse = (actor: Actor.Implementation): boolean =>
  isBaseActor(actor) && unlinkedTokensOf(actor).length > 0;
