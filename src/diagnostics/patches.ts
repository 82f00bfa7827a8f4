// What the self-check changes in this tab for a moment. Each change comes with the function that undoes it.

import { diceSoNice, valueAt } from "../foundry";

export type Restore = () => void;
type Replacement = (callOriginal: (...args: unknown[]) => unknown, ...args: unknown[]) => unknown;

/** Replaces a method. An inherited one is inherited again afterwards. */
function replaceMethod(holder: object, name: string, replacement: Replacement): Restore {
  const own = Object.getOwnPropertyDescriptor(holder, name);
  const original = valueAt(holder, name);
  if (typeof original !== "function") throw new Error(`${name} is not a function`);
  const value = function (this: unknown, ...args: unknown[]) {
    return replacement((...passed) => Reflect.apply(original, this, passed), ...args);
  };
  Object.defineProperty(holder, name, { value, configurable: true, writable: true });
  return () => {
    if (own) Object.defineProperty(holder, name, own);
    else Reflect.deleteProperty(holder, name);
  };
}

/** Runs an action, then restores a patch, even if the action throws at once. */
const during = <T>(restore: Restore, action: () => Promise<T>) =>
  new Promise<T>((resolve) => resolve(action())).finally(restore);

/**
 * Feeds Foundry's dice these numbers, with no prompt for real dice. A command rolls before its first write, and the
 * dice are random again after the last number, so no one else's roll can take one.
 */
function withUniforms<T>(numbers: number[], action: () => Promise<T>): Promise<T> {
  const restore = (): void => restores.splice(0).forEach((undo) => undo());
  const restores = [
    replaceMethod(CONFIG.Dice, "randomUniform", () => {
      if (numbers.length === 1) restore();
      return numbers.shift();
    }),
    replaceMethod(foundry.dice.Roll.prototype, "evaluate", (evaluate, options) =>
      evaluate(Object.assign({}, options, { allowInteractive: false })),
    ),
  ];
  return during(restore, action);
}

export async function withDice<T>(rolls: [face: number, faces: number][], action: () => Promise<T>): Promise<T> {
  // Sources disagree on whether Foundry maps a low random number to a low face, so one roll finds out.
  const trial = await withUniforms([0.01], () => new foundry.dice.Roll("1d20").evaluate());
  const isReversed = trial.total > 10;
  const numbers = rolls.map(([face, faces]) => (face - 0.5) / faces).map((share) => (isReversed ? 1 - share : share));
  return withUniforms(numbers, action);
}

/** Silences notifications during a step that is meant to be refused. */
export function withoutNotice(level: "info" | "warn" | "error", action: () => Promise<unknown>): Promise<unknown> {
  const restore = replaceMethod(ui.notifications, level, () => undefined);
  return during(restore, action);
}

/** Silences the sound of dice, since a run makes dozens of rolls in a few seconds. */
export function muteDice(): Restore {
  const unlessDice: Replacement = (play, sound, ...rest) =>
    valueAt(Object.assign({}, sound), "src") === CONFIG.sounds.dice ? undefined : play(sound, ...rest);
  return replaceMethod(foundry.audio.AudioHelper, "play", unlessDice);
}

/** Keeps Dice So Nice from animating a run's rolls, which would take minutes. Other rolls are still shown. */
export function skipAnimations(isOurs: (roll: unknown) => boolean): Restore {
  const module = diceSoNice();
  if (!module) return () => undefined;
  const unlessOurs: Replacement = (show, roll, ...rest) =>
    isOurs(roll) ? Promise.resolve(false) : show(roll, ...rest);
  return replaceMethod(module, "showForRoll", unlessOurs);
}
