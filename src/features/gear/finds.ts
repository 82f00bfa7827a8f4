import { effectOf, postReply, refuseBaseActor, requireCard, requireParticipant } from "../../chat";
import { type AreaModel, asItem, type ItemModel, requireMaster } from "../../data";
import { answered, loadDocument, Refusal, serialize } from "../../foundry";
import { clip, type Find, type Ingredient, isSameThing, takesBonus } from "../../rules";
import { dataFor, findNamed, LONGEST_FIND } from "./catalogue";
import { whyKept } from "./exchange";
import { givenBy } from "./find-referee";
import { FindingCard } from "./finding-card";
import { awaitRemoval, readQuantity } from "./give";
import { readParts, requireParts } from "./parts";

export interface TypedFind {
  name: string;
  quantity?: number | string;
  /** The item to copy. Left out, the name is looked up. */
  uuid?: string;
  /** For a check: what went into it, as a list or as typed. */
  parts?: Ingredient[] | string;
  /** For a check: whether the find has the quality that the roll's total earns. */
  quality?: boolean;
}

export async function requireItem(uuid: string): Promise<ItemModel> {
  const item = asItem(await loadDocument(uuid));
  if (!item) throw new Refusal("itemGone");
  return item;
}

function readFind({ name, quantity = 1, uuid = "" }: Pick<TypedFind, "name" | "quantity" | "uuid">): Find {
  if (!name.trim()) throw new Refusal("noFind");
  return { name: clip(name.trim(), LONGEST_FIND), quantity: readQuantity(quantity), uuid };
}

/** Looks up a find that is only a name. An amount in the name, as in "3 bende", counts if the quantity is still 1. */
async function lookUpFind(find: Find, area?: AreaModel): Promise<Find> {
  if (find.uuid) return find;
  const named = await findNamed(find.name, area);
  const hasAmount = !isSameThing(named.name, find.name);
  if (!named.uuid) return find;
  return { ...named, quantity: hasAmount && find.quantity === 1 ? named.quantity : find.quantity };
}

function requireUngiven(message: ChatMessage.Implementation): FindingCard {
  requireMaster();
  const card = requireCard<FindingCard>(message, FindingCard);
  if (!card.yieldsFind) throw new Refusal("nothingFound");
  if (card.delivery.grant) throw new Refusal("alreadySettled");
  return card;
}

export async function chooseFind(message: ChatMessage.Implementation, find: Find): Promise<void> {
  requireUngiven(message);
  await answered(message.update({ system: { find: readFind(find) } }));
}

/** Gives the find, or the one chosen on the card, to whoever made the roll. */
export function giveFind(message: ChatMessage.Implementation, typed?: TypedFind): Promise<void> {
  return serialize(`find ${message.uuid}`, async () => {
    const card = requireUngiven(message);
    if (!card.party.uuid) throw new Refusal("noSearcher");
    const finder = requireParticipant(card.party);
    refuseBaseActor(finder.parent);
    const find = await lookUpFind(readFind(typed ?? card.chosenFind ?? { name: "" }), card.source);
    const { parts: listed = [], quality = card.work?.isUsual } = typed ?? {};
    const ingredients = typeof listed === "string" ? readParts(finder, listed) : listed;
    const counted = ingredients.map(({ name, quantity }) => ({ name, quantity: readQuantity(quantity) }));
    const parts = requireParts(finder, counted);
    if (quality && card.work) {
      const item = await dataFor(find);
      find.quality = card.work.quality;
      if (item && !takesBonus(item.system)) find.ignoresBonus = true;
    }
    await effectOf(await postReply(card.id, { act: "grant", undoCount: card.delivery.undoCount, find, parts }));
  });
}

export function takeFindBack(message: ChatMessage.Implementation): Promise<void> {
  return serialize(`find ${message.uuid}`, async () => {
    requireMaster();
    const card = requireCard<FindingCard>(message, FindingCard);
    const given = givenBy(card);
    const { undoCount } = card.delivery;
    if (!given) throw new Refusal(undoCount || card.isUndone ? "alreadyUndone" : "nothingToUndo");
    const reason = whyKept(given);
    if (reason) throw new Refusal(reason);
    await effectOf(await postReply(card.id, { act: "revoke", undoCount }));
    await awaitRemoval(given.stack);
  });
}
