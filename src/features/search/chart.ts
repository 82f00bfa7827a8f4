import { percent } from "../../foundry";
import { supplyOdds } from "../../rules";

export interface Series {
  label: string;
  die: number;
  shift: number;
  /** Whether this is the die that the Master is trying out, which is drawn dashed beside the area's own. */
  isTrial: boolean;
}

const NEARLY_SURE = 0.95;

/** A tidy number of searches, by which every series has almost surely run out. */
function horizonOf(series: Series[]): number {
  let searches = 10;
  while (series.some(({ die, shift }) => supplyOdds(die, shift).within(searches) < NEARLY_SURE)) searches += 10;
  return searches;
}

/** The chance of exhaustion against the number of searches, in a box of 100 by 100, and its value at `wanted`. */
export function exhaustionChart(series: Series[], wanted: number) {
  const horizon = horizonOf(series);
  const searches = Math.min(wanted, horizon);
  const x = (count: number) => ((100 * count) / horizon).toFixed(2);
  const curves = series.map((each) => {
    const odds = supplyOdds(each.die, each.shift);
    const point = (count: number) => `${x(count)},${(100 - 100 * odds.within(count)).toFixed(2)}`;
    const points = Array.from({ length: horizon + 1 }, (_, count) => point(count)).join(" ");
    return { ...each, points, mark: point(searches), mean: odds.mean, chance: percent(odds.within(searches)) };
  });
  return { curves, horizon, half: horizon / 2, searches, cursor: x(searches) };
}
