// A number of squares in a scene's own units, as in "7 metri".

import { type Scale, t } from "../../foundry";

/** The units that `Intl` can spell out, each with the ways in which a scene's settings name it. */
const UNIT_NAMES = {
  meter: /^(m|mt|metr[oi]|meters?|metres?)\.?$/i,
  kilometer: /^(km|chilometr[oi]|kilometers?|kilometres?)\.?$/i,
  foot: /^(ft|pied[ei]|foot|feet)\.?$/i,
  yard: /^(yd|iard[ae]|yards?)\.?$/i,
  mile: /^(mi|migli[oa]|miles?)\.?$/i,
};

export const squaresLabel = (squares: number): string =>
  t(squares === 1 ? "SID.Tracker.oneSquare" : "SID.Tracker.squares", { squares });

export function distanceLabel(squares: number, scale: Scale): string {
  const units = scale.units.trim();
  if (!units) return squaresLabel(squares);
  // Fractions are dropped, unless a square is so small that whole units would not tell two squares apart.
  const length = squares * scale.distance;
  const shown = scale.distance < 1 ? length : Math.floor(length);
  const [unit] = Object.entries(UNIT_NAMES).find(([, names]) => names.test(units)) ?? [];
  if (!unit) return `${shown.toLocaleString(game.i18n.lang)} ${units}`;
  return shown.toLocaleString(game.i18n.lang, { style: "unit", unit, unitDisplay: "long" });
}
