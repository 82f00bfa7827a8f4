import { shownItem } from "../data/cards/gear";
import { type Actorish, partyOf } from "../data/party";
import { update } from "../foundry/documents";
import { t } from "../foundry/i18n";
import { Refusal, requireWhole } from "../foundry/refusal";
import { RANGES } from "../rules/numbers";
import { requireCarried, requireCreature, requireMaster, requireMasterConnected } from "./guards";
import { effectOf, post } from "./post";
import { isEmptied, stackAt } from "./referee/stacks";
import { requireSome } from "./spend";
import { until } from "./timing";

export interface GiveOptions {
  /** The whole stack, if left out. */
  quantity?: number | string;
}

const REMOVAL_WAIT_MS = 5000;

/** The referee removes an emptied stack just after its stamp. */
export function awaitRemoval(uuid: string): Promise<void> {
  return until(() => {
    const stack = stackAt(uuid);
    return !stack || !isEmptied(stack);
  }, REMOVAL_WAIT_MS);
}

/** Moves an item, or part of a stack, to another actor. Whoever owns the recipient can take from opened gear. */
export async function give(document: Item.Implementation, recipient: Actorish, options: GiveOptions = {}) {
  const { item, carrier } = requireCarried(document);
  const taker = requireCreature(recipient).parent;
  if (!carrier.parent.isOwner && !(carrier.lootable && taker.isOwner)) throw new Refusal("notOwner");
  if (taker.uuid === carrier.parent.uuid) throw new Refusal("selfTarget");
  requireSome(item);
  const range = { ...RANGES.quantity, min: 1 };
  const quantity = requireWhole(options.quantity ?? item.quantity, range, t("SID.Field.quantity"));
  if (quantity > item.quantity) throw new Refusal("notEnough");
  requireMasterConnected();

  const system = {
    party: partyOf(carrier.parent),
    recipient: partyOf(recipient),
    item: shownItem(item.parent),
    quantity,
  };
  const concernsPlayers = carrier.parent.hasPlayerOwner || taker.hasPlayerOwner;
  const message = await post("handover", system, { visibility: concernsPlayers ? "public" : "gm" });
  await effectOf(message);
  await awaitRemoval(system.item.uuid);
  return { message };
}

/** The Master opens a creature's gear to the players, on a card, or closes it again. */
export async function openGear(actor: Actorish, open = true): Promise<void> {
  requireMaster();
  await update(requireCreature(actor).parent, { "system.lootable": open });
  if (open) await post("loot", { party: partyOf(actor) });
}
