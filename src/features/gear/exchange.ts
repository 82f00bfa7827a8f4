// Items that leave some stacks and enter others for one request: all of them, or none. Every move can be repeated, so
// the next writer can start again from the top.

import { type Holder, holderAt, type ItemModel, itemsOf, type State, stateOf } from "../../data";
import { together } from "../../foundry";
import { apply, type Judge, receiptIn, refusal } from "../../referee";
import { type Given, type ItemData, type Lot, type RefusalCode, refused, type Stamp, tookEffect } from "../../rules";
import { likeStack } from "./likeness";
import { credit, refund, shift, stackAt, stackIdFor, stackUuid } from "./stacks";

type Moved = { stack: string; stamp: Stamp };

export interface Move {
  takes: boolean;
  /** Makes the move. `id` is the id of its receipt, and `newStackId` the id for a stack that it has to create. */
  run(id: string, newStackId: string): Promise<Moved>;
}

function take(stack: string, gone: RefusalCode, judge: Judge<ItemModel>): Move {
  const run = async (id: string) => ({
    stack,
    stamp: (await apply(stackAt(stack), id, judge)) ?? refused(gone),
  });
  return { takes: true, run };
}

export const holderOf = ({ uuid }: Pick<Lot, "uuid">): Holder | undefined => holderAt(uuid.split(".Item.")[0]);

/** Uses parts up. Their stack stays, even if it is left empty. Of the moves that share a `key`, only one counts. */
export function spend(lot: Lot, quantity: number, lacking: RefusalCode, key?: string): Move {
  const holder = holderOf(lot)?.parent;
  const stack = stackAt(lot.uuid) ?? (holder && likeStack(lot.data, holder));
  return take(stack?.parent.uuid ?? "", lacking, ({ values }) => {
    if (values.quantity < quantity) return refusal(lacking, values.quantity);
    return { ...shift("spent", values.quantity, -quantity), key };
  });
}

/** Why a stack cannot give back what it was given, which comes back whole and once, or not at all. */
function objection({ values, receipts }: State<{ quantity: number }>, given: Given): RefusalCode | undefined {
  const undoKey = given.key ?? given.stack;
  if (receipts.some(({ key, stamp }) => key === undoKey && tookEffect(stamp))) return "alreadyUndone";
  return values.quantity < given.quantity ? "findUsed" : undefined;
}

/** Why something cannot be taken back, as this tab sees it. */
export function whyKept(given: Given): RefusalCode | undefined {
  const held = stackAt(given.stack);
  return held ? objection(stateOf(held), given) : "findUsed";
}

export const takeBack = (given: Given): Move =>
  take(given.stack, "findUsed", (state) => {
    const reason = objection(state, given);
    const taken = shift(given.wasEmpty ? "spent" : "revoked", state.values.quantity, -given.quantity);
    return reason ? refusal(reason, 0) : { ...taken, key: given.key ?? given.stack };
  });

/** Adds to the stack that an earlier writer chose, to the one that is `preferred`, to a like one, or makes one. */
export function put(
  recipient: Actor.Implementation,
  data: ItemData,
  amount: number,
  key: string,
  preferred = "",
): Move {
  async function run(id: string, newStackId: string): Promise<Moved> {
    const begun = itemsOf(recipient).find((item) => receiptIn(item, id));
    const joined = (begun ?? stackAt(preferred) ?? likeStack(data, recipient))?.parent.id;
    const stamp = await credit({ receipt: { id, key }, recipient, stack: joined ?? newStackId, data, amount });
    const stack = stackUuid(recipient, joined ?? newStackId);
    return {
      stack,
      stamp: { ...stamp, given: { stack, quantity: amount, key: `${key} back`, wasEmpty: stamp.wasEmpty } },
    };
  }
  return { takes: false, run };
}

/** Gives parts back to where they were taken from or, if that is gone, to the maker. */
export const putBack = (lot: Lot, quantity: number, key: string, maker: Actor.Implementation): Move =>
  put(holderOf(lot)?.parent ?? maker, lot.data, quantity, key, lot.uuid);

/**
 * Takes first, then gives. It resolves to the stamp of the first move in the list, or to the refusal that undid them
 * all. Falsy entries are skipped but keep their index, which receipt ids are built from.
 */
export async function exchange(request: string, moves: (Move | false | undefined)[]) {
  const done = new Map<string, Moved>();
  const refusalSoFar = () => [...done.values()].find(({ stamp }) => !tookEffect(stamp))?.stamp;
  const run = async (move: Move, nth: number) => {
    const id = nth ? `${request}.${nth}` : request;
    done.set(id, await move.run(id, stackIdFor(request, nth)));
  };
  await together(moves.flatMap((move, nth) => (move && move.takes ? run(move, nth) : [])));
  // The gives run one after the other, because Foundry has dropped writes made to one actor at once.
  for (const [nth, move] of moves.entries()) {
    if (move && !move.takes && !refusalSoFar()) await run(move, nth);
  }
  const failure = refusalSoFar();
  if (!failure) return done.get(request)?.stamp ?? { outcome: "spent", before: 0, after: 0 };
  const reason = failure.reason ?? "failed";
  await together([...done].map(([id, { stack }]) => refund(stack, id, reason)));
  return refused(reason);
}
