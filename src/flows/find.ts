import { FindingCard } from "../data/cards/finding";
import { requireParty } from "../data/party";
import { update } from "../foundry/documents";
import { t } from "../foundry/i18n";
import { Refusal, requireWhole } from "../foundry/refusal";
import type { Find } from "../rules/ledger";
import { RANGES } from "../rules/numbers";
import { clip } from "../rules/text";
import { awaitRemoval } from "./give";
import { requireMaster } from "./guards";
import { effectOf, postReply, requireCard } from "./post";
import { foundId } from "./referee/finds";
import { stackAt, stackUuid } from "./referee/stacks";
import { LONGEST_FIND } from "./suggest-find";
import { inTurn } from "./timing";

export interface TypedFind {
  name: string;
  quantity?: number | string;
  uuid?: string;
}

function readFind({ name, quantity = 1, uuid = "" }: TypedFind): Find {
  if (!name.trim()) throw new Refusal("noFind");
  const whole = requireWhole(quantity, { ...RANGES.quantity, min: 1 }, t("SID.Field.quantity"));
  return { name: clip(name.trim(), LONGEST_FIND), quantity: whole, uuid };
}

function requireUngiven(message: ChatMessage.Implementation): FindingCard {
  requireMaster();
  const card = requireCard(message, FindingCard);
  if (!card.yieldsFind) throw new Refusal("nothingFound");
  if (card.delivery.grant) throw new Refusal("alreadySettled");
  return card;
}

export async function chooseFind(message: ChatMessage.Implementation, find: TypedFind): Promise<void> {
  requireUngiven(message);
  await update(message, { "system.find": readFind(find) });
}

/** Gives the find, or the one chosen on the card, to whoever made the throw. */
export function giveFind(message: ChatMessage.Implementation, typed?: TypedFind): Promise<void> {
  return inTurn(`find ${message.uuid}`, async () => {
    const card = requireUngiven(message);
    if (!card.party.uuid) throw new Refusal("noSearcher");
    requireParty(card.party);
    const find = readFind(typed ?? card.chosenFind ?? { name: "" });
    await effectOf(await postReply(card.id, { act: "grant", round: card.delivery.round, find }));
  });
}

/** The stack that a card's find became, refused if some of it has since been used or given away. */
export function requireIntactFind(card: FindingCard): string {
  const { grant, round } = card.delivery;
  if (grant?.move.act !== "grant" || !grant.verdict) throw new Refusal(round ? "alreadyUndone" : "nothingToUndo");
  const uuid = stackUuid(requireParty(card.party).parent, foundId(card.id, round));
  if ((stackAt(uuid)?.quantity ?? 0) < grant.move.find.quantity) throw new Refusal("findUsed");
  return uuid;
}

export function takeFindBack(message: ChatMessage.Implementation): Promise<void> {
  return inTurn(`find ${message.uuid}`, async () => {
    requireMaster();
    const card = requireCard(message, FindingCard);
    const uuid = requireIntactFind(card);
    await effectOf(await postReply(card.id, { act: "revoke", round: card.delivery.round }));
    await awaitRemoval(uuid);
  });
}
