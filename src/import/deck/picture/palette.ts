// The colours of the two skins. A drawing names an ink, and the palette gives it its colour.

export type Palette = "ship" | "fantasy";

const SHIP = {
  outside: "#10151a",
  shadow: "#080b0f",
  dark: "#1b2229",
  /** The hull or the rock, from its deepest tone to its lightest. */
  shellDeep: "#182028",
  shell: "#232d37",
  shellRaised: "#2e3a46",
  shellEdge: "#44535f",
  wall: "#7f8d98",
  wallTop: "#b4c0c8",
  door: "#e0a23b",
  lock: "#d0603f",
  text: "#ece6d8",
  lamp: "#cfeaf2",
  /** What furniture is made of. */
  frame: "#5a6975",
  panel: "#76858f",
  metal: "#9aa6ad",
  stone: "#68727a",
  wood: "#74502b",
  timber: "#a8743a",
  bone: "#cfcabc",
  white: "#ece6d8",
  amber: "#e0a23b",
  rust: "#a5452c",
  cloth: "#5c2f2b",
  flame: "#f08a3c",
  teal: "#2f7a75",
  screen: "#6fdccd",
  violet: "#6b5fa8",
  soil: "#33291f",
  leafDark: "#2c4d32",
  leaf: "#47733f",
  leafLight: "#77a057",
  water: "#2b5257",
};

export type Ink = keyof typeof SHIP;
export type Inks = Record<Ink, string>;

const FANTASY: Inks = {
  ...SHIP,
  outside: "#15120f",
  shadow: "#0d0906",
  dark: "#251c15",
  shellDeep: "#1d1915",
  shell: "#29241f",
  shellRaised: "#38322b",
  shellEdge: "#4b443a",
  wall: "#877c6a",
  wallTop: "#aa9f8a",
  door: "#dca254",
  lock: "#b8452c",
  text: "#f6ecd4",
  lamp: "#ffc880",
  frame: "#5e4024",
  panel: "#8a6236",
  stone: "#837c70",
  teal: "#3f6652",
  screen: "#8fd0e8",
};

export const INKS: Record<Palette, Inks> = { ship: SHIP, fantasy: FANTASY };
