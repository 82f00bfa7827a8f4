// `node tools/art.js` paints the bitmaps of assets/banners from the project's own drawings.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { launchBrowser } from "./browser.js";

const ASSETS = new URL("../assets/", import.meta.url);
const QUALITY = 0.97;

const AMBER = "#e0a23b";
const TEAL = "#4fb3a9";
const RUST = "#d0603f";

const BANNER = { width: 600, height: 140 };

/** Each compendium's tint and four drawings, from left to right. */
const BANNERS = {
  baltimora: [TEAL, "portraits/tobia", "portraits/irene", "portraits/nives", "portraits/elia"],
  valsalice: [AMBER, "portraits/lapo", "portraits/berta", "portraits/fosca", "portraits/orsola"],
  rules: [TEAL, "dice/d12", "dice/d20", "dice/d8", "dice/d4"],
  roles: [TEAL, "portraits/role-mage", "portraits/role-warrior", "portraits/role-commander", "portraits/role-guard"],
  weapons: [RUST, "weapons/bow", "weapons/sword", "weapons/pistol", "weapons/fire-axe"],
  armor: [TEAL, "armor/plate", "armor/kite-shield", "armor/space-suit", "armor/vest"],
  spells: [TEAL, "spells/ice-lance", "spells/fire-bolt", "spells/lightning", "spells/ward"],
  gear: [AMBER, "gear/rope", "gear/potion", "gear/medkit", "gear/flashlight"],
  recipes: [AMBER, "recipes/torch", "recipes/antidote", "recipes/tracker", "recipes/fuse"],
  adversaries: [RUST, "portraits/wolf", "portraits/goblin", "portraits/drone", "portraits/frost"],
  places: [AMBER, "dice/d10", "dice/d6", "dice/damaged", "dice/exhausted"],
};

/** Where the drawings lie. The middle stays empty, since Foundry writes the compendium's name there. */
const SLOTS = [
  { x: 38, y: 84, size: 70, tilt: -12 },
  { x: 104, y: 64, size: 84, tilt: 6 },
  { x: 496, y: 64, size: 84, tilt: -6 },
  { x: 562, y: 84, size: 70, tilt: 12 },
];

const drawing = (name) => readFileSync(new URL(`${name}.svg`, ASSETS), "utf8");
const dataUrl = (svg) => `data:image/svg+xml;base64,${Buffer.from(svg).toString("base64")}`;

function placed(name, { x, y, size, tilt }) {
  return `<g filter="url(#shadow)" transform="translate(${x} ${y}) rotate(${tilt})">
    <image href="${dataUrl(drawing(name))}" x="${-size / 2}" y="${-size / 2}" width="${size}" height="${size}"/>
  </g>`;
}

function banner([tint, ...names]) {
  const drawings = names.map((name, index) => placed(name, SLOTS[index]));
  const [farLeft, left, right, farRight] = drawings;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${BANNER.width}" height="${BANNER.height}">
    <linearGradient id="glow">
      <stop stop-color="${tint}" stop-opacity=".6"/>
      <stop offset=".36" stop-color="${tint}" stop-opacity=".04"/>
      <stop offset=".64" stop-color="${tint}" stop-opacity=".04"/>
      <stop offset="1" stop-color="${tint}" stop-opacity=".6"/>
    </linearGradient>
    <pattern id="grid" width="20" height="20" patternUnits="userSpaceOnUse">
      <path d="M0 .5h20M.5 0v20" stroke="#ece6d8" opacity=".05"/>
    </pattern>
    <filter id="shadow" x="-30%" y="-30%" width="160%" height="160%">
      <feDropShadow dx="0" dy="3" stdDeviation="4" flood-opacity=".6"/>
    </filter>
    <rect width="100%" height="100%" fill="#1b2229"/>
    <rect width="100%" height="100%" fill="url(#glow)"/>
    <rect width="100%" height="100%" fill="url(#grid)"/>
    ${farLeft}${farRight}${left}${right}
  </svg>`;
}

/** Runs in the page. Gives the picture as WebP, in base 64. */
async function encode({ source, quality }) {
  const image = Object.assign(new Image(), { src: source });
  await image.decode();
  const sheet = Object.assign(document.createElement("canvas"), { width: image.width, height: image.height });
  sheet.getContext("2d").drawImage(image, 0, 0);
  return sheet.toDataURL("image/webp", quality).split(",")[1];
}

const pictures = { setup: drawing("maps/setup") };
for (const [pack, recipe] of Object.entries(BANNERS)) pictures[pack] = banner(recipe);

mkdirSync(new URL("banners", ASSETS), { recursive: true });
const browser = await launchBrowser();
const page = await browser.newPage();
for (const [name, svg] of Object.entries(pictures)) {
  const webp = await page.evaluate(encode, { source: dataUrl(svg), quality: QUALITY });
  writeFileSync(new URL(`banners/${name}.webp`, ASSETS), Buffer.from(webp, "base64"));
}
await browser.close();
