// Format 1 judged every message by the rights of the day, its stamps did not name the wounded actor, and an area's
// history did not know the finds that were given. This records all three, from the messages and the migrated ledgers.

import { answered, findDocument, valueAt, writeDocuments } from "../../foundry";
import { type Entry, type Participant, type Stamp, tookEffect } from "../../rules";
import { asArea } from "../area";
import { asCreature } from "../creature";
import { itemsOf } from "../item";
import { type Receipt, receiptsOf } from "../ledger";
import { allActors } from "../ruleset";
import { writeMigrated } from "./2-ledgers";

const MESSAGES_AT_ONCE = 200;
const MASTERS_ACTS = ["rule", "allow", "grant", "revoke", "revert"];

/** A message of format 1, as far as this reads it. */
interface Old {
  party?: Participant;
  card?: string;
  stamp?: Stamp | null;
  rights?: unknown;
  rows?: (Participant | { party: Participant })[];
  move?: { act?: string; undoCount?: number };
}

const oldOf = (message: ChatMessage.Implementation | undefined): Old => {
  const system: unknown = message?.system;
  return system && typeof system === "object" ? system : {};
};

const listedOn = ({ party, rows = [] }: Old) =>
  [party ?? [], rows.map((row) => ("party" in row ? row.party : row))].flat();

/** What format 1 made of a sender's rights, and also what a request that took effect proves about them. */
function rightsOf(message: ChatMessage.Stored, acted: Set<string | undefined>) {
  const own = oldOf(message);
  const sender = message.author;
  const author = String(message._source.author);
  const isMasters = message.type === "request" || MASTERS_ACTS.includes(own.move?.act ?? "");
  const wasMaster = isMasters && (!sender || tookEffect(own.stamp));
  if (sender?.isGM || wasMaster) return { master: true, owns: [] };
  const card = game.messages.get(own.card ?? "");
  const vouched = card?.author === sender ? [] : listedOn(oldOf(card));
  const owned = [...listedOn(own), ...listedOn(oldOf(card))].filter((each) => {
    const actor = asCreature(findDocument(each.uuid))?.parent;
    if (!sender || actor?.testUserPermission(sender, "OWNER")) return true;
    if (!each.owners.includes(author)) return false;
    return !actor || vouched.includes(each) || acted.has(own.card || message.id);
  });
  return { master: false, owns: [...new Set(owned.map(({ uuid }) => uuid))] };
}

/** A token that was linked after its wound still has the book of the actor that it then had. */
function formerActor(message: ChatMessage.Stored): string | undefined {
  const token = findDocument(oldOf(message).party?.uuid ?? "");
  if (!(token instanceof TokenDocument) || !token.actorLink) return undefined;
  return JSON.stringify(token._source.delta).includes(message.id)
    ? `${token.uuid}.Actor.${token.actorId ?? ""}`
    : undefined;
}

async function recordFinds(steps: Old[]): Promise<void> {
  const given = new Map<string | undefined, Entry["given"]>();
  // A find whose stack is gone has no receipt left, and cannot be taken back.
  for (const { card, move } of steps) {
    const isRevoked = (other: Old) =>
      other.card === card && other.move?.act === "revoke" && other.move.undoCount === move?.undoCount;
    if (move?.act === "grant" && !steps.some(isRevoked)) given.set(card, { stack: "", quantity: 1 });
  }
  for (const stack of allActors().flatMap(itemsOf)) {
    const find = (act: string) => receiptsOf(stack).find(({ key, stamp }) => key?.endsWith(act) && tookEffect(stamp));
    const { key, stamp } = find(" grant") ?? {};
    if (stamp && !find(" revoke"))
      given.set(key?.split(" ")[0], { stack: stack.parent.uuid, quantity: stamp.after - stamp.before });
  }
  for (const area of allActors().flatMap((actor) => asArea(actor) ?? [])) {
    const lacks = ({ id, entry }: Receipt) => entry && !entry.given && given.has(id);
    if (!receiptsOf(area).some(lacks)) continue;
    const receipts = receiptsOf(area).map((each) =>
      lacks(each) ? { ...each, entry: { ...each.entry, given: given.get(each.id) } } : each,
    );
    await writeMigrated(area.parent, { system: { ledger: { receipts } } });
  }
}

export async function migrateMessages(): Promise<void> {
  const applied = game.messages.contents.map(oldOf).filter(({ stamp }) => tookEffect(stamp));
  await recordFinds(applied);
  const creatures = allActors().flatMap((actor) => asCreature(actor) ?? []);
  const wounded = new Map(creatures.flatMap((each) => receiptsOf(each).map(({ id }) => [id, each.parent.uuid])));
  const acted = new Set(applied.map(({ card }) => card));
  const updates = game.messages.contents.flatMap((message) => {
    const { rights, card, rows, move, stamp } = oldOf(message);
    const writer = game.users.get(String(valueAt(message, "_stats.lastModifiedBy")));
    const isForged = writer && !writer.isGM && writer !== message.author && !stamp;
    if (rights !== null || !(card || rows) || isForged) return [];
    const isWound = move?.act === "accept" && tookEffect(stamp);
    const actor = isWound ? (wounded.get(message.id) ?? formerActor(message)) : undefined;
    return { _id: message.id, system: { rights: rightsOf(message, acted), ...(actor && { stamp: { actor } }) } };
  });
  while (updates.length)
    await answered(writeDocuments("update", "ChatMessage", updates.splice(0, MESSAGES_AT_ONCE), {}));
}
