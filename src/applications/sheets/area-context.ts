import { ownOccupant } from "../../features/clicks/own-occupant";
import {
  type AreaModel,
  asCreature,
  causeName,
  dieArt,
  dieName,
  hazardProtections,
  itemsOf,
  ruleset,
} from "../../data";
import { LONGEST_FIND } from "../../features/gear/catalogue";
import { causeChoices, causeIcon, isDarkness } from "../../features/places/causes";
import { diceChoices } from "../../features/search/areas";
import { historyOf } from "../../features/search/history-view";
import { findDocument, t, valueAt } from "../../foundry";
import { EXHAUSTED, LADDER, signed, supplyOdds, whyClosed } from "../../rules";
import { labelled, modifierRows, rowKeysOf, SELECTION, skillChoices, soleActor, targetName, whoActs } from "../../ui";
import { baseActorContext } from "./base-actor";
import { itemRows } from "./inventory";
import { modifierChips } from "./place";

/**
 * The choices for a rule that an area can override. The first choice follows the world's setting, and names that
 * setting.
 */
function ruleChoices(world: string, own: string[]) {
  const rule = t(`SID.Area.Rule.${world}`);
  return [{ value: "world", label: t("SID.Area.likeWorld", { rule }) }, ...labelled(own, "SID.Area.Rule")];
}

function tableChoices(chosen: string | null) {
  const tables = game.tables.map(({ uuid, name }): { value: string; label: string } => ({ value: uuid, label: name }));
  if (!chosen || tables.some(({ value }) => value === chosen)) return tables;
  const name = valueAt(findDocument(chosen) ?? {}, "name");
  return [{ value: chosen, label: typeof name === "string" ? name : t("SID.Area.tableGone") }, ...tables];
}

/** The characters that this user can search or repair with, if more than one. The Master can also choose nobody. */
function searcherChoices(area: AreaModel) {
  const acting = ownOccupant(area.parent) ?? asCreature(soleActor())?.parent;
  const meant = whoActs().flatMap((one) => asCreature(one)?.parent ?? []);
  const crew = game.actors.filter((actor) => !!asCreature(actor) && actor.isOwner && actor.hasPlayerOwner);
  const actors = new Set([...crew, ...meant]);
  const choices = [...actors].map<{ value: string; label: string }>((actor) => ({
    value: actor.uuid,
    label: actor.token?.name ?? actor.name,
  }));
  if (game.user.isGM) choices.unshift({ value: "", label: t("SID.Area.whoSearches") });
  if (choices.length < 2) return undefined;
  return { choices, chosen: acting?.uuid };
}

/** Only the Master reads a cause here. A player learns it on their own sheet, by standing in the room. */
function causeView({ hazard: { cause }, isHarmful }: AreaModel) {
  return {
    name: causeName(cause),
    icon: causeIcon(cause),
    causes: causeChoices([cause]),
    isDarkness: isDarkness(cause),
    isHarmless: !!cause && !isHarmful,
  };
}

function masterContext(area: AreaModel) {
  const dateFormat = new Intl.DateTimeFormat(game.i18n.lang, { dateStyle: "short", timeStyle: "short" });
  const { freeSearch, lootRule } = ruleset();
  return {
    ladder: diceChoices([...LADDER, EXHAUSTED, null], area.die),
    fullDice: diceChoices(LADDER),
    expected: supplyOdds(area.die ?? EXHAUSTED, area.shift).mean,
    accesses: ruleChoices(freeSearch ? "free" : "ask", ["ask", "free"]),
    lootRules: ruleChoices(lootRule ? "on" : "off", ["on", "off"]),
    hazardProtections: labelled(hazardProtections(area.hazard.protection), "SID.Hazard.Protection"),
    cause: causeView(area),
    repairSkills: skillChoices(area.repair.skill),
    modifiers: modifierRows(area._source.modifiers, rowKeysOf(area.parent.uuid, "system.modifiers")),
    finds: itemRows(itemsOf(area.parent)),
    tables: tableChoices(area.table),
    history: historyOf(area).map((line) => ({ ...line, time: dateFormat.format(line.at) })),
  };
}

function conditionRows({ parent, _source }: AreaModel) {
  const rows = rowKeysOf(parent.uuid, "system.conditions").addTo(_source.conditions);
  return rows.map((row) => ({ ...row, shift: signed(row.shift) }));
}

/** What an area's sheet shows to this user. */
export function areaContext(area: AreaModel) {
  const closed = whyClosed(area);
  const { baseActor, watches } = baseActorContext(area.parent);
  return {
    ...(game.user.isGM && masterContext(area)),
    baseActor,
    watches: [SELECTION, ...watches],
    closed,
    isSpent: !!closed && closed !== "noSupplies",
    art: dieArt(area),
    state: closed ? t(`SID.Area.${closed}`) : t("SID.Area.supplyDie", { die: dieName(area.die) }),
    rolled: !closed && area.thrownDie !== area.die && dieName(area.thrownDie),
    conditions: area.hasSupplies ? conditionRows(area) : [],
    chips: modifierChips(area.activeModifiers),
    searchers: searcherChoices(area),
    longestFind: LONGEST_FIND,
    repairSkill: targetName(area.repair.skill),
  };
}
