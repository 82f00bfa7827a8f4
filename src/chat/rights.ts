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

/** The id of the user who last wrote a message. The server records it, whereas `author` is only a claim. */
const lastEditorOf = (message: object) => valueAt(message, "_stats.lastModifiedBy");

const wasMaster = (id: string) => !!game.users.get(id)?.isGM || pastMasters().includes(id);

/** Whether a Master wrote the message last. Only then do its records count, since a player can rewrite their own. */
export function hasMastersWord(message: object): boolean {
  const editor = lastEditorOf(message);
  return !forgeries.has(message) && (typeof editor !== "string" || wasMaster(editor));
}

type Sent = Pick<Card, "parent" | "sender" | "stamp">;

/** Whether the message really comes from its author. */
export function isGenuine({ parent: message, sender, stamp }: Sent): boolean {
  if (forgeries.has(message)) return false;
  const editor = game.users.get(String(lastEditorOf(message)));
  return !editor || editor === sender || hasMastersWord(message) || mayHaveUnlistedMaster(stamp, sender);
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
