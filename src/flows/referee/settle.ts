import { type Account, REFEREE_WRITE } from "../../data/account";
import { asCard, Card } from "../../data/cards/card";
import { update } from "../../foundry/documents";
import {
  type Entry,
  isAnswered,
  type Ledger,
  refused,
  type Stamp,
  tookEffect,
  trimmed,
  withEntry,
} from "../../rules/ledger";
import { landingOf } from "../landing";
import { entrust, type Job, type Reign } from "./jobs";
import { meet } from "./seat";

export type Decision<State> = Omit<Entry<State>, "id" | "at" | "by" | "stamp"> & { stamp: Stamp };

/** Finds the account again each time, since every write replaces it. */
export type Opener<State extends object> = () => Account<State> | undefined;

export const refusal = <State>(reason: string, value: number): Decision<State> => ({
  kind: "refused",
  change: {},
  stamp: refused(reason, value),
});

export function awaitsStamp(id: string): boolean {
  const card = asCard(game.messages.get(id), Card);
  return !!card && !card.verdict;
}

export function isNeeded(ledger: Ledger<unknown>, entry: Entry<unknown>): boolean {
  return awaitsStamp(entry.id) || (!!entry.transfer && !isAnswered(ledger, entry.id));
}

/** Writes this term's copy of a ledger, and goes on only if this tab is still the referee once the write is back. */
export async function commit<State extends object>(account: Account<State>, ledger: Ledger<State>, reign: Reign) {
  meet(account.term);
  reign.confirm();
  const kept = trimmed(ledger, (entry) => isNeeded(ledger, entry));
  await account.write(reign.term, kept).catch(console.error);
  reign.confirm();
}

type Judge<State extends object> = (account: Account<State>) => Decision<State> | Promise<Decision<State>>;

/** A request too malformed to be judged is refused, or it would be tried for ever. */
async function verdictOf<State extends object>(judge: Judge<State>, account: Account<State>) {
  try {
    return await judge(account);
  } catch (error) {
    console.error(error);
    return refusal<State>("forged", 0);
  }
}

/**
 * Records one verdict on a request, at most once. Refusals are recorded too, so that a later referee stamps the same.
 * It resolves to nothing when the document is gone.
 */
export async function decide<State extends object>(
  request: { id: string; by: string },
  open: Opener<State>,
  reign: Reign,
  judge: Judge<State>,
): Promise<Stamp | undefined> {
  const account = open();
  if (!account) return undefined;
  const isOurs = (entry: Entry<State>) => entry.id === request.id;
  let { ledger } = account;
  if (!ledger.entries.some(isOurs)) {
    let decision = await verdictOf(judge, account);
    const isTwin = (entry: Entry<State>) => !!entry.key && entry.key === decision.key && tookEffect(entry.stamp);
    if (ledger.entries.some(isTwin)) decision = refusal("alreadySettled", decision.stamp.before);
    ledger = withEntry(ledger, { ...decision, ...request, at: Date.now() });
  }
  await commit(account, ledger, reign);

  const written = open();
  const stamp = written?.ledger.entries.find(isOurs)?.stamp;
  if (stamp && written.term !== reign.term) throw new Error(`The ledger of ${account.subject.uuid} was not written.`);
  return written && (stamp ?? refused("failed"));
}

export const requestOf = (card: Card, by = card.sender?.name ?? "") => ({ id: card.id, by });

/** Has the referee settle a request, then stamp its message. */
export function entrustRequest(
  card: Card,
  place: Pick<Job, "queue" | "actor">,
  settle: (reign: Reign) => Promise<Stamp>,
) {
  const { id, parent: message } = card;
  entrust({
    ...place,
    id,
    after: landingOf(id),
    isDone: () => !awaitsStamp(id),
    async run(reign) {
      const stamp = card.isGenuine ? await settle(reign) : refused("forged");
      reign.confirm();
      if (awaitsStamp(id)) await update(message, { "system.stamp": stamp }, { [REFEREE_WRITE]: true });
    },
  });
}
