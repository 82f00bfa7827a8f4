// Reads the words of a link such as `[[/prova medicina 15]]`, and runs the command that they mean.

import { type AreaModel, readDifficulty, requireMaster, ruleset } from "../../data";
import { Refusal, requireFormula, t } from "../../foundry";
import { findFormula, foldName, isAttack, sameName, type Skill } from "../../rules";
import { selectedTokens, soleActor, tryReading } from "../../ui";
import { openHazard } from "../fight/hazard-dialog";
import { openRest } from "../fight/rest-dialog";
import { noiseMarks } from "../hunt/marks";
import { openRequest } from "../request/dialog";
import { areasInPlay, sceneAreas } from "../search/areas";
import { proposeStatus } from "../statuses/dialog";
import { readTurns, statusName } from "../statuses/statuses";
import { rollSkill, searchArea } from "./actions";

/** The skills' default Italian names. A page written with them still rolls in English, or after a renaming. */
const ITALIAN_SKILLS: Record<string, string> = {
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
export function skillsCalled(name: string): Skill[] {
  const { skills } = ruleset();
  const partsOf = (text: string) => foldName(text).split(/ ?[/-] ?/);
  const byName = skills.filter((skill) => partsOf(skill.name).join(" ") === partsOf(name).join(" "));
  if (byName.length) return byName;
  const byDefault = skills.filter(({ id }) => sameName(id, name) || sameName(ITALIAN_SKILLS[id] ?? "", name));
  if (byDefault.length) return byDefault;
  return skills.filter((skill) => partsOf(skill.name).includes(foldName(name)));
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

/** The text of a check link's button. Words that cannot be read are shown as they were typed. */
export function checkLabel(typed: string): string {
  const read = tryReading(() => readCheck(typed));
  if (read instanceof Refusal) return typed;
  if (read.step) return `${read.skill.name} (${read.step})`;
  return `${read.skill.name} ${read.difficulty ?? ""}`.trim();
}

/**
 * Finds an area by name, first on the scene in view. A player's link never tells of an area that is out of their reach.
 */
function areaCalled(name: string): AreaModel {
  const matches = (area: AreaModel) =>
    [area.parent, ...area.tokens].some((each) => sameName(each.name, name)) && area.isWithinReachOf(game.user);
  const here = sceneAreas().filter(matches);
  const [area, ...others] = here.length ? here : areasInPlay().filter(matches);
  if (!area) throw new Refusal("unknownArea", { name: name.trim() });
  if (others.length) throw new Refusal("ambiguousName", { name: name.trim() });
  return area;
}

/** The protection that the word after a hazard's formula names. */
function protectionCalled(word: string): string {
  if (/^fisic/i.test(word)) return "physical";
  return /^magic/i.test(word) ? "magic" : "none";
}

/**
 * Reads a formula, wherever it stands. The next word may say what protects, or that it heals. The rest is the cause.
 */
function readHazard(typed: string) {
  const match = findFormula(typed);
  const written = match?.[0] ?? typed;
  const index = match?.index ?? 0;
  const formula = requireFormula(written, t("SID.Tool.hazard"));
  const before = typed.slice(0, index);
  const after = typed.slice(index + written.length);
  const [option = "", word = ""] = /^\s+(fisic[ao]|magic[ao]|cura)\b/i.exec(after) ?? [];
  const protection = protectionCalled(word);
  const label = `${before} ${after.slice(option.length)}`.replace(/^[\s,:]+|[\s,:]+$/g, "");
  return { formula, protection, label, heals: sameName(word, "cura") };
}

function followHazard(words: string, turn?: string): Promise<void> {
  const { heals, formula, protection, label } = readHazard(words);
  return heals ? openRest({ formula, label }, turn) : openHazard({ formula, protection, label }, turn);
}

/** A status's name, then perhaps its turns: "Nausea", "Nausea 2" or "Nausea, per 2 giri". */
const STATUS_AND_TURNS = /^(.*?)(?:,?\s+(?:per\s+)?([-+\d.,]+)(?:\s+gir[oi])?)?$/i;

/** Reads a status by its name, its id or its Italian default, and then its turns. */
function readStatus(typed: string) {
  const [, name = "", turns = ""] = STATUS_AND_TURNS.exec(typed.trim()) ?? [];
  const ids = [...ruleset().statuses, ...CONFIG.statusEffects].map(({ id }) => id);
  const namesOf = (status: string) => [statusName(status), status, ITALIAN_STATUSES[status] ?? status];
  const id = ids.find((status) => namesOf(status).some((known) => sameName(known, name)));
  if (!id) throw new Refusal("unknownStatus", { status: name });
  return { id, turns: readTurns(turns) };
}

/** The selected token, if it is the only one and is not hidden. */
function soleShownToken(): TokenDocument.Implementation | undefined {
  const [selected, ...others] = selectedTokens();
  return others.length || selected?.hidden ? undefined : selected;
}

/** Rolls a check for whoever acts. The Master asks the players instead, unless one token is plainly meant. */
function followCheck(words: string, event?: Event): Promise<unknown> {
  const asked = readCheck(words);
  const token = soleShownToken();
  if (game.user.isGM && !token) return openRequest(asked);
  return rollSkill(token, asked.skill.id, { event, difficulty: asked.difficulty ?? undefined });
}

/** Like `followCheck`, for a search. A search has no dialog to name its searcher, so `soleActor` must name one too. */
function followSearch(words: string): Promise<unknown> {
  const area = areaCalled(words);
  if (!area.hasSupplies) throw new Refusal("noSupplies");
  const isMeant = !!soleShownToken() && !!soleActor();
  if (game.user.isGM && !isMeant) return openRequest({ area });
  return searchArea(area.parent);
}

/** Whether a check link is an attack for this user: a player's, of an attack skill with no difficulty. */
function isAttackLink(words: string): boolean {
  const read = tryReading(() => readCheck(words));
  return !game.user.isGM && !(read instanceof Refusal) && isAttack(read.skill) && read.difficulty === null;
}

/** How much noise following a link makes, while something hunts. */
export function noiseOfLink(command: string, words: string): number | undefined {
  if (command === "scorte") return noiseMarks().search;
  return command === "prova" && isAttackLink(words) ? noiseMarks().attack : undefined;
}

interface LinkOrigin {
  event?: Event;
  /** The id of the turn's card that the link is on. */
  turn?: string;
}

export async function followLink(command: string, words: string, { event, turn }: LinkOrigin = {}): Promise<unknown> {
  if (command === "prova") return followCheck(words, event);
  if (command === "scorte") return followSearch(words);
  requireMaster();
  return command === "stato" ? proposeStatus(readStatus(words)) : followHazard(words, turn);
}
