import { update, valueAt } from "../../foundry/documents";
import { SYSTEM_ID, TAB_ID } from "../../foundry/system";
import { deletion } from "../../foundry/versions";
import { highest, nextTerm, outranks, tabOf, type Term } from "../../rules/terms";
import { once } from "../timing";

/** Claims are keys, which merge. One shared value would let a late, lower claim replace a higher one. */
const CLAIMS = `flags.${SYSTEM_ID}.terms`;

/** The highest term met in a ledger. It outranks every claim when its user is gone, or it came from another world. */
let met: Term[] = [];

function claimsOf(user: User.Implementation): Term[] {
  const claims = valueAt(user, CLAIMS);
  return claims && typeof claims === "object" ? Object.keys(claims) : [];
}

/** Who referees: among the Masters and, for an actor's health, among its owners too. */
export function seatFor(actor?: Actor.Implementation): { term?: Term; user?: User.Implementation } {
  const users = game.users.filter((user) => user.isGM || !!actor?.testUserPermission(user, "OWNER"));
  const term = highest([...users.flatMap(claimsOf), ...met]);
  return { term, user: users.find((user) => claimsOf(user).includes(term ?? "")) };
}

/** This tab's term, while it is the referee. */
export function heldTerm(actor?: Actor.Implementation): Term | undefined {
  const { term } = seatFor(actor);
  return tabOf(term) === TAB_ID ? term : undefined;
}

export function meet(term: Term | undefined): void {
  if (term && met.every((other) => outranks(term, other))) met = [term];
}

export function claimTerm(): Promise<void> {
  return once("claim", async () => {
    const term = nextTerm([...game.users.contents.flatMap(claimsOf), ...met], TAB_ID);
    const outdated = claimsOf(game.user).flatMap((older) => Object.entries(deletion(CLAIMS, older)));
    await update(game.user, { ...Object.fromEntries(outdated), [`${CLAIMS}.${term}`]: true });
  });
}
