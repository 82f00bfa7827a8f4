import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { LADDER } from "../../src/rules/supply";
import { manifest } from "../../tools/packs-source.js";
import { packDocuments } from "../../tools/packs.js";

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => name.includes("."))
    .map((name) => `${folder}/${name.replaceAll("\\", "/")}`);
const read = (file) => readFileSync(file, "utf8");
const pictures = filesIn("assets").filter((file) => !file.startsWith("assets/sounds/"));
const drawings = pictures.filter((file) => !file.startsWith("assets/banners/"));
const inPacks = new Set(JSON.stringify([packDocuments(), manifest]).match(/(?<=systems\/sid-scorte\/)[^"\\]+/g));

// The code builds these paths from a die, a skill or a document type.
const inCode = Object.entries({
  dice: [...LADDER.map((die) => `d${die}`), "exhausted", "damaged", "no-supplies"],
  skills: ["brawl", "melee", "ranged", "ars", "athletics", "endurance", "will", "other"],
  statuses: ["sickened", "darkness", "injured", "shaken", "asleep", "covered", "inspired", "other"],
  portraits: ["stalker", "horror"],
  icons: ["character", "npc", "unknown", "weapon", "armor", "spell", "gear", "down", "hands", "clock", "recipe"],
}).flatMap(([folder, names]) => names.map((name) => `assets/${folder}/${name}.svg`));

const inTools = ["assets/maps/setup.svg"];

test("the pictures are exactly those that the packs, the code and the tools name", () => {
  expect(pictures.toSorted()).toEqual([...new Set([...inPacks, ...inCode, ...inTools])].sort());
});

test("the background and every compendium's banner are WebP, and no two are the same", () => {
  const paths = [manifest.background, ...manifest.packs.map(({ banner }) => banner)];
  const contents = paths.map((path) => readFileSync(path.replace("systems/sid-scorte/", ""), "latin1"));
  expect(contents.map((content) => content.slice(8, 12))).toEqual(paths.map(() => "WEBP"));
  expect(new Set(contents).size).toBe(paths.length);
});

test("every drawing states its size, which Foundry's canvas needs", () => {
  const sized = /^<svg xmlns="http:\/\/www\.w3\.org\/2000\/svg" width="\d+" height="\d+" viewBox="0 0 \d+ \d+"/;
  expect(drawings.filter((file) => !sized.test(read(file)))).toEqual([]);
});

test("no drawing needs a font, a script or another file", () => {
  expect(drawings.filter((file) => /<(text|script|image|style)|font|href="[^#]|url\([^#]/.test(read(file)))).toEqual(
    [],
  );
});

test("no two drawings are the same", () => {
  const shared = ["assets/icons/weapon.svg"]; // The default weapon is the sword.
  const own = drawings.filter((file) => !shared.includes(file));
  expect(new Set(own.map(read)).size).toBe(own.length);
});
