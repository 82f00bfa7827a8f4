import { CARD_MODELS, type CardOf, type CardType } from "../data/cards";
import { asCard, Card, type CardClass } from "../data/cards/card";
import type { ReplyCard, ReplyMove } from "../data/cards/reply";
import { requireWritableWorld } from "../data/format";
import { NOBODY, publicName } from "../data/party";
import { SKIP_AUTOMATIC_DICE } from "../foundry/dice-so-nice";
import { createMessage, findDocument } from "../foundry/documents";
import { Refusal } from "../foundry/refusal";
import { applyVisibility, currentVisibility, type Visibility } from "../foundry/versions";
import type { Party } from "../rules/fight";
import { type Stamp, tookEffect } from "../rules/ledger";
import { until } from "./timing";

export interface Posting {
  rolls?: Roll[];
  /** A message with a throw follows the chat's mode unless told otherwise; any other is public. */
  visibility?: Visibility;
  whisper?: string[];
}

/** Core draws a message's rolls unless its content has an element. We would only throw that drawing away. */
const NO_CORE_ROLLS = "<div></div>";

/** Throws dice. Typing the faces by hand would show a blind roll to the one who must not see it. */
export async function cast<Kind extends Roll>(roll: Kind, visibility = currentVisibility()): Promise<Kind> {
  await roll.evaluate({ allowInteractive: visibility !== "blind" });
  return roll;
}

/** The chat's mode, for a throw that the Master has to act on and so must see. */
export function visibilityWithMaster(): Visibility {
  const visibility = currentVisibility();
  return visibility === "self" && !game.user.isGM ? "gm" : visibility;
}

function speakerFor(party: Party) {
  if (!party.uuid) return { alias: game.user.name };
  const source = party.masked ? undefined : findDocument(party.uuid);
  const token = source instanceof TokenDocument ? source : undefined;
  const actor = source instanceof Actor ? source : token?.actor;
  return { alias: publicName(party), scene: token?.parent?.id, token: token?.id, actor: actor?.id };
}

export async function post<Type extends CardType>(
  type: Type,
  system: Partial<CardOf<Type>>,
  { rolls = [], visibility = rolls.length ? currentVisibility() : "public", whisper }: Posting = {},
): Promise<ChatMessage.Stored> {
  requireWritableWorld();
  const data: Record<string, unknown> = { type, system, speaker: speakerFor(system.party ?? NOBODY) };
  if (rolls.length)
    Object.assign(data, { rolls, content: NO_CORE_ROLLS, sound: CONFIG.sounds.dice, flags: SKIP_AUTOMATIC_DICE });
  if (whisper) data.whisper = whisper;
  else applyVisibility(data, visibility);
  const message = await createMessage(data);
  if (!message || !asCard<Card>(message, CARD_MODELS[type])) throw new Refusal("cancelled");
  return message;
}

export function postReply(card: string, move: ReplyMove, about: Partial<ReplyCard> = {}, posting?: Posting) {
  return post("reply", { card, move, embedded: true, ...about }, posting);
}

/** The message's card as it is now: a model does not follow its document's updates. */
export function requireCard<Kind extends Card>(message: ChatMessage.Implementation, kind: CardClass<Kind>): Kind {
  if (!asCard(message, kind)) throw new Refusal("wrongCard");
  const card = asCard(game.messages.get(message.id ?? ""), kind);
  if (!card) throw new Refusal("cardGone");
  return card;
}

/** Waits for the referee's stamp on a request. */
export async function verdictOn(message: ChatMessage.Stored): Promise<Stamp> {
  const verdict = () => asCard(message, Card)?.verdict;
  await until(() => verdict() ?? !game.messages.has(message.id));
  const stamp = verdict();
  if (!stamp) throw new Refusal("cardGone");
  return stamp;
}

/** Like `verdictOn`, for a request whose refusal is the caller's too. */
export async function effectOf(message: ChatMessage.Stored): Promise<Stamp> {
  const stamp = await verdictOn(message);
  if (!tookEffect(stamp)) throw new Refusal(stamp.reason ?? "failed");
  return stamp;
}
