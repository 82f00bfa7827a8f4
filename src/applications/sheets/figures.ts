import { type CreatureModel, type ItemModel, ruleset, visibleSkills } from "../../data";
import { noiseMarks } from "../../features/hunt/marks";
import { type Place, placeParts } from "../../features/places/modifiers";
import { t } from "../../foundry";
import { byCharacteristic, clamp, condense, type DamageKind, isAttack, type Part, signed, totalOf } from "../../rules";
import { healthState } from "../../rules/health";
import { attackItemsFor } from "../../features/clicks/actions";
import { explain, glyphStyle, shownFormula } from "../../ui";
import { protectionKinds, protectionName } from "./protection";

const figure = (parts: Part[], ofPlace: Part[] = []) => ({
  total: totalOf([...parts, ...ofPlace]),
  sources: explain([...condense(parts, t("SID.Card.otherItems")), ...ofPlace]),
});

function skillRows(creature: CreatureModel, items: ItemModel[], place: Place) {
  const noise = noiseMarks(creature.parent).attack;
  return visibleSkills().map((skill) => {
    // With one weapon for the skill, picking the skill attacks with it, so its bonus is part of the total.
    const weapons = attackItemsFor(skill, items);
    const ofPlace = placeParts(place, skill);
    const own = creature.skillParts(skill, weapons.length === 1 ? weapons[0] : undefined, items);
    const { total, sources } = figure(own, ofPlace);
    const grade = creature._source.skills[skill.id]?.grade ?? 0;
    return {
      ...skill,
      total: signed(total),
      sources,
      ofPlace: explain(ofPlace),
      glyph: glyphStyle(skill.id),
      grade,
      noise: isAttack(skill) && noise,
    };
  });
}

/** The attack skills, each with its total for a plain check, which wields no weapon. */
function plainCheckRows(creature: CreatureModel, items: ItemModel[], place: Place) {
  const attackSkills = visibleSkills().filter(isAttack);
  return attackSkills.map((skill) => {
    const ofPlace = placeParts(place, skill);
    const total = totalOf([...creature.skillParts(skill, undefined, items), ...ofPlace]);
    return { ...skill, total: signed(total), ofPlace: explain(ofPlace) };
  });
}

/** Every number on a creature's sheet: what is stored, for the inputs, and each total with its sources. */
export function figuresContext(creature: CreatureModel, items: ItemModel[], place: Place) {
  const { value, max } = creature.health;
  const share = clamp(value / max || 0, 0, 1);
  const state = healthState(creature.health);
  const protection = (kind: DamageKind) => ({ name: protectionName(kind), ...figure(creature.protectionParts(kind)) });
  const skills = skillRows(creature, items, place);
  return {
    health: { value: Math.min(creature._source.health.value, max), percent: Math.round(share * 100), state },
    unarmed: shownFormula(creature._source.unarmed),
    protections: Object.fromEntries(protectionKinds().map((kind) => [kind, protection(kind)])),
    characteristics: byCharacteristic((id) => figure(creature.characteristicParts(id))),
    characteristicNames: ruleset().characteristics,
    plainChecks: plainCheckRows(creature, items, place),
    skillGroups: [
      { label: t("SID.Sheet.combatSkills"), skills: skills.filter(({ use }) => use !== "none") },
      { label: t("SID.Sheet.otherSkills"), skills: skills.filter(({ use }) => use === "none") },
    ].filter((group) => group.skills.length),
  };
}
