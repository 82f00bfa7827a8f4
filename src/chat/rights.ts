import { pastMasters } from "../data";
import { mayHaveUnlistedMaster } from "../data/migrations/2-masters";
import { valueAt } from "../foundry";
import type { Participant } from "../rules";
import type { Card } from "./card";
import { creatureOf } from "./participant";

/** What a message's sender was allowed to do when the message was judged. */
export type Rights = {
  master: boolean;
  /** The UUIDs of the card's participants that the sender owned. */
  owns: string[];
};

export const MASTERS_RIGHTS: Rights = { master: true, owns: [] };

/** Messages that a player sent under another's name, or already stamped. */
export const forgeries = new WeakSet<object>();

/** A message's `author` is only a claim. The server itself records who last wrote it. */
const writerOf = (message: object) => valueAt(message, "_stats.lastModifiedBy");

const wasMaster = (id: string) => !!game.users.get(id)?.isGM || pastMasters().includes(id);

/** A player can rewrite their own message, so what is recorded on it counts only if a Master wrote last. */
export function hasMastersWord(message: object): boolean {
  const writer = writerOf(message);
  return !forgeries.has(message) && (typeof writer !== "string" || wasMaster(writer));
}

type Sent = Pick<Card, "parent" | "sender" | "stamp">;

export function isGenuine({ parent: message, sender, stamp }: Sent): boolean {
  if (forgeries.has(message)) return false;
  const writer = game.users.get(String(writerOf(message)));
  return !writer || writer === sender || hasMastersWord(message) || mayHaveUnlistedMaster(stamp, sender);
}

/** The sender's rights as they are today. Where the sender or a participant is gone, its list of owners counts. */
export function judgeRights(card: Sent, participants: Participant[], wasServed?: (each: Participant) => boolean) {
  const { sender, parent: message } = card;
  if (!isGenuine(card)) return { master: false, owns: [] };
  const author = String(message._source.author);
  if (sender ? sender.isGM : wasMaster(author)) return MASTERS_RIGHTS;
  const owned = participants.filter((participant) => {
    if (wasServed?.(participant)) return true;
    const actor = creatureOf(participant)?.parent;
    return actor && sender ? actor.testUserPermission(sender, "OWNER") : participant.owners.includes(author);
  });
  return { master: false, owns: [...new Set(owned.map(({ uuid }) => uuid))] };
}
