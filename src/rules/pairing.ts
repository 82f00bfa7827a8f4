/** Two distances that differ by less than this are a tie, so that rounding decides nothing. */
const TIE = 1e-6;

/**
 * Gives each attacker its nearest target or, in a tie, the least attacked one. Attackers with fewer nearest targets
 * choose first, so that the others can avoid theirs. `distances` has a list of `[target, distance]` for each attacker.
 */
export function pairUp<Target>(distances: [Target, number][][]): (Target | undefined)[] {
  const nearest = distances.map((targets, attacker) => {
    const least = Math.min(...targets.map(([, distance]) => distance));
    const tied = targets.filter(([, distance]) => distance <= least + TIE);
    return { attacker, targets: tied.map(([target]) => target) };
  });
  const chosen: (Target | undefined)[] = distances.map(() => undefined);
  const attacksOn = (target: Target) => chosen.filter((other) => other === target).length;
  const fewestChoicesFirst = nearest.toSorted((a, b) => a.targets.length - b.targets.length);
  for (const { attacker, targets } of fewestChoicesFirst) {
    const [leastAttacked] = targets.toSorted((a, b) => attacksOn(a) - attacksOn(b));
    chosen[attacker] = leastAttacked;
  }
  return chosen;
}
