import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const variablesIn = (css) =>
  Object.fromEntries([...css.matchAll(/--sid-([\w-]+):\s*([^;]+);/g)].map(([, name, value]) => [name, value]));

const [light, dark, shared] = readFileSync("styles/theme.css", "utf8").split("}").map(variablesIn);
const [terminal, parchment] = ["terminal", "parchment"].map((name) =>
  variablesIn(readFileSync(`styles/skins/${name}.css`, "utf8")),
);

function luminance(hex) {
  const [red, green, blue] = hex.match(/\w\w/g).map((pair) => {
    const share = parseInt(pair, 16) / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(...colours) {
  const [low, high] = colours.map(luminance).sort((a, b) => a - b);
  return (high + 0.05) / (low + 0.05);
}

test("both skins set every variable, and the same ones", () => {
  expect(Object.keys(terminal)).toEqual(Object.keys(parchment));
  expect(Object.keys(terminal)).toEqual(expect.arrayContaining(Object.keys({ ...light, ...shared })));
});

test.each(Object.entries({ light, dark, terminal, parchment }))(
  "%s has WCAG's contrast for text and for edges",
  (_name, own) => {
    const colours = { "title-colour": own.ink, ...shared, ...own };
    const inks = ["ink", "muted", "accent", "good", "bad", "title-colour"];
    const pairs = [
      ...inks.flatMap((ink) => ["ground", "panel", "well", "whisper", "blind"].map((paper) => [ink, paper, 4.5])),
      ["on-action", "action", 4.5],
      ["bright", "deep", 4.5],
      ["edge", "panel", 3],
      ["edge", "ground", 3],
    ];
    expect(pairs.filter(([ink, paper, least]) => contrast(colours[ink], colours[paper]) < least)).toEqual([]);
  },
);
