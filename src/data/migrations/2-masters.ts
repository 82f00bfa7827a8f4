import type { Stamp } from "../../rules";

/**
 * Whether a message that an unknown user wrote last may have been stamped by a Master. Format 1 kept no list of past
 * Masters, and nothing that it stored can make one, so a stamp on a player's message is believed.
 */
export function mayHaveUnlistedMaster(stamp: Stamp | null | undefined, sender?: User.Implementation): boolean {
  return !!stamp && !sender?.isGM;
}
