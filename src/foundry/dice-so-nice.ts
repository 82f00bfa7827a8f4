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

/**
 * Stops the module from animating our messages by itself. It cannot know who may see a figure, nor that a hidden reply
 * is shown on a card, so we call `showDice` instead.
 */
export function skipAutomaticDice(isOurs: (messageId: string) => boolean): void {
  const skip = (id: string, interception: Interception) => {
    if (isOurs(id)) interception.willTrigger3DRoll = false;
  };
  // Version 6 of the module calls the first hook, and version 5 the second.
  listen({ diceSoNiceMessagePreProcess: skip, diceSoNiceMessageProcessed: skip });
}

/**
 * Shows a message's dice on this screen alone. Returns nothing when there is nothing to wait for, as in a hidden tab,
 * where dice never land. The module uses `speaker` to hide an NPC's dice and to find an actor's own.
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

/** Shows a message's notification again, since its dice outlast the first one. The module does so for its own. */
export function floatAgain(message: ChatMessage.Implementation): void {
  const id = message.id ?? "";
  if (!message.visible || !game.messages.has(id)) return;
  for (const spent of findOnPages(`#chat-notifications [data-message-id="${id}"]`)) spent.remove();
  // The types lack this method, which Draw Steel and the module both call.
  const log = ui.chat as unknown as { notify(message: ChatMessage, options: { newMessage: boolean }): void };
  log.notify(message, { newMessage: true });
}
