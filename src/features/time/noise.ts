// The noise that characters make. Each keeps its own in a flag, so clearing the log silences nobody.

import { type Card, cardWithId } from "../../chat";
import { type Data, deletion, SYSTEM_ID, valueAt } from "../../foundry";
import { isRefused, NOISE, sum } from "../../rules";
import { CheckCard } from "../check/check-card";
import { CraftCard } from "../craft/craft-card";
import { OpposedCard } from "../fight/opposed-card";
import { isHunter, isHuntOn } from "../hunt/hunters";
import { isPlayersCharacter } from "../places/in-play";
import { SearchCard } from "../search/search-card";
import { currentTurn, isTimeRunning } from "./turn";

/** The flag. It holds one entry for each noisy card, under that card's id, so two tabs never overwrite each other. */
export const NOISES = `flags.${SYSTEM_ID}.noise`;

/** How many entries a character keeps. Those of past turns count again if the turns are undone. */
export const KEPT_NOISES = 40;

interface Noise {
  card: string;
  amount: number;
  /** The revision of the turn in which it was made. */
  revision: number;
}

/** How much noise a card's deed makes. */
function amountOf(card: Card): number {
  if (card instanceof SearchCard) return card.loot ? NOISE.loot : NOISE.search;
  if (card instanceof CraftCard) return NOISE.build;
  if (card instanceof CheckCard) return card.repairs.uuid ? NOISE.repair : 0;
  return card instanceof OpposedCard && card.kind === "attack" ? NOISE.attack : 0;
}

/** Whether a card's deed never happened after all: it was refused, undone or withdrawn. */
function isTakenBack(card: Card | undefined): boolean {
  // The referee also refuses a repair whose roll fell short, but that one was tried.
  if (isRefused(card?.stamp)) return card?.stamp?.reason !== "repairFailed";
  // Overruling a repair undoes it too, and the character has still made the attempt.
  if (card instanceof CheckCard) return card.isUndone && card.overrule === "none";
  if (card instanceof SearchCard) return card.isUndone;
  if (card instanceof CraftCard) return card.state?.built === "undone";
  if (!(card instanceof OpposedCard)) return false;
  const { rows, open } = card.fight;
  return !open && rows.every(({ withdrawn }) => withdrawn);
}

/** How much noise a card's deed makes, or 0 if it was taken back. */
export function standingAmountOf(card: Card): number {
  const amount = amountOf(card);
  return amount && !isTakenBack(card) ? amount : 0;
}

/** A character's entries, oldest first. Its owner can write anything there, so each is read with care. */
function noisesOf(actor: Actor.Implementation): Noise[] {
  const stored = valueAt(actor, NOISES);
  const entries = stored && typeof stored === "object" ? Object.keys(stored) : [];
  const numberAt = (path: string) => Math.max(0, Math.trunc(Number(valueAt(actor, `${NOISES}.${path}`))) || 0);
  const noises = entries.map((card) => ({
    card,
    amount: numberAt(`${card}.amount`),
    revision: numberAt(`${card}.revision`),
  }));
  return noises.sort((a, b) => a.revision - b.revision);
}

/** The noise that a character has made since the last turn that stands. */
export function noiseOf(actor: Actor.Implementation): number {
  const { noiseSince, revision: now } = currentTurn();
  // An entry from the future came with a character that was imported from another world.
  const recent = noisesOf(actor).filter(({ revision }) => revision >= noiseSince && revision <= now);
  const standing = recent.filter(({ card }) => !isTakenBack(cardWithId(card)));
  return sum(standing.map(({ amount }) => amount));
}

/** Whether noise can come to matter. A world with no time and no hunter stores none. */
const isWorthNoting = () => isTimeRunning() || isHuntOn() || game.actors.some(isHunter);

/** The update that adds a new card's noise to its character. It is empty if the card makes none. */
export function noiseUpdate(card: Card, actor: Actor.Implementation): Data {
  const amount = amountOf(card);
  if (!amount || !isPlayersCharacter(actor) || !isWorthNoting()) return {};
  const update: Data = { [`${NOISES}.${card.id}`]: { amount, revision: currentTurn().revision } };
  for (const old of noisesOf(actor).slice(0, 1 - KEPT_NOISES)) Object.assign(update, deletion(NOISES, old.card));
  return update;
}
