// The props of a ship's rooms.

import { oval, rect, repeated } from "../svg";
import { fill, flat, light, line, solid, standing } from "./prop";

export const lockers = standing(
  [1, 1],
  "frame",
  rect(12, 14, 76, 42, 2),
  fill("panel", rect(16, 18, 32, 28) + rect(52, 18, 32, 28)),
  line("dark", 2.5, "M22 26h20M22 33h20M58 26h20M58 33h20M50 16v38", 0.6),
  fill("amber", rect(38, 49, 7, 3) + rect(55, 49, 7, 3)),
);

export const terminal = standing(
  [1, 1],
  "frame",
  "M16 14h68v34l-10 14H26L16 48z",
  fill("shadow", rect(23, 20, 54, 24, 2)),
  line("screen", 2.5, "M28 34h10l4-9 6 14 4-7h20"),
  line("amber", 4, "M32 53h4M44 53h12M64 53h4"),
  light("screen", 50, 46, 52),
);

export const helm = standing(
  [3, 1],
  "frame",
  "M18 14h264v62l-26 6-18-24H62L44 82l-26-6z",
  fill("shadow", rect(56, 21, 52, 28, 2) + rect(116, 21, 68, 28, 2) + rect(192, 21, 52, 28, 2)),
  line("screen", 2.5, `M62 29h30M62 36h38M62 43h18${oval(150, 35, 10)}M150 35l7-7M124 35h10M166 35h10`),
  line("amber", 2.5, "M198 42l10-12 8 8 10-10 12 6M30 30v4M30 44v4M30 58v4M270 30v4M270 44v18"),
  solid("rust", rect(82, 63, 36, 30, 10) + rect(182, 63, 36, 30, 10)),
  line("metal", 6, "M82 88q18 12 36 0M182 88q18 12 36 0"),
  light("screen", 150, 44, 90),
);

export const chartTable = standing(
  [2, 2],
  "frame",
  "M76 40h56l36 36v56l-36 36H76l-36-36V76z",
  fill("shadow", oval(104, 104, 52)),
  line("screen", 2, `${oval(104, 104, 44)}${oval(104, 104, 26)}M104 56v96M56 104h96`, 0.6),
  fill("screen", "M104 104V60a44 44 0 0 1 36 19z", 0.35),
  fill("amber", oval(84, 122, 4) + oval(126, 90, 3)),
  light("screen", 104, 104, 96),
);

export const cot = standing(
  [1, 2],
  "metal",
  rect(18, 16, 64, 152, 9),
  fill("bone", rect(24, 22, 52, 140, 5)),
  solid("white", rect(30, 28, 40, 24, 9)),
  fill("teal", rect(24, 70, 52, 92, 4)),
  fill("white", rect(24, 64, 52, 12)),
  line("dark", 4, "M15 66v56M85 66v56"),
  line("white", 5, "M50 108v20M40 118h20", 0.6),
);

export const medicineChest = standing(
  [1, 1],
  "bone",
  rect(16, 14, 68, 50, 5),
  fill("rust", rect(44, 22, 12, 32) + rect(34, 32, 32, 12)),
  line("dark", 2, "M18 58h64", 0.4),
);

export const workbench = standing(
  [2, 1],
  "wood",
  rect(16, 14, 168, 58, 3),
  solid("metal", rect(26, 44, 30, 34, 2)),
  line("dark", 3, "M28 60h26M41 62v24M32 86h18"),
  line("metal", 5, "M72 28l30 26M112 26v30M124 26v22M66 30l8-8"),
  solid("amber", oval(158, 42, 16)),
  fill("dark", oval(158, 42, 6)),
);

export const toolCart = standing(
  [1, 1],
  "rust",
  rect(18, 18, 64, 48, 4),
  fill("dark", rect(24, 24, 52, 36), 0.6),
  line("metal", 4, "M32 32l16 20M56 30v22M66 30v16M28 36l8-7M30 73h40"),
);

export const reactor = standing(
  [2, 2],
  "dark",
  oval(104, 104, 84),
  line("amber", 7, "M50 50a76 76 0 0 1 36-20M122 30a76 76 0 0 1 36 20M178 86v36M158 158a76 76 0 0 1-108 0M30 86v36"),
  line("metal", 16, "M104 16v26"),
  solid("frame", oval(104, 104, 66)),
  line("metal", 10, "M104 46v116M46 104h116M63 63l82 82M145 63l-82 82"),
  solid("shadow", oval(104, 104, 40)),
  line("screen", 4, oval(104, 104, 29)),
  fill("flame", oval(104, 104, 16)),
  fill("white", oval(104, 104, 7)),
  light("flame", 104, 104, 100),
);

export const turbine = standing(
  [1, 1],
  "frame",
  rect(15, 15, 72, 72, 10),
  solid("shadow", oval(51, 51, 29)),
  fill("metal", "M51 51l-8-25h18zM51 51l25-8v18zM51 51l8 25H41zM51 51l-25 8V41z"),
  solid("flame", oval(51, 51, 7)),
);

export const pipes = standing(
  [2, 1],
  "panel",
  rect(14, 16, 172, 18, 8),
  solid("timber", rect(14, 38, 172, 14, 6)),
  line("white", 3, "M22 22h156M22 43h156", 0.3),
  solid("frame", rect(34, 13, 12, 43, 2) + rect(154, 13, 12, 43, 2)),
  solid("dark", oval(104, 42, 17)),
  line("lock", 4, `${oval(104, 42, 14)}M90 42h28M104 28v28`),
);

export const container = standing(
  [2, 1],
  "teal",
  rect(16, 16, 168, 72, 3),
  line(
    "dark",
    4,
    repeated(9, 16, (x) => `M${36 + x} 24v56`),
    0.4,
  ),
  fill("metal", rect(17, 17, 9, 70) + rect(174, 17, 9, 70)),
  fill("bone", rect(122, 40, 34, 22)),
  line("dark", 3, "M128 47h22M128 55h12"),
);

export const canisters = standing(
  [1, 1],
  "panel",
  oval(34, 34, 19) + oval(72, 36, 17),
  solid("timber", oval(48, 69, 18)),
  line("dark", 2.5, oval(34, 34, 12) + oval(72, 36, 10) + oval(48, 69, 11), 0.5),
  fill("dark", oval(38, 30, 3) + oval(70, 33, 3) + oval(52, 72, 3)),
);

export const stove = standing(
  [1, 1],
  "stone",
  rect(12, 14, 76, 58, 3),
  fill("shadow", oval(32, 38, 14) + oval(68, 38, 14)),
  line("flame", 3, oval(32, 38, 8)),
  solid("metal", oval(68, 38, 13)),
  fill("timber", oval(68, 38, 9)),
  line("dark", 4, "M72 50l6 24M26 64h.1M38 64h.1"),
);

export const gunRack = standing(
  [1, 1],
  "frame",
  rect(14, 14, 72, 72, 3),
  fill("shadow", rect(19, 19, 62, 62)),
  fill(
    "metal",
    repeated(3, 20, (x) => `M${27 + x} 23h4v18h3v10h5v6h-5l2 20h-10z`),
  ),
  line("rust", 3, "M20 36h60"),
);

export const spaceSuit = standing(
  [1, 1],
  "bone",
  rect(14, 30, 72, 30, 14) + rect(14, 46, 16, 30, 8) + rect(70, 46, 16, 30, 8),
  solid("frame", rect(30, 14, 40, 20, 3)),
  line("flame", 4, "M17 62h10M73 62h10"),
  solid("white", oval(50, 50, 20)),
  fill("shadow", "M33 52q17-8 34 0a17 17 0 0 1-34 0z"),
  line("screen", 2.5, "M40 57q2 5 7 6"),
);

export const hatch = flat(
  [2, 2],
  fill("shadow", oval(104, 104, 76)),
  line("amber", 6, oval(104, 104, 72), 0.7),
  solid("frame", oval(104, 104, 60)),
  line("dark", 3, "M104 44q30 30 0 60q-30 30 0 60M44 104q30-30 60 0q30 30 60 0"),
  solid("metal", oval(104, 104, 13)),
);

export const specimenTank = standing(
  [1, 1],
  "metal",
  oval(51, 51, 36),
  solid("teal", oval(51, 51, 28)),
  line("shadow", 7, "M42 44q14-12 18 4t-12 14", 0.8),
  line("white", 3, "M31 46q3-13 16-16", 0.7),
  light("screen", 51, 51, 56),
);

export const labBench = standing(
  [2, 1],
  "bone",
  rect(16, 14, 168, 56, 4),
  solid("frame", rect(28, 22, 28, 38, 4) + rect(128, 24, 46, 16, 2)),
  line("dark", 7, "M42 30v22"),
  solid("screen", oval(78, 34, 9) + oval(138, 32, 4) + oval(164, 32, 4)),
  solid("violet", oval(102, 46, 11) + oval(151, 32, 4)),
  solid("teal", oval(100, 85, 12)),
);

const leaves = (x: number, y: number) =>
  `M${x} ${y}q-20-2-18-18q18-2 18 18q2-20 18-18q2 18-18 18q20 2 18 18q-18 2-18-18q-2 20-18 18q-2-18 18-18z`;

export const planter = standing(
  [2, 1],
  "panel",
  rect(14, 16, 172, 64, 8),
  fill("soil", rect(21, 23, 158, 50, 4)),
  solid(
    "leaf",
    repeated(4, 38, (x) => leaves(43 + x, 48)),
  ),
  fill(
    "leafLight",
    repeated(4, 38, (x) => oval(43 + x, 48, 6)),
  ),
  fill("flame", oval(54, 58, 4) + oval(110, 38, 4) + oval(148, 58, 4)),
);

export const pottedPlant = standing(
  [1, 1],
  "panel",
  oval(50, 50, 30),
  fill("soil", oval(50, 50, 24)),
  solid(
    "leaf",
    "M50 50Q30 30 50 12Q70 30 50 50Q70 30 88 50Q70 70 50 50Q70 70 50 88Q30 70 50 50Q30 70 12 50Q30 30 50 50z",
  ),
  solid("leafLight", leaves(50, 50)),
);

export const cryoPod = standing(
  [1, 2],
  "metal",
  rect(16, 14, 68, 160, 30),
  solid("teal", rect(25, 24, 50, 118, 24)),
  fill("shadow", `${oval(50, 50, 10)}M35 68q15-8 30 0l-6 64H41z`, 0.45),
  line("white", 3, "M33 80V48q2-12 12-15", 0.7),
  line("amber", 5, "M41 157h18"),
  light("screen", 50, 76, 70),
);

export const coolantTank = standing(
  [1, 1],
  "frame",
  oval(51, 51, 34),
  line("screen", 4, oval(51, 51, 24), 0.8),
  line("white", 3, "M51 37v28M39 44l24 14M63 44 39 58"),
);

export const seats = standing(
  [2, 1],
  "frame",
  rect(22, 16, 156, 50, 8),
  solid(
    "teal",
    repeated(3, 49, (x) => rect(29 + x, 32, 44, 36, 7)),
  ),
  line("metal", 5, "M32 24h136"),
);

export const vent = flat(
  [1, 1],
  solid("shellEdge", rect(22, 22, 56, 56, 4)),
  line(
    "shadow",
    5,
    repeated(5, 9, (y) => `M31 ${32 + y}h38`),
  ),
);
