// An NPC's picture, among those in `assets/portraits`.

import { ruleset } from "../../data";
import { foldName, followsPreset } from "../../rules";

/** Each portrait, and the words in a name that suggest it. */
const SUGGESTED_BY = {
  stalker: /\b(alien|xeno|predator|cacciator|stalker)/,
  horror: /\b(orror|horror|mostr|monster|abomin|mutant|parassit|infett)/,
  frost: /\b(brina|frost|cristall)/,
  "frost-heart": /\b(cuore|heart|nucleo)/,
  drone: /\b(dron[ei]|torrett|sond[ae]|sentinell|turret)/,
  loader: /\b(autom[ai]|robot|android|golem)/,
  raider: /\b(predon|pirat|raider|mercenar|sciacall)/,
  captain: /\b(capitan|captain|comandant|commander)/,
  "role-guard": /\b(guardi[ae]|guard|soldat|soldier|marine)/,
  "role-medic": /\b(dott|medic|doctor|scienziat)/,
  "role-engineer": /\b(tecnic|meccanic|ingegner|engineer)/,
  goblin: /\b(goblin|cobold|kobold)/,
  wolf: /\b(lup[aoi]|wolf|wolves|can[ei]|mastin[oi]|hounds?)\b/,
  troll: /\b(troll|orc[oh]?i?|ogre|gigant[ei]|giants?)\b/,
  skeleton: /\b(scheletr|skeleton|zombi|spettr|ghoul|lich)/,
  bandit: /\b(brigant|bandit|ladr[aoi]|thief)/,
  warlock: /\b(streg|mag[ao]\b|cultist|negromant|warlock|witch|wizard)/,
  "role-warrior": /\b(cavalier|guerrier|knight|warrior)/,
};

export const PORTRAITS = Object.keys(SUGGESTED_BY);

const STAND_INS = {
  ship: { beast: ["stalker", "horror", "frost"], person: ["raider", "role-guard", "captain"] },
  fantasy: { beast: ["troll", "wolf", "horror"], person: ["bandit", "warlock", "role-warrior"] },
};

/** The portrait that a name suggests. NPCs whose names suggest none take turns, by their `order` in the list. */
export function portraitFor(name: string, { isBeast, order }: { isBeast: boolean; order: number }): string {
  const suggested = Object.entries(SUGGESTED_BY).find(([, words]) => words.test(foldName(name)));
  if (suggested) return suggested[0];
  const genre = STAND_INS[followsPreset(ruleset().skills, "fantasy") ? "fantasy" : "ship"];
  const standIns = isBeast ? genre.beast : genre.person;
  return standIns[order % standIns.length] ?? "";
}
