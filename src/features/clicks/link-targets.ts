import { type AreaModel, readDifficulty, requireMaster, ruleset } from "../../data";
import { Refusal, requireFormula, t } from "../../foundry";
import { findFormula, foldName, sameName, type Skill } from "../../rules";
import { selectedTokens, soleActor, tryReading } from "../../ui";
import { openHazard } from "../fight/hazard-dialog";
import { openRequest } from "../request/dialog";
import { areasInPlay, sceneAreas } from "../search/areas";
import { proposeStatus } from "../statuses/dialog";
import { readTurns, statusName } from "../statuses/statuses";
import { rollSkill, searchArea } from "./actions";

/** The skills' default Italian names. A page written with them still rolls in English, or after a renaming. */
const ITALIAN: Record<string, string> = {
  brawl: "Lotta",
  melee: "Armi bianche",
  ranged: "Armi da tiro",
  ars: "Ars-atk magico",
  athletics: "Atletica-schivata",
  endurance: "Resistenza",
  will: "Volontà-dif magica",
  search: "Cercare/Individuare",
  deceive: "Ingannare",
  craft: "Artigianato",
  medicine: "Medicina",
  alchemy: "Alchimia",
  technology: "Tecnologia",
  stealth: "Furtività",
  persuade: "Persuadere",
  survival: "Sopravvivenza",
};

const ITALIAN_STATUSES: Record<string, string> = {
  sickened: "Nausea",
  darkness: "Al buio",
  injured: "Ferita grave",
  shaken: "Panico",
  asleep: "Sonno",
  covered: "Al riparo",
  inspired: "Slancio",
};

/** Finds skills by their whole name, then by id or Italian default, then by a part of a double name ("atletica"). */
function skillsCalled(name: string): Skill[] {
  const parts = (text: string) => foldName(text).split(/ ?[/-] ?/);
  const tests = [
    (skill: Skill) => parts(skill.name).join(" ") === parts(name).join(" "),
    (skill: Skill) => sameName(skill.id, name) || sameName(ITALIAN[skill.id] ?? "", name),
    (skill: Skill) => parts(skill.name).includes(foldName(name)),
  ];
  return tests.map((test) => ruleset().skills.filter(test)).find((found) => found.length) ?? [];
}

/** Reads the longest run of words that names a skill, and then the difficulty, by number or by name. */
function readCheck(typed: string) {
  const words = typed.trim().split(/\s+/);
  for (let length = words.length; length; length--) {
    const name = words.slice(0, length).join(" ");
    const rest = words.slice(length).join(" ");
    const [skill, ...others] = skillsCalled(name);
    if (!skill) continue;
    if (others.length) throw new Refusal("ambiguousName", { name });
    const step = ruleset().difficulties.find((each) => sameName(each.name, rest));
    if (!step && /\p{L}/u.test(rest)) throw new Refusal("unknownDifficulty", { name: rest });
    return { skill, difficulty: step?.value ?? readDifficulty(rest), step: step?.name };
  }
  throw new Refusal("unknownSkill", { skill: typed.trim().replace(/\s+\d+$/, "") });
}

export function checkLabel(typed: string): string {
  const read = tryReading(() => readCheck(typed));
  if (read instanceof Refusal) return typed;
  return `${read.skill.name} ${read.step ? `(${read.step})` : (read.difficulty ?? "")}`.trim();
}

/** Finds an area by name, first on the scene in view. A player's link never tells of an area that is out of their reach. */
function areaCalled(name: string): AreaModel {
  const matches = (area: AreaModel) =>
    [area.parent, ...area.tokens].some((each) => sameName(each.name, name)) && area.isWithinReachOf(game.user);
  const here = sceneAreas().filter(matches);
  const [area, ...others] = here.length ? here : areasInPlay().filter(matches);
  if (!area || others.length) throw new Refusal(area ? "ambiguousName" : "unknownArea", { name: name.trim() });
  return area;
}

/** Reads a formula, wherever it stands. The next word may say what protects, or that it heals. The rest is the cause. */
function readHazard(typed: string) {
  const { 0: written = typed, index = 0 } = findFormula(typed) ?? {};
  const formula = requireFormula(written, t("SID.Tool.hazard"));
  const before = typed.slice(0, index);
  const after = typed.slice(index + written.length);
  const [option = "", word = ""] = /^\s+(fisic[ao]|magic[ao]|cura)\b/i.exec(after) ?? [];
  const protection = { f: "physical", m: "magic" }[word.charAt(0).toLowerCase()] ?? "none";
  const label = `${before} ${after.slice(option.length)}`.replace(/^[\s,:]+|[\s,:]+$/g, "");
  return { formula, protection, effect: sameName(word, "cura") ? "healing" : "damage", label };
}

/** Reads a status by its name, its id or its Italian default, and then its turns. */
function readStatus(typed: string) {
  const [, name = "", turns = ""] = /^(.*?)(?:,?\s+(?:per\s+)?([-+\d.,]+)(?:\s+gir[oi])?)?$/i.exec(typed.trim()) ?? [];
  const ids = [...ruleset().statuses, ...CONFIG.statusEffects].map(({ id }) => id);
  const id = ids.find((each) =>
    [statusName(each), each, ITALIAN_STATUSES[each] ?? each].some((own) => sameName(own, name)),
  );
  if (!id) throw new Refusal("unknownStatus", { status: name });
  return { id, turns: readTurns(turns) };
}

/** Rolls for whoever acts. The Master asks the players instead, unless it is plain that one token is meant. */
function roll(isCheck: boolean, words: string, event?: Event): Promise<unknown> {
  const [selected, ...others] = selectedTokens();
  // A check's dialog names its NPC before the roll. A search would roll at once.
  const isMeant = selected && !others.length && !selected.hidden && (isCheck || !!soleActor());
  const target = isCheck ? readCheck(words) : { area: areaCalled(words) };
  if (game.user.isGM && !isMeant) return openRequest(target);
  if ("area" in target) return searchArea(target.area.parent);
  const difficulty = target.difficulty ?? undefined;
  return rollSkill(isMeant ? selected : undefined, target.skill.id, { event, difficulty });
}

interface LinkOrigin {
  event?: Event;
  /** The id of the turn's card that the link is on. */
  turn?: string;
}

export async function followLink(command: string, words: string, { event, turn }: LinkOrigin = {}): Promise<unknown> {
  if (command === "prova" || command === "scorte") return roll(command === "prova", words, event);
  requireMaster();
  return command === "stato" ? proposeStatus(readStatus(words)) : openHazard(readHazard(words), turn);
}
