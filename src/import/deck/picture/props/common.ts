// Props that suit both a ship and a dungeon.

import { oval, rect, repeated } from "../svg";
import { fill, flat, line, solid, standing } from "./prop";

export const crate = standing(
  [1, 1],
  "wood",
  rect(18, 18, 66, 66, 3),
  line("dark", 2, "M40 24v54M62 24v54", 0.5),
  line("timber", 6, `${rect(24, 24, 54, 54)}M24 24l54 54`),
);

export const cratePile = standing(
  [2, 1],
  "wood",
  `${rect(16, 16, 74, 74, 3)}M100 26l62-8 8 62-62 8z`,
  line("timber", 6, `${rect(22, 22, 62, 62)}M22 22l62 62M84 22 22 84M107 31l50-6 6 50-50 6z`),
  solid("panel", "M134 30l46 10-10 46-46-10z"),
  line("dark", 3, "M149 34l-10 45M165 37l-10 45", 0.5),
);

export const bed = standing(
  [1, 2],
  "frame",
  rect(16, 16, 68, 150, 7),
  fill("bone", rect(22, 22, 56, 138, 4)),
  solid("white", rect(29, 27, 42, 25, 9)),
  fill("rust", "M22 72l56-8v96H22z"),
  fill("white", "M22 64l56-6v14l-56 10z"),
  line("dark", 2.5, "M34 98q16 10 32 4M30 126q20 12 36 8", 0.3),
);

export const chest = standing(
  [1, 1],
  "panel",
  rect(17, 18, 66, 44, 6),
  fill("white", rect(20, 30, 60, 10), 0.14),
  line("dark", 5, "M31 20v40M69 20v40", 0.7),
  solid("amber", rect(43, 54, 14, 13, 2)),
);

export const longTable = standing(
  [2, 1],
  "panel",
  rect(20, 34, 160, 44, 6),
  solid(
    "rust",
    repeated(3, 50, (x) => rect(35 + x, 16, 30, 14, 5) + rect(35 + x, 82, 30, 14, 5)),
  ),
  solid("white", oval(50, 52, 10) + oval(102, 60, 10) + oval(150, 52, 10)),
  fill("timber", oval(50, 52, 5) + oval(102, 60, 5) + oval(76, 46, 4) + oval(128, 66, 4)),
);

export const roundTable = standing(
  [2, 2],
  "panel",
  oval(104, 104, 48),
  solid("rust", oval(104, 38, 15) + oval(170, 108, 15) + oval(96, 172, 15) + oval(38, 96, 15)),
  line("dark", 2, oval(104, 104, 41), 0.35),
  solid("white", oval(104, 78, 11) + oval(128, 112, 11) + oval(82, 114, 11)),
  fill("timber", oval(104, 78, 6) + oval(82, 114, 6) + oval(106, 132, 5)),
  solid("amber", oval(104, 103, 6)),
);

export const stores = standing(
  [2, 1],
  "frame",
  rect(16, 16, 168, 48, 3),
  fill("dark", rect(21, 21, 158, 38), 0.6),
  solid("timber", rect(26, 25, 32, 30, 2) + rect(122, 27, 24, 26, 2)),
  solid("bone", oval(74, 34, 9) + oval(90, 47, 9) + rect(152, 25, 22, 30, 2)),
  solid("teal", oval(106, 34, 9)),
);

export const sacks = standing(
  [1, 1],
  "timber",
  oval(38, 38, 22, 20) + oval(68, 48, 18, 24),
  solid("bone", oval(42, 68, 23, 17)),
  line("dark", 2.5, "M32 32l10 8m0-8-10 8M66 34l4 10M26 66q8 2 10 8m-2-14 4 6", 0.5),
);

export const bones = flat(
  [1, 1],
  line("bone", 5, "M24 70l32 10M60 60l18-22M22 66v8M58 76l-2 9", 0.85),
  line("bone", 3, "M58 68q12-2 16 8M64 62q14 0 17 10", 0.85),
  solid("bone", "M28 40a13 13 0 1 1 22 4l-4 9-14-3z"),
  fill("dark", oval(35, 38, 3.5) + oval(45, 40, 3.5)),
);

export const bottles = standing(
  [1, 1],
  "frame",
  rect(16, 16, 68, 50, 4),
  solid("screen", oval(34, 34, 10)),
  solid("violet", oval(64, 32, 9)),
  solid("amber", oval(52, 51, 8)),
  fill("white", oval(34, 34, 3.5) + oval(64, 32, 3) + oval(52, 51, 3)),
);

export const armsRack = standing(
  [1, 1],
  "frame",
  rect(16, 16, 68, 26, 3),
  line("wood", 5, "M30 22v46M50 22v46M70 22v46"),
  solid(
    "metal",
    repeated(3, 20, (x) => `M${30 + x} 58l6 10-6 22-6-22z`),
  ),
  line("dark", 3, "M18 34h64"),
);
