import type { DataModelConfig } from "@league-of-foundry-developers/foundry-vtt-types/configuration";
import { requireWritableWorld } from "../data";
import {
  applyVisibility,
  createMessages,
  currentVisibility,
  type Data,
  findDocument,
  Refusal,
  untilHeard,
  type Visibility,
} from "../foundry";
import { type Participant, type Stamp, tookEffect } from "../rules";
import { asCard, Card, type CardClass } from "./card";
import { NOBODY, publicName } from "./participant";
import type { ReplyMove } from "./reply";
import { MASTERS_RIGHTS } from "./rights";

type Cards = DataModelConfig["ChatMessage"];

export type CardData<Type extends keyof Cards> = Partial<InstanceType<Cards[Type]>["_source"]> & {
  party?: Participant;
};

export interface Posting {
  rolls?: Roll[];
  /** A message with a roll follows the chat's mode unless told otherwise; any other is public. */
  visibility?: Visibility;
  whisper?: string[];
}

/** The chat's mode, for a roll that the Master has to act on and so must see. */
export function visibilityWithMaster(): Visibility {
  const visibility = currentVisibility();
  return visibility === "self" && !game.user.isGM ? "gm" : visibility;
}

/** The ids by which Foundry and modules find a participant. */
export function speakerOf({ uuid }: Participant) {
  const source = findDocument(uuid);
  const token = source instanceof TokenDocument ? source : undefined;
  const actor = source instanceof Actor ? source : token?.actor;
  return { scene: token?.parent?.id, token: token?.id, actor: actor?.id };
}

function publicSpeaker(participant: Participant) {
  if (!participant.uuid) return { alias: game.user.name };
  const alias = publicName(participant);
  return participant.masked ? { alias } : { alias, ...speakerOf(participant) };
}

/** A message's data, ready to be posted. */
export function draft<Type extends keyof Cards>(type: Type, system: CardData<Type>, posting: Posting = {}): Data {
  const { rolls = [], whisper } = posting;
  const usualVisibility = rolls.length ? currentVisibility() : "public";
  const visibility = posting.visibility ?? usualVisibility;
  const rights = game.user.isGM ? MASTERS_RIGHTS : null;
  const speaker = publicSpeaker(system.party ?? NOBODY);
  const data: Data = { type, system: { ...system, rights }, speaker };
  if (rolls.length) data.rolls = rolls;
  if (whisper) Object.assign(data, { whisper, blind: visibility === "blind" });
  else applyVisibility(data, visibility);
  return data;
}

/** Posts several messages in one write. A module's hook may leave some out. */
export function postDrafts(drafts: Data[]) {
  requireWritableWorld();
  return createMessages(drafts);
}

export function postAll<Type extends keyof Cards>(type: Type, systems: CardData<Type>[], posting?: Posting) {
  return postDrafts(systems.map((system) => draft(type, system, posting)));
}

export async function post<Type extends keyof Cards>(type: Type, system: CardData<Type>, posting?: Posting) {
  const [message] = await postAll(type, [system], posting);
  if (!message) throw new Refusal("cancelled");
  return message;
}

export function postReply(card: string, move: ReplyMove, about: CardData<"reply"> = {}) {
  return post("reply", { card, move, embedded: true, ...about });
}

/** The message's card as it is now: a model does not follow its document's updates. */
export function requireCard<Kind extends Card>(message: ChatMessage.Implementation, kind: CardClass<Kind>): Kind {
  if (!asCard(message, kind)) throw new Refusal("wrongCard");
  const card = asCard(game.messages.get(message.id ?? ""), kind);
  if (!card) throw new Refusal("cardGone");
  return card;
}

/** Waits for the stamp on a request, however long that takes. Meanwhile its card says whom it waits for. */
export async function stampOf(message: ChatMessage.Stored): Promise<Stamp> {
  const currentStamp = () => asCard(message, Card)?.stamp;
  await untilHeard(() => !!currentStamp() || !game.messages.has(message.id));
  const stamp = currentStamp();
  if (!stamp) throw new Refusal("cardGone");
  return stamp;
}

/** Like `stampOf`, but throws if the request is refused. */
export async function effectOf(message: ChatMessage.Stored): Promise<Stamp> {
  const stamp = await stampOf(message);
  if (!tookEffect(stamp)) throw new Refusal(stamp.reason ?? "failed");
  return stamp;
}
