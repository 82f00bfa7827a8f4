// Where time stands. It is a world setting, so clearing the log changes nothing.

import { redrawWatchers } from "../../applications/shared";
import { runningClocks } from "../../data";
import { answered, SYSTEM_ID } from "../../foundry";
import { enqueue } from "../../referee";

/** The name of the setting and of the referee's queue, which whatever shows the turn watches. */
export const TURN = "turn";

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

const storedTurn = (): Turn => ({ ...START, ...game.settings.get(SYSTEM_ID, TURN) });

let newest = START;

/** A replaced referee's write can land late, and does not turn time back. Emptying the setting does. */
export function currentTurn(): Turn {
  const stored = storedTurn();
  if (!stored.revision || stored.revision >= newest.revision) newest = stored;
  return newest;
}

const store = (turn: Turn) => answered(game.settings.set(SYSTEM_ID, TURN, turn));

export const setTurn = (turn: Partial<Turn>) => store({ ...START, ...turn, revision: currentTurn().revision + 1 });

/** Whether this user is shown time at all. */
export const showsTime = (): boolean => currentTurn().number > 0 || runningClocks().some(({ isKnown }) => isKnown);

export function registerTurn(): void {
  function onChange() {
    const isDone = () => storedTurn().revision === currentTurn().revision;
    enqueue({ id: TURN, queues: [TURN], isDone, run: () => store(currentTurn()) });
    redrawWatchers(TURN);
  }
  game.settings.register(SYSTEM_ID, TURN, { scope: "world", config: false, type: Object, default: {}, onChange });
}
