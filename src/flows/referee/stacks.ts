import type { CreatureModel } from "../../data/creature";
import { asItem, type ItemModel, type Stack } from "../../data/item";
import { createItemWithId, findDocument } from "../../foundry/documents";
import { refused, type Stamp, tookEffect } from "../../rules/ledger";
import { RANGES } from "../../rules/numbers";
import type { Reign } from "./jobs";
import { decide, type Decision, refusal } from "./settle";

/** A gift spans two actors, so all moves of items share one queue. */
export const ITEM_QUEUE = "items";

export const stackAt = (uuid: string): ItemModel | undefined => asItem(findDocument(uuid));

export const stackUuid = (actor: Actor.Implementation, id: string): string => `${actor.uuid}.Item.${id}`;

export function shift(kind: string, before: number, amount: number): Decision<Stack> {
  const after = before + amount;
  if (after < 0) return refusal("notEnough", before);
  if (after > RANGES.quantity.max) return refusal("stackFull", before);
  return { kind, change: { quantity: after }, stamp: { outcome: kind, before, after } };
}

/** A stack that was given away or taken back to the last one, and is about to be removed. */
export function isEmptied(item: ItemModel): boolean {
  const { ledger, state } = item.account;
  const last = ledger.entries.findLast(({ stamp }) => !stamp || tookEffect(stamp));
  return state.quantity === 0 && (last?.kind === "delivered" || last?.kind === "revoked");
}

function essence(item: ItemModel): string {
  const { type, name, effects } = item.parent.toObject();
  const traits = effects.map((effect) => ({ ...effect, _id: null, _stats: null, origin: null }));
  return JSON.stringify([type, name, { ...item.toObject(), quantity: 0, equipped: false, books: null }, traits]);
}

export function likeStack(item: ItemModel, recipient: CreatureModel): ItemModel | undefined {
  const namesakes = recipient.items.filter((other) => other.parent.name === item.parent.name);
  return namesakes.find((other) => essence(other) === essence(item) && !isEmptied(other) && !other.inTransit.length);
}

interface Arrival {
  request: { id: string; by: string };
  recipient: Actor.Implementation;
  stack: string;
  /** What to create, if the stack is not there yet. */
  data: { system?: object };
  amount: number;
  key?: string;
}

/** Adds to a stack through its ledger. A new one is created empty, so that a late second creation doubles nothing. */
export async function credit({ request, recipient, stack, data, amount, key }: Arrival, reign: Reign): Promise<Stamp> {
  const uuid = stackUuid(recipient, stack);
  const isNew = !stackAt(uuid);
  if (isNew) {
    reign.confirm();
    const empty = { ...data, folder: null, system: { ...data.system, quantity: 0, equipped: false, books: {} } };
    await createItemWithId(recipient, stack, empty).catch(console.error);
    reign.confirm();
  }
  const open = () => stackAt(uuid)?.account;
  const stamp = await decide(request, open, reign, ({ state }) => ({
    ...shift("received", state.quantity, amount),
    key,
  }));
  const leftover = stackAt(uuid);
  if (isNew && leftover?.quantity === 0 && !tookEffect(stamp)) await leftover.parent.delete();
  return stamp ?? refused("failed");
}
