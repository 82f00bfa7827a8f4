// One tab writes at a time. Its user is the active Master or, with none, each player for what they own. Of that
// user's tabs it is the one that the user's flag names.

import { answered, dedupe, isStale, roundTrip, SYSTEM_ID, TAB_ID, valueAt } from "../foundry";

/** How long a tab trusts what it last heard. After that it may have been frozen or asleep, and replaced meanwhile. */
const FRESH_MS = 2000;

/** Stops a job whose tab is no longer the writer. The next writer starts that job again. */
export class Replaced extends Error {}

/** False from the moment that this tab asks for the flag until the server has answered. */
let isClaimAnswered = false;

/** The server's time of the newest write that this tab has heard. */
let heardUpTo = -Infinity;

/** This computer's clock, less the server's. */
let clockOffset = NaN;

const flagOf = (user: User.Implementation, name: string) => valueAt(user, `flags.${SYSTEM_ID}.${name}`);

const serverTimeOf = (document: object) => Number(valueAt(document, "_stats.modifiedTime"));

/** Whom this user writes for: everyone, themselves while no Master is connected, or nobody. */
export function scopeOfUser(): "everyone" | "self" | "nobody" {
  if (!game.users.activeGM) return "self";
  return game.user.isActiveGM ? "everyone" : "nobody";
}

/** Whether this tab is the one that writes for its user, or is about to be. */
export const holdsFlag = (): boolean => flagOf(game.user, "tab") === TAB_ID && scopeOfUser() !== "nobody" && !isStale();

export const isWriter = (): boolean => holdsFlag() && isClaimAnswered;

/** Whether the tab that writes for a user has lost its connection, and waits for its reload. */
export const needsReload = (user: User.Implementation): boolean =>
  !!flagOf(user, "tab") && flagOf(user, "tab") === flagOf(user, "staleTab");

/** Tells the table that this tab has stopped. Foundry holds the write until the connection is back. */
export function announceStale(): void {
  roundTrip({ staleTab: TAB_ID }).catch(console.warn);
}

export function noteServerTime(document: object): void {
  const time = serverTimeOf(document);
  if (time > heardUpTo) heardUpTo = time;
}

/** One round trip, after which this tab has heard everything that the server did before it. */
function catchUp(): Promise<void> {
  return dedupe("catch up", async () => {
    await answered(roundTrip());
    noteServerTime(game.user);
    clockOffset = Date.now() - serverTimeOf(game.user);
  });
}

/** Makes this tab its user's writer. */
export function takeFlag(): Promise<void> {
  return dedupe("take flag", async () => {
    if (isStale()) return;
    isClaimAnswered = false;
    try {
      await answered(roundTrip({ tab: TAB_ID }));
      // The tab that held the flag writes until it hears of this one. A second trip lets its last writes arrive.
      await catchUp();
    } finally {
      isClaimAnswered = true;
    }
  });
}

/** Throws `Replaced` unless this tab may write. A tab that may have been away asks the server first. */
export async function requireWriter(): Promise<void> {
  const isFresh = Date.now() - clockOffset - heardUpTo < FRESH_MS;
  // If the trip fails because the connection is lost, this tab is no longer the writer.
  if (isWriter() && !isFresh) await catchUp().catch(console.warn);
  if (!isWriter()) throw new Replaced();
}
