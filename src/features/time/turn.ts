// Where time stands. It is a world setting, so clearing the log changes nothing.

import { runningClocks } from "../../data";
import { answered, SYSTEM_ID } from "../../foundry";
import { enqueue } from "../../referee";

export type Turn = {
  /** How many turns have passed. */
  number: number;
  /** The id of the card that passed the latest. */
  card: string;
  /** The id of the request that wrote this: that card, or an undo. */
  by: string;
  /** Rises with each write, an undo's too. A card names the one that it passes from, and only the first passes. */
  revision: number;
};

const START: Turn = { number: 0, card: "", by: "", revision: 0 };

const storedTurn = (): Turn => ({ ...START, ...game.settings.get(SYSTEM_ID, "turn") });

let newest = START;

/** A replaced referee's write can land late, and does not turn time back. Emptying the setting does. */
export function currentTurn(): Turn {
  const stored = storedTurn();
  if (!stored.revision || stored.revision >= newest.revision) newest = stored;
  return newest;
}

const store = (turn: Turn) => answered(game.settings.set(SYSTEM_ID, "turn", turn));

export const setTurn = (turn: Partial<Turn>) => store({ ...START, ...turn, revision: currentTurn().revision + 1 });

/** Whether this user is shown time at all. */
export const showsTime = (): boolean => currentTurn().number > 0 || runningClocks().some(({ isKnown }) => isKnown);

export function registerTurn(redraw: () => void): void {
  function onChange() {
    const isDone = () => storedTurn().revision === currentTurn().revision;
    enqueue({ id: "turn", queues: ["turn"], isDone, run: () => store(currentTurn()) });
    redraw();
  }
  game.settings.register(SYSTEM_ID, "turn", { scope: "world", config: false, type: Object, default: {}, onChange });
}
