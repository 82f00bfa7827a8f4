// The props of a fantasy place.

import { oval, rect, repeated } from "../svg";
import { fill, flat, light, line, solid, standing } from "./prop";

const flames = (x: number, y: number) => [
  fill("flame", `M${x - 15} ${y + 6}l4-14 6 3 5-13 7 12 7-2 1 15-14 9z`),
  fill("white", `M${x - 6} ${y + 5}l6-11 6 11-6 4z`, 0.85),
  light("flame", x, y, 84),
];

export const barrels = standing(
  [1, 1],
  "wood",
  oval(38, 38, 23) + oval(69, 69, 19),
  solid("timber", oval(38, 38, 17) + oval(69, 69, 13)),
  line("dark", 2, "M32 23v30M44 23v30M58 64h22M58 74h22", 0.5),
);

export const brazier = standing(
  [1, 1],
  "dark",
  oval(50, 50, 25),
  line("stone", 5, `${oval(50, 50, 22)}M30 30l4 4M70 30l-4 4M30 70l4-4M70 70l-4-4`),
  ...flames(50, 51),
);

export const rubble = standing(
  [1, 1],
  "stone",
  "M16 24l24-9 16 14-6 24-26 4-9-14zM60 44l16-6 10 14-9 14-16-5zM32 68l12-4 7 10-12 8zM68 20l10 2-2 10-10-2z",
  fill("white", "M16 24l24-9 4 16-20 10zM60 44l16-6-3 13z", 0.18),
  fill("shadow", "M56 29l-6 24-26 4 18-14z", 0.3),
);

export const cauldron = standing(
  [1, 1],
  "dark",
  oval(51, 51, 34),
  line("stone", 5, `${oval(51, 51, 29)}M16 44v14M86 44v14`),
  fill("violet", oval(51, 51, 24)),
  line("white", 2, oval(43, 45, 6) + oval(60, 56, 4) + oval(48, 62, 2), 0.7),
  light("screen", 51, 51, 56),
);

export const alchemyBench = standing(
  [2, 1],
  "panel",
  rect(16, 16, 168, 56, 3),
  line("metal", 3, "M44 42q22-26 42 0t26 6"),
  solid("screen", oval(42, 44, 15)),
  solid("rust", oval(84, 48, 10)),
  solid("leafLight", oval(112, 38, 8)),
  fill("white", oval(42, 44, 5) + oval(84, 48, 3)),
  solid("white", "M130 30l21 3 21-3v30l-21 3-21-3zM151 33v30"),
  line("dark", 1.5, "M135 40h11M135 47h11M156 40h11M156 47h11", 0.6),
);

export const tree = standing(
  [2, 2],
  "leafDark",
  "M100 22q30-14 48 14q34 6 30 42q20 30-4 54q-2 38-40 38q-26 22-54 4q-40 2-44-34q-26-24-10-54q-2-38 34-44q14-24 40-20z",
  fill("leaf", "M92 38q28-10 42 12q28 10 18 40q6 32-26 40q-22 22-46 4q-36-2-32-34q-12-34 18-44q8-18 26-18z"),
  fill("leafLight", oval(84, 70, 18, 15) + oval(112, 66, 12, 10) + oval(72, 98, 11, 9), 0.55),
  line("shadow", 3, "M132 146q14-2 18-16M84 152q12 8 24 0M156 104q8-8 6-18M100 108q14 2 20-10", 0.35),
);

export const bush = standing(
  [1, 1],
  "leafDark",
  "M48 16q20-6 26 12q18 10 10 28q2 22-20 24q-16 14-30-2q-22-4-17-26q-6-22 14-26q6-12 17-10z",
  fill("leaf", oval(44, 42, 19, 17) + oval(62, 56, 13, 11)),
  fill("leafLight", oval(40, 37, 8, 7), 0.6),
  fill("flame", oval(60, 36, 3) + oval(36, 62, 3) + oval(66, 62, 3)),
);

export const furnace = standing(
  [2, 1],
  "stone",
  "M24 12h152v52l-22 24H46L24 64z",
  line("dark", 2, "M24 38h22M154 38h22M38 78l16-12M162 78l-16-12M80 72v16M120 72v16"),
  fill("shadow", rect(46, 22, 108, 50, 14)),
  fill("rust", oval(100, 50, 44, 16)),
  ...flames(84, 48),
  ...flames(118, 50),
);

export const anvil = standing(
  [1, 1],
  "wood",
  oval(52, 52, 29),
  solid("metal", "M12 52q14-13 30-13h42v26H42q-16 0-30-13z"),
  fill("white", rect(44, 42, 37, 7), 0.4),
  line("timber", 4, "M56 56l14 30"),
  line("dark", 9, "M50 58l12-6"),
);

export const counter = standing(
  [3, 1],
  "panel",
  "M22 14h30v36h226v30H22z",
  line("dark", 2, "M30 65h240", 0.3),
  solid("timber", oval(84, 29, 16) + oval(120, 29, 16) + oval(250, 29, 16)),
  solid("metal", oval(96, 64, 7) + oval(170, 66, 7) + oval(228, 62, 7)),
  fill("amber", oval(96, 64, 4) + oval(170, 66, 4) + oval(228, 62, 4)),
  solid(
    "rust",
    repeated(3, 66, (x) => oval(96 + x, 90, 9)),
  ),
);

export const altar = standing(
  [2, 1],
  "stone",
  rect(14, 12, 172, 80, 4),
  solid("bone", rect(34, 20, 132, 52, 3)),
  fill("rust", rect(78, 20, 44, 66)),
  line("amber", 3, `${oval(100, 46, 10)}M100 29v34M83 46h34M80 82h40`),
  solid("amber", oval(54, 44, 7) + oval(146, 44, 7)),
  light("flame", 54, 44, 56),
  light("flame", 146, 44, 56),
);

export const column = standing(
  [1, 1],
  "stone",
  rect(18, 18, 64, 64, 3),
  solid("wallTop", oval(50, 50, 26)),
  line("dark", 2, oval(50, 50, 18), 0.35),
  fill("shadow", "M70 33a26 26 0 0 1-37 37q34-2 37-37z", 0.3),
);

export const bookcase = standing(
  [1, 1],
  "frame",
  rect(6, 14, 88, 44, 2),
  fill("shadow", rect(11, 18, 78, 35)),
  fill("rust", rect(13, 19, 9, 30) + rect(47, 19, 7, 26) + rect(79, 19, 8, 31)),
  fill("teal", rect(23, 19, 7, 25) + rect(55, 19, 11, 31)),
  fill("bone", rect(31, 19, 6, 29) + rect(73, 19, 5, 24)),
  fill("timber", rect(38, 19, 8, 32) + rect(67, 19, 5, 28)),
);

export const desk = standing(
  [2, 1],
  "panel",
  rect(30, 16, 140, 52, 3),
  solid("white", "M74 26l26 4 26-4v32l-26 4-26-4zM100 30v32"),
  line("dark", 1.5, "M80 37h14M80 44h14M80 51h14M106 37h14M106 44h14", 0.6),
  solid("rust", rect(38, 26, 22, 30, 2) + rect(84, 72, 32, 22, 7)),
  solid("amber", oval(150, 36, 6)),
  light("flame", 150, 36, 60),
);

export const stall = standing(
  [2, 1],
  "panel",
  rect(20, 14, 160, 76, 3),
  solid("leafLight", oval(44, 74, 10) + oval(156, 74, 10)),
  solid("amber", oval(72, 75, 10) + oval(128, 75, 10)),
  solid("violet", oval(100, 74, 10)),
  solid("bone", `M184 12H16v44${"q12 14 24 0".repeat(7)}z`),
  fill(
    "rust",
    repeated(4, 48, (x) => `M${16 + x} 12v44q12 14 24 0V12z`),
  ),
  fill("shadow", rect(16, 12, 168, 16), 0.2),
);

export const crystals = standing(
  [1, 1],
  "violet",
  "M46 56 20 42l-4-18 18 4zM50 54l-4-28 12-14 8 18zM52 58l22-18 14 4-8 14zM48 58l16 14-2 14-14-8zM46 56 32 76l-14-2 6-12z",
  fill("white", "M46 56 16 24l18 4zM50 54l8-42 8 18zM52 58l36-14-14-4z", 0.45),
  light("screen", 50, 52, 60),
);

export const stalagmites = standing(
  [1, 1],
  "shellEdge",
  "M18 36l14-18 22 2 10 20-12 20-24-2zM54 68l10-14 18 4 4 18-16 10z",
  fill("stone", "M18 36l14-18 22 2-14 18zM54 68l10-14 18 4-13 11z"),
  fill("bone", oval(40, 38, 4) + oval(69, 69, 3), 0.7),
);

export const pool = flat(
  [2, 2],
  fill("soil", "M24 84q4-56 66-58q50-10 78 30q26 44-4 86q-30 44-82 32q-62-18-58-90z", 0.8),
  fill("water", "M36 86q4-46 56-48q44-8 66 24q22 38-4 72q-26 38-68 28q-52-16-50-76z"),
  line("screen", 2, oval(112, 104, 26, 16) + oval(112, 104, 11, 6), 0.35),
  solid("leaf", "M70 78l12-6a13 13 0 1 0 1 10zM92 140l10-5a10 10 0 1 0 0 9z"),
);

export const reeds = flat(
  [1, 1],
  fill("water", "M14 56q4-30 38-28q36 2 34 30q-6 28-40 26q-32-4-32-28z"),
  line("leafLight", 3, "M40 66 26 28M44 66V20M48 66l14-38M64 72l14-26M62 72l-2-18"),
  line("wood", 7, "M26 28l3 9M44 20v10M62 28l-3 9"),
);

export const sarcophagus = standing(
  [1, 2],
  "stone",
  "M32 16h36l17 38-12 118H27L15 54z",
  line("white", 2, "M36 24h28l13 31-11 109H34L23 55z", 0.3),
  solid("wallTop", `${oval(50, 48, 11)}M34 66q16-8 32 0l-7 88H41z`),
  line("dark", 2.5, "M50 76v62M41 88h18M76 110l-12 8 3 10", 0.6),
);

export const tent = standing(
  [2, 2],
  "timber",
  "M44 26h116l6 134-64 14-64-14z",
  fill("shadow", "M102 26h58l6 134-64 14z", 0.35),
  fill("shadow", "M80 168l22-34 22 34-22 6z"),
  line("bone", 2.5, "M102 18v116M44 30 22 20M160 30l22-10M38 158l-18 16M166 158l18 16M41 94H20M163 94h21"),
);

export const campfire = flat(
  [1, 1],
  fill("shadow", oval(50, 50, 30), 0.7),
  line("stone", 13, "M50 20h2M72 28l1 2M80 50v2M72 72l-2 1M50 80h-2M28 72l-1-2M20 50v-2M28 28l2-1"),
  line("wood", 7, "M34 36l32 28M66 36 34 64"),
  ...flames(50, 50),
);

export const shields = standing(
  [1, 1],
  "rust",
  oval(38, 38, 22),
  solid("teal", "M52 40h34v22q-2 18-17 26q-15-8-17-26z"),
  line("amber", 3, "M69 44v38M56 57h26"),
  line("metal", 3, oval(38, 38, 18) + oval(38, 38, 3)),
);
