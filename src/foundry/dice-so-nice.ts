interface DiceSoNice {
  showForRoll(roll: Roll, user: unknown, synchronize: boolean): Promise<unknown>;
}

/** An animation in a background tab never ends. */
const LONGEST_THROW_MS = 6000;

// The module adds itself to `game`, and the types do not know it.
const diceSoNice = () => (game as unknown as { dice3d?: DiceSoNice }).dice3d;

/** We show our dice ourselves: the module cannot know who may see a figure, nor that a hidden reply is on a card. */
export const SKIP_AUTOMATIC_DICE = { "dice-so-nice": { skip: true } };

/** Shows dice on this screen alone. Returns nothing when there is nothing to wait for. */
export function showDice(rolls: Roll[], user: unknown): Promise<unknown> | undefined {
  const module = diceSoNice();
  if (!module || !rolls.length) return undefined;
  const shown = Promise.allSettled(rolls.map(async (roll) => module.showForRoll(roll, user, false)));
  return Promise.race([shown, new Promise((resolve) => setTimeout(resolve, LONGEST_THROW_MS))]);
}
