// The textures of floors. They are only light and shade, so any tint can lie under them.

import { filled, oval, pattern, rect, repeated, stroked } from "./svg";

const seams = (d: string, width = 3) => stroked(d, "#000", width, { opacity: 0.3 });
const glints = (d: string, width = 2) => stroked(d, "#fff", width, { opacity: 0.09 });
const lighter = (d: string) => filled(d, "#fff", { opacity: 0.05 });
const darker = (d: string) => filled(d, "#000", { opacity: 0.1 });

/** The same figure across and down a tile of 100. */
const tiled = (count: number, figure: (x: number, y: number) => string) =>
  repeated(count, 100 / count, (y) => repeated(count, 100 / count, (x) => figure(x, y)));

const RIVETS = "M11 11h.1M89 11h.1M11 89h.1M89 89h.1M111 11h.1M189 11h.1M111 189h.1M189 189h.1M11 111h.1M89 189h.1";

/** Each floor's tile, as its width, its height and its layers. */
const TILES = {
  plates: [
    200,
    200,
    lighter(rect(0, 0, 100, 100)),
    darker(rect(0, 100, 100, 100)),
    seams("M0 0h200v200H0zM100 0v200M0 100h100"),
    glints("M4 96V4h92M104 196V4h92M4 196v-92h92"),
    glints(RIVETS, 6),
  ],
  tiles: [
    100,
    100,
    lighter(tiled(2, (x, y) => rect(x + 4, y + 4, 42, 42, 4))),
    seams("M0 0h100v100H0zM50 0v100M0 50h100", 1.5),
  ],
  checks: [
    100,
    100,
    darker(rect(0, 0, 50, 50) + rect(50, 50, 50, 50)),
    lighter(rect(50, 0, 50, 50) + rect(0, 50, 50, 50)),
    seams("M0 0h100v100H0z", 1.5),
  ],
  tread: [
    100,
    100,
    glints(
      tiled(4, (x, y) => `M${x + 4} ${y + 10}l6-6M${x + 16} ${y + 16}l6 6`),
      3,
    ),
    seams(rect(0, 0, 100, 100)),
  ],
  grating: [
    100,
    100,
    seams(
      repeated(6, 14, (y) => `M14 ${15 + y}h28M58 ${15 + y}h28`),
      4,
    ),
    seams(rect(0, 0, 100, 100)),
    glints("M4 96V4h92"),
  ],
  hexagons: [100, 58, lighter("M17 0h33l17 29-17 29H17L0 29z"), seams("M17 0h33l17 29-17 29H17L0 29zM67 29h33", 2)],
  flagstones: [
    200,
    200,
    lighter(rect(0, 0, 80, 50) + rect(110, 50, 90, 50) + rect(60, 100, 70, 60)),
    darker(rect(140, 0, 60, 50) + rect(0, 100, 60, 60) + rect(100, 160, 100, 40)),
    seams(
      "M0 0h200M0 50h200M0 100h200M0 160h200M0 200h200M80 0v50M140 0v50M40 50v50M110 50v50M60 100v60M130 100v60M190 100v60M20 160v40M100 160v40",
    ),
    glints("M4 4h72M84 4h52M44 54h62M114 54h82M64 104h62M134 104h52M24 164h72"),
  ],
  cobbles: [
    100,
    100,
    lighter(rect(2, 2, 40, 29, 10) + rect(56, 36, 42, 28, 10) + rect(34, 69, 34, 29, 10)),
    seams(rect(2, 2, 40, 29, 10) + rect(45, 2, 26, 29, 10) + rect(74, 2, 24, 29, 10), 2),
    seams(rect(2, 36, 22, 28, 9) + rect(27, 35, 26, 30, 10) + rect(56, 36, 42, 28, 10), 2),
    seams(rect(2, 68, 29, 30, 10) + rect(34, 69, 34, 29, 10) + rect(71, 68, 27, 30, 10), 2),
  ],
  planks: [
    200,
    100,
    lighter(rect(0, 25, 130, 25) + rect(90, 75, 110, 25)),
    darker(rect(40, 0, 160, 25) + rect(0, 50, 170, 25)),
    seams(`${repeated(5, 25, (y) => `M0 ${y}h200`)}M40 0v25M130 25v25M170 50v25M90 75v25`, 2),
    glints("M60 12h60M20 38h50M90 62h60M120 88h50", 1.5),
  ],
  earth: [
    300,
    200,
    darker("M20 50q30-40 80-24t20 50-70 20-30-46zM170 140q40-34 90-10t-10 54-80-44z"),
    lighter("M160 40q50-30 100 0t-20 46-80-46zM30 150q40-26 84 0t-30 36-54-36z"),
    glints("M30 110h3M140 20h2M150 110h4M280 100h2M128 184h3M220 56h2M70 60h3", 8),
    seams("M44 118h1M200 104h2M270 20h1M10 180h2M110 120h1M230 160h2", 5),
  ],
  grass: [
    200,
    200,
    darker("M14 50q20-40 64-24t8 48-72-24z"),
    lighter("M100 140q30-40 76-16t-4 56-72-40z"),
    glints("M30 120l-4-12m8 12 2-16m3 16 6-10M140 50l-4-12m8 12 2-16m3 16 6-10M70 180l-3-12m8 12 4-12", 3),
    seams("M100 96l-4-12m8 12 2-14M170 100l-3-10m7 10 4-12M56 44l-3-10m7 10 4-12M150 166l-3-10m7 10 4-12", 2),
    lighter(oval(120, 20, 4) + oval(20, 170, 5)),
  ],
} satisfies Record<string, [number, number, ...string[]]>;

export type Floor = keyof typeof TILES;

/** The pattern's id is the floor's name. */
export function floorPattern(floor: Floor): string {
  const [width, height, ...layers] = TILES[floor];
  return pattern(floor, width, height, ...layers);
}
