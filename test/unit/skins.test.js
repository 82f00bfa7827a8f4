import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const variablesIn = (css) =>
  Object.fromEntries([...css.matchAll(/--sid-([\w-]+):\s*([^;]+);/g)].map(([, name, value]) => [name, value]));

const [light, dark, shared] = readFileSync("styles/theme.css", "utf8").split("}").map(variablesIn);

/** The variables of each rule that sets some, in a skin's file. */
function palettesOf(skin) {
  const rules = readFileSync(`styles/skins/${skin}.css`, "utf8").split("}");
  return rules.map(variablesIn).filter((variables) => "ink" in variables);
}

const [parchment] = palettesOf("parchment");
const [terminal, amber, red] = palettesOf("terminal");
const threatened = { ...terminal, ...amber };
const wounded = { ...terminal, ...red };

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

test.each(Object.entries({ light, dark, terminal, threatened, wounded, parchment }))(
  "%s has WCAG's contrast for text and for edges",
  (_name, own) => {
    const colours = { "title-colour": own.ink, ...shared, ...own };
    const inks = ["ink", "muted", "accent", "warn", "good", "bad", "title-colour"];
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

test("Terminale keeps warm colours for harm and loss", () => {
  const isWarm = (hex) => parseInt(hex.slice(1, 3), 16) > parseInt(hex.slice(3, 5), 16);
  const warmIn = (palette) => Object.keys(palette).filter((name) => /^#/.test(palette[name]) && isWarm(palette[name]));
  // A blind roll's purple is core's own sign.
  expect(warmIn(terminal)).toEqual(["warn", "bad", "blind"]);
  for (const palette of [amber, red]) expect(warmIn(palette)).toEqual(expect.arrayContaining(["ink", "action"]));
});

test.each(Object.entries({ terminal, threatened, wounded }))(
  "%s gives small text WCAG's higher contrast",
  (_name, own) => {
    expect(["ground", "panel", "well"].filter((paper) => contrast(own.muted, own[paper]) < 7)).toEqual([]);
  },
);
