// An NPC's figures: "Salute 45, Forza 5, Agi 4, Lotta 5, Artigli 2d6, protezione 3, caccia 12".

import { ruleset } from "../../data";
import { type Listed, LONGEST_FIND } from "../../features/gear/catalogue";
import { t } from "../../foundry";
import {
  clip,
  formulaProblem,
  type NameIndex,
  parseWhole,
  type Range,
  RANGES,
  readThing,
  type Skill,
  tidyFormula,
} from "../../rules";
import { HEALTH } from "../list/labels/figures";
import { characteristicCalled, skillCalled } from "./bonuses";
import { withAmount } from "./finds";
import { readTerms, type Term, warningOf } from "./term";

/** Something that an NPC carries. One with no `uuid` is made from its name and its figure. */
export interface Gear {
  kind: "gear";
  name: string;
  type: string;
  uuid: string;
  damage?: string;
  protection?: number;
  amount?: string;
}

/** A number on the NPC's sheet, by its path under `system`. */
interface Stat {
  kind: "stat";
  path: string;
  number: number;
  skill?: Skill;
}

export type Figure = Stat | Gear;

const NAME_AND_NUMBER = /^(\D+?)[\s:=(]*([+−–-]? ?\d+)(?:\/\d+)?\)?$/;
const NAME_AND_DAMAGE = /^(.+?)[\s:(]+(\d*d\d+(?: ?[+−–-] ?\d+(?:d\d+)?)*)(?: dann[oi]| damage)?\)?$/i;
const PROTECTION = /^(?:protezione|prot\.?|armatura|protection|armou?r)$/i;
/** What parts two figures that have no comma between them: "Salute 8 Forza 2", "Salute 8 · Forza 2". */
const NO_COMMA = /(?<=\p{L}[: (]{1,3}[+−-]?\d[\dd+/-]{0,9}\)?) (?:[-–—·|/] )?(?!dann|damage)(?=\p{L}[^,;]{0,40}\d)/gu;
const HUNT = /^(?:caccia|hunts?)$/i;

function statCalled(name: string): { path: string; label: string; range: Range; skill?: Skill } | undefined {
  if (HEALTH.test(name)) return { path: "health.max", label: t("SID.Import.health"), range: RANGES.health };
  if (HUNT.test(name)) return { path: "hunt.speed", label: t("SID.Import.hunt"), range: RANGES.speed };
  const skill = skillCalled(name);
  if (skill) return { path: `skills.${skill.id}.grade`, label: skill.name, range: RANGES.grade, skill };
  const id = characteristicCalled(name);
  return id && { path: `characteristics.${id}`, label: ruleset().characteristics[id], range: RANGES.characteristic };
}

const gearFrom = ({ name, type, uuid }: Listed): Gear => ({ kind: "gear", name: name ?? "", type: String(type), uuid });
const isAttack = (item?: Listed) => item?.type === "weapon" || item?.type === "spell";

/** Any name with dice is an attack. It is the real weapon or spell if there is one, with the typed damage. */
function readAttack(name: string, written: string, items: NameIndex<Listed>): Term<Figure> | undefined {
  if (formulaProblem(written)) return undefined;
  const known = items.all(name).find(isAttack);
  const gear = gearFrom(known ?? { name: clip(name, LONGEST_FIND), type: "weapon", uuid: "" });
  const damage = tidyFormula(written);
  return { value: { ...gear, damage }, shown: `${gear.name} ${damage}` };
}

function readArmour(name: string, written: string, items: NameIndex<Listed>): Term<Figure> | undefined {
  const plain = PROTECTION.test(name) ? { name: t("SID.Import.protection"), type: "armor", uuid: "" } : undefined;
  const armour = items.all(name).find(({ type }) => type === "armor") ?? plain;
  const protection = parseWhole(written, RANGES.protection);
  if (!armour || typeof protection === "string") return undefined;
  const gear = gearFrom(armour);
  return { value: { ...gear, protection }, shown: `${gear.name} ${protection}` };
}

function readNumbered(name: string, written: string, items: NameIndex<Listed>): Term<Figure> | undefined {
  const stat = statCalled(name);
  if (!stat) return isAttack(items.first(name)) ? readAttack(name, written, items) : readArmour(name, written, items);
  const number = parseWhole(written, stat.range);
  if (typeof number === "string") return undefined;
  return { value: { kind: "stat", path: stat.path, number, skill: stat.skill }, shown: `${stat.label} ${number}` };
}

function readCarried(typed: string, items: NameIndex<Listed>): Term<Figure> | undefined {
  const { thing, amount } = readThing(typed, items);
  if (!thing) return undefined;
  const gear = gearFrom(thing);
  return { value: { ...gear, amount }, shown: withAmount(gear.name, amount) };
}

function readFigure(typed: string, items: NameIndex<Listed>): Term<Figure> {
  const [, weapon = "", damage = ""] = NAME_AND_DAMAGE.exec(typed) ?? [];
  const [, name = "", number = ""] = NAME_AND_NUMBER.exec(typed) ?? [];
  const attack = weapon && !statCalled(weapon) ? readAttack(weapon, damage, items) : undefined;
  const term = attack ?? readNumbered(name, number, items) ?? readCarried(typed, items);
  return term ?? { warning: warningOf("figure", typed) };
}

export function readFigures(list: string, items: NameIndex<Listed>): Term<Figure>[] {
  return readTerms(list.replace(NO_COMMA, ", "), (typed) => readFigure(typed, items));
}

/** The attack skill in which an NPC has its highest grade. An attack that we do not know uses it. */
export function bestAttackSkill(figures: Figure[]): string {
  const grades = figures.filter((figure) => figure.kind === "stat");
  const attacks = grades.filter(({ skill }) => skill?.use.endsWith("Attack"));
  return attacks.sort((a, b) => b.number - a.number)[0]?.skill?.id ?? "brawl";
}
