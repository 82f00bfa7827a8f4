// Before finds stacked, each find was a stack of its own, with an id made from its card's. Such a stamp is completed
// when it is read: the actor is found through the card that the stamp's message answers, which may load later.

import type { Given, Stamp } from "../../rules";

interface OldFind {
  /** The UUID of the card's actor, for a stamp of format 1, which names none. */
  recipient: string;
  stackId: string;
  quantity: number;
}

/** What a grant gave, if its stamp does not say. */
export function givenByOldStamp(stamp: Stamp, { recipient, stackId, quantity }: OldFind): Given {
  return { stack: `${stamp.actor ?? recipient}.Item.${stackId}`, quantity };
}

/** Whether a find went to its own stack, which format 1 made empty as the first write of a grant. */
export const isOldFindStack = (given: Given, stackId: string): boolean => given.stack.endsWith(stackId);
