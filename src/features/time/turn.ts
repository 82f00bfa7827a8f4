// Where time stands. It is a world setting, so clearing the log changes nothing.

import { redrawWatchers } from "../../ui";
import { runningClocks } from "../../data";
import { answered, SYSTEM_ID } from "../../foundry";
import { write } from "../../referee";
import type { RefusalCode } from "../../rules";

/** The name of the setting and of the referee's queue, which whatever shows the turn watches. */
export const TURN = "turn";

export type Turn = {
  /** How many turns have passed. */
  number: number;
  /** The id of the card that passed the latest turn. */
  card: string;
  /** The id of the request that wrote this setting: a turn's card, or an undo. */
  by: string;
  /** Counts every write, undos included. Of the cards that pass from one revision, only the first takes effect. */
  revision: number;
  /** The revision from which noise counts. A turn moves it up to its own, and an undo moves it back. */
  noiseSince: number;
};

const START: Turn = { number: 0, card: "", by: "", revision: 0, noiseSince: 0 };

export const currentTurn = (): Turn => ({ ...START, ...game.settings.get(SYSTEM_ID, TURN) });

/** The writer stores where time stands. It resolves to the reason, if a module prevented that. */
export async function setTurn(turn: Omit<Turn, "revision">): Promise<RefusalCode | undefined> {
  const next = { ...turn, revision: currentTurn().revision + 1 };
  const error = await write(() => game.settings.set(SYSTEM_ID, TURN, next));
  if (currentTurn().by === turn.by) return undefined;
  return error ?? "failed";
}

/** The Master starts counting turns anew. The fresh id clears the marks of who has acted, and noise starts from 0. */
export async function resetTurn(): Promise<void> {
  const revision = currentTurn().revision + 1;
  const next = { ...START, card: foundry.utils.randomID(), revision, noiseSince: revision };
  await answered(game.settings.set(SYSTEM_ID, TURN, next));
}

/** Whether the Master has passed time or started a clock, even a secret one. */
export const isTimeRunning = (): boolean => currentTurn().number > 0 || runningClocks().length > 0;

/** Whether this user is shown time at all. */
export const showsTime = (): boolean => currentTurn().number > 0 || runningClocks().some(({ isKnown }) => isKnown);

export function registerTurn(): void {
  const onChange = () => redrawWatchers(TURN);
  game.settings.register(SYSTEM_ID, TURN, { scope: "world", config: false, type: Object, default: {}, onChange });
}
