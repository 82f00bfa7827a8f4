import { listen } from "./hooks";
import { findOnPages, mainPage } from "./pages";

interface DiceSoNice {
  showForRoll(
    ...args: [roll: Roll, user: unknown, sync: boolean, whisper: null, blind: boolean, id: unknown, speaker: object]
  ): Promise<unknown>;
}

export interface Interception {
  willTrigger3DRoll: boolean;
}

/** What became of a message's dice on this screen. */
export type Throw = "awaited" | "notAwaited" | "notShown";

/** A long queue of dice, or a failed animation, must not hold the game up. */
const LONGEST_THROW_MS = 6000;

// The module adds itself to `game`, and the types do not know it.
export const diceSoNice = () => (game as unknown as { dice3d?: DiceSoNice }).dice3d;

/** We show our dice ourselves: the module cannot know who may see a figure, nor that a hidden reply is on a card. */
export function skipAutomaticDice(isOurs: (messageId: string) => boolean): void {
  const skip = (id: string, interception: Interception) => {
    if (isOurs(id)) interception.willTrigger3DRoll = false;
  };
  // Its version 6 asks with the first, and its version 5 with the second.
  listen({ diceSoNiceMessagePreProcess: skip, diceSoNiceMessageProcessed: skip });
}

/**
 * Shows a message's dice on this screen alone, and returns nothing when there is nothing to wait for. They never land
 * in a tab that is out of sight. By the speaker, the module hides an NPC's dice and finds an actor's own.
 */
export function showDice({ id, rolls, author }: ChatMessage.Implementation, speaker: object) {
  const module = diceSoNice();
  if (!module || !rolls.length || mainPage().hidden) return undefined;
  const shown = rolls.map(async (roll) => module.showForRoll(roll, author, false, null, false, id, speaker));
  const overdue = new Promise<Throw>((resolve) => {
    const signal = AbortSignal.timeout(LONGEST_THROW_MS);
    signal.addEventListener("abort", () => resolve("awaited"));
    mainPage().addEventListener("visibilitychange", () => resolve("awaited"), { signal });
  });
  return Promise.race([Promise.allSettled(shown).then(throwOf), overdue]);
}

/** The module answers true once dice have landed, false if it shows none, and nothing if set not to be waited for. */
function throwOf(results: PromiseSettledResult<unknown>[]): Throw {
  const answers = results.map((result) => result.status === "fulfilled" && result.value);
  if (answers.includes(true)) return "awaited";
  return answers.includes(undefined) ? "notAwaited" : "notShown";
}

/** A new message floats for a few seconds, which its dice use up. The module renews its own messages in this way. */
export function floatAgain(message: ChatMessage.Implementation): void {
  const id = message.id ?? "";
  if (!message.visible || !game.messages.has(id)) return;
  for (const spent of findOnPages(`#chat-notifications [data-message-id="${id}"]`)) spent.remove();
  // The types lack this method, which Draw Steel and the module both call.
  const log = ui.chat as unknown as { notify(message: ChatMessage, options: { newMessage: boolean }): void };
  log.notify(message, { newMessage: true });
}
