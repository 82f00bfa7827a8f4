// The rule of Places as it is written, with no index and no pruning. Dice are 1 × 1, and all is on the grid.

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

/** The die nearest on foot to a token. It walks out from the token, where the system walks out from the dice. */
export function nearestOnFoot({ x, y, width = 1, height = 1 }, { walls, dice, size }) {
  const squares = Array.from({ length: width * height }, (_, index) => [
    x + ((index % width) - (width - 1) / 2) * size,
    y + (Math.floor(index / width) - (height - 1) / 2) * size,
  ]);
  const steps = new Map(squares.map((at) => [String(at), { at, count: 0 }]));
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
  const straight = (die) => Math.min(...squares.map((at) => (die.x - at[0]) ** 2 + (die.y - at[1]) ** 2));
  return dice
    .filter((die) => onFoot(die) <= die.reach)
    .sort((a, b) => onFoot(a) - onFoot(b) || straight(a) - straight(b))[0];
}

/** Gives the steps from one square's centre to any other, on a floor of `side` × `side` squares. */
export function stepsOnFoot({ x, y }, { walls, size, side }) {
  const isOnFloor = (point) => point.every((pixels) => pixels > 0 && pixels < side * size);
  const steps = new Map([[String([x, y]), { at: [x, y], count: 0 }]]);
  for (const { at, count } of steps.values()) {
    for (const right of [-size, 0, size]) {
      for (const down of [-size, 0, size]) {
        const next = [at[0] + right, at[1] + down];
        if (!isOnFloor(next) || steps.has(String(next)) || walls.some((wall) => touches(wall, at, next))) continue;
        steps.set(String(next), { at: next, count: count + 1 });
      }
    }
  }
  return (to) => steps.get(String([to.x, to.y]))?.count ?? Infinity;
}
