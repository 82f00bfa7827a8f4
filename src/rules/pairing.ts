/** Distances that differ by less are a tie, whatever the rounding. */
const TIE = 1e-6;

/**
 * Gives each attacker its nearest target or, in a tie, the least attacked. Those with fewer to choose from go first,
 * so that the others count them. `distances` has a list of `[target, distance]` for each attacker.
 */
export function pairUp<Target>(distances: [Target, number][][]): (Target | undefined)[] {
  const nearest = distances.map((targets, attacker) => {
    const least = Math.min(...targets.map(([, distance]) => distance));
    return { attacker, targets: targets.filter(([, distance]) => distance <= least + TIE).map(([target]) => target) };
  });
  const chosen: (Target | undefined)[] = distances.map(() => undefined);
  const attacksOn = (target: Target) => chosen.filter((other) => other === target).length;
  for (const { attacker, targets } of nearest.sort((a, b) => a.targets.length - b.targets.length))
    chosen[attacker] = targets.sort((a, b) => attacksOn(a) - attacksOn(b))[0];
  return chosen;
}
