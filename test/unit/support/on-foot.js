// The rule of Places as it is written, with no index and no pruning. Tokens and dice are 1 × 1, and on the grid.

const cross = ([ax, ay], [bx, by]) => ax * by - ay * bx;
const minus = ([ax, ay], [bx, by]) => [ax - bx, ay - by];

function liesOn(point, from, to) {
  const [a, b] = [minus(from, point), minus(to, point)];
  return cross(a, b) === 0 && a[0] * b[0] + a[1] * b[1] <= 0;
}

function touches([x0, y0, x1, y1], p, q) {
  const [a, b] = [
    [x0, y0],
    [x1, y1],
  ];
  const splits = (from, to, one, other) =>
    cross(minus(to, from), minus(one, from)) * cross(minus(to, from), minus(other, from)) < 0;
  const meetsAtAnEnd = liesOn(p, a, b) || liesOn(q, a, b) || liesOn(a, p, q) || liesOn(b, p, q);
  return meetsAtAnEnd || (splits(a, b, p, q) && splits(p, q, a, b));
}

export const isOnWall = ({ x, y }, walls) => walls.some((wall) => touches(wall, [x, y], [x, y]));

/** The die nearest on foot to a centre. It walks out from the token, where the system walks out from the dice. */
export function nearestOnFoot({ x, y }, { walls, dice, size }) {
  const steps = new Map([[String([x, y]), { at: [x, y], count: 0 }]]);
  const furthest = Math.max(...dice.map(({ reach }) => reach));
  for (const { at, count } of steps.values()) {
    if (count >= furthest) break;
    for (const right of [-size, 0, size]) {
      for (const down of [-size, 0, size]) {
        const next = [at[0] + right, at[1] + down];
        if (steps.has(String(next)) || walls.some((wall) => touches(wall, at, next))) continue;
        steps.set(String(next), { at: next, count: count + 1 });
      }
    }
  }
  const onFoot = (die) => steps.get(String([die.x, die.y]))?.count ?? Infinity;
  const straight = (die) => (die.x - x) ** 2 + (die.y - y) ** 2;
  return dice
    .filter((die) => onFoot(die) <= die.reach)
    .sort((a, b) => onFoot(a) - onFoot(b) || straight(a) - straight(b))[0];
}
