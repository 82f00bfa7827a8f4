// "Bonus: Medicina +4", and the names of characteristics and skills as notes shorten them.

import { ruleset } from "../../data";
import { skillsCalled } from "../../features/clicks/link-targets";
import {
  type Characteristic,
  CHARACTERISTICS,
  EVERY_CHECK,
  foldName,
  meansNothing,
  type Modifier,
  parseWhole,
  RANGES,
  type Skill,
} from "../../rules";
import { modifierText } from "../../ui";
import { readTerms, type Term, warningOf } from "./term";

const SHORTEST_ABBREVIATION = 3;
const NUMBER = String.raw`[+−–-]? ?\d+`;
const NAME_FIRST = new RegExp(String.raw`^(?<name>\D+?)[\s:=(]*(?<number>${NUMBER})\)?$`);
const NUMBER_FIRST = new RegExp(
  String.raw`^(?<number>${NUMBER}) (?:(?:all[ae] prov[ae] di|ad?|in|su|to) )?(?<name>\D+)$`,
  "i",
);
const EVERYTHING = /^(?:tutto|tutte(?: le prove)?|ogni prova|all(?: checks)?|every check|everything)$/;

/** The characteristic with this name, or the only one that starts so: "Agi", but not "Int". */
export function characteristicCalled(name: string): Characteristic | undefined {
  const typed = foldName(name).replace(/\.$/, "");
  const nameOf = (id: Characteristic) => foldName(ruleset().characteristics[id]);
  const exact = CHARACTERISTICS.find((id) => nameOf(id) === typed || id === typed);
  if (exact || typed.length < SHORTEST_ABBREVIATION) return exact;
  const [only, rival] = CHARACTERISTICS.filter((id) => nameOf(id).startsWith(typed));
  return rival ? undefined : only;
}

export function skillCalled(name: string): Skill | undefined {
  const [only, rival] = skillsCalled(name);
  return rival ? undefined : only;
}

function targetCalled(name: string): string | undefined {
  if (EVERYTHING.test(foldName(name))) return EVERY_CHECK;
  return skillCalled(name)?.id ?? characteristicCalled(name);
}

function readBonus(typed: string): Term<Modifier> {
  if (meansNothing(typed)) return {};
  const { name = "", number = "" } = (NAME_FIRST.exec(typed) ?? NUMBER_FIRST.exec(typed))?.groups ?? {};
  const target = targetCalled(name);
  const value = parseWhole(number, RANGES.modifier);
  if (!target || typeof value === "string") return { warning: warningOf("bonus", typed) };
  return { value: { target, value }, shown: modifierText({ target, value }) };
}

export const readBonuses = (list: string): Term<Modifier>[] => readTerms(list, readBonus);
