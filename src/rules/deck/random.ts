/** Gives numbers from 0 up to 1, as `Math.random` does. */
export type Random = () => number;

/** The same seed always gives the same numbers. This is the Mulberry32 generator. */
export function seededRandom(seed: number): Random {
  let state = seed | 0;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** A whole number from `least` to `most`, both included. */
export const between = (random: Random, least: number, most: number): number =>
  least + Math.floor(random() * (most - least + 1));

export function shuffled<T>(random: Random, list: readonly T[]): T[] {
  const drawn = list.map((entry) => ({ entry, lot: random() }));
  return drawn.sort((a, b) => a.lot - b.lot).map(({ entry }) => entry);
}
