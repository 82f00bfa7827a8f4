// The ship around a deck: stars, engines, fins and the plated hull.

import { between, type Box, type Random, seededRandom } from "../../../rules/deck";
import type { VisibleDeck } from "./grid";
import { hullOutline, type HullShape, hullShape, NOSE, type Section, SKIN } from "./hull-shape";
import { drawMachinery } from "./machinery";
import { INKS } from "./palette";
import { element, filled, glow, oval, pattern, polygon, rect, repeated, SQUARE, stroked } from "./svg";

const inks = INKS.ship;
const EDGE = { stroke: inks.shellEdge, "stroke-width": 6 };

const PLATING = pattern(
  "plating",
  600,
  400,
  filled(rect(0, 0, 250, 100) + rect(350, 200, 250, 100) + rect(100, 300, 150, 100), inks.white, { opacity: 0.025 }),
  filled(rect(250, 100, 200, 100) + rect(0, 200, 150, 100), inks.shadow, { opacity: 0.16 }),
  stroked("M0 0h600M0 100h600M0 200h600M0 300h600M0 400h600", inks.shellDeep, 4),
  stroked("M250 0v200M520 0v100M450 100v100M150 200v100M350 200v100M100 300v100M250 300v100", inks.shellDeep, 4),
  stroked("M20 20h.1M230 20h.1M20 80h.1M230 80h.1M370 220h.1M580 220h.1M370 280h.1M580 280h.1", inks.shellEdge, 6),
);

function stars({ width, height }: VisibleDeck, random: Random): string {
  const star = () => `M${between(random, 0, width * SQUARE)} ${between(random, 0, height * SQUARE)}h.1`;
  const faint = repeated(Math.round((width * height) / 3), 0, star);
  const bright = repeated(Math.round((width * height) / 20), 0, star);
  return stroked(faint, inks.white, 3, { opacity: 0.35 }) + stroked(bright, inks.white, 6, { opacity: 0.6 });
}

function engines({ from, half }: Section): string {
  const span = 2 * (half - SKIN);
  const count = Math.min(4, Math.max(1, Math.round(span / 380)));
  const radius = Math.round(Math.min(150, (span / count) * 0.36));
  const throat = Math.round(radius * 0.55);
  const mouth = from - 260;
  return repeated(count, span / count, (offset) => {
    const y = Math.round(offset + span / count / 2 - span / 2);
    const bell = `M${from} ${y - throat}H${mouth + 120}L${mouth} ${y - radius}v${2 * radius}L${mouth + 120} ${y + throat}H${from}z`;
    return [
      filled(oval(mouth, y, 135, radius * 1.3), "url(#exhaust)"),
      filled(bell, inks.shellRaised, EDGE),
      stroked(
        `M${mouth + 50} ${y - radius * 0.7}v${radius * 1.4}M${mouth + 120} ${y - throat}v${2 * throat}`,
        inks.shellDeep,
        8,
      ),
      stroked(`M${mouth} ${y - radius}v${2 * radius}`, inks.flame, 9),
    ].join("");
  });
}

/** What stands out of the upper side: a swept fin at the widest section, and a pod on each long stretch. */
function appendages({ sections, stern }: HullShape, beacon: string): string {
  const widest = sections.reduce((a, b) => (b.half > a.half ? b : a), stern);
  const root = Math.min(700, widest.to - widest.from);
  const tip = -widest.half - 200;
  const fin = `M${widest.from + 40} ${-widest.half}L${widest.from - 60} ${tip}h${root * 0.45}L${widest.from + root} ${-widest.half}z`;
  const ribs = repeated(
    3,
    root / 7,
    (x) => `M${Math.round(widest.from + 10 + x)} ${tip + 50}l${Math.round(50 + x / 2)} 110`,
  );
  const pods = sections.map((section) => {
    const start = section.from + (section === widest ? root + 150 : 100);
    const count = Math.max(0, Math.floor((section.to - start + 100) / 800));
    return repeated(count, 800, (offset) => pod(start + offset, -section.half));
  });
  return [
    ...pods,
    filled(fin, inks.shell, EDGE),
    stroked(ribs, inks.shellEdge, 6),
    filled(oval(widest.from - 60, tip, 12), beacon),
  ].join("");
}

const pod = (x: number, y: number) =>
  filled(`M${x} ${y}l50-70h420l50 70z`, inks.shell, EDGE) +
  stroked(`M${x + 100} ${y - 36}h320`, inks.frame, 10, { "stroke-dasharray": "36 22" });

function bowFittings({ to, half }: Section): string {
  const pane = (side: number) =>
    `M${to + NOSE * 0.7 - 36} ${Math.round(side * half * 0.56)}L${to + NOSE - 40} ${Math.round(side * half * 0.24)}`;
  const panes = `${pane(-1)}${pane(1)}M${to + NOSE - 36} ${Math.round(-half * 0.16)}V${Math.round(half * 0.16)}`;
  return [
    stroked(panes, inks.screen, 44, { opacity: 0.1 }),
    stroked(panes, inks.screen, 16, { opacity: 0.65 }),
    stroked(`M${to + NOSE} 0h110m-50-30v60`, inks.frame, 8),
    filled(oval(to + NOSE + 110, 0, 9), inks.amber),
  ].join("");
}

/** `floors` are all that the hull must enclose. */
export function drawHull(deck: VisibleDeck, floors: Box[]): string {
  const random = seededRandom(deck.seed);
  const shape = hullShape(floors);
  if (!shape) return "";
  const outline = polygon(hullOutline(shape).map(([x, y]) => [x, y + shape.keel]));
  const onKeel = (...parts: string[]) => element("g", { transform: `translate(0 ${shape.keel})` }, ...parts);
  const lowerSide = element("g", { transform: "scale(1 -1)" }, appendages(shape, inks.screen));
  return [
    element("defs", {}, PLATING, glow("exhaust", inks.flame, 0.6)),
    stars(deck, random),
    onKeel(engines(shape.stern), appendages(shape, inks.lock), lowerSide),
    filled(outline, inks.shell),
    filled(outline, "url(#plating)"),
    drawMachinery(deck, shape, random),
    stroked(outline, inks.shellEdge, 40),
    stroked(outline, inks.shellRaised, 28),
    stroked(outline, inks.shellDeep, 28, { "stroke-dasharray": "5 140", "stroke-linecap": "butt" }),
    onKeel(bowFittings(shape.bow)),
  ].join("");
}
