import { asItem, ruleset, standsForTokens, statusOf, visibleSkills } from "../../data";
import { turnsOf } from "../../features/statuses/statuses";
import { changesOf, type Subject, t } from "../../foundry";
import { signed } from "../../rules";
import { targetName } from "../../ui";
import { ALL_CHECKS_KEY, changeKeysOf, effectsOf } from "./effects";
import { protectionKinds, protectionName } from "./protection";

type Effect = ActiveEffect.Implementation;

/** What an effect can add to: each name, by its key. */
function effectKeys(): Record<string, string> {
  const keys: Record<string, string> = { [ALL_CHECKS_KEY]: targetName("*") };
  for (const { id, name } of visibleSkills()) keys[`system.bonus.skills.${id}`] = name;
  for (const [id, name] of Object.entries(ruleset().characteristics)) keys[`system.characteristics.${id}`] = name;
  for (const kind of protectionKinds()) keys[`system.protection.${kind}`] = protectionName(kind);
  keys["system.health.max"] = t("SID.Sheet.maxHealth");
  return keys;
}

/** The name of a key that the rules do not offer, such as a hidden skill's. An unknown key stands for itself. */
function unlistedKeyName(key: string): string {
  if (key === "system.protection.magic") return protectionName("magic");
  const skill = /^system\.(?:bonus\.)?skills\.([^.]+)/.exec(key)?.[1];
  return skill ? targetName(skill) : key;
}

/** An effect's changes, as rows. A change that does anything but add a number is left to Foundry's own editor. */
function changeRows(effect: Effect, keys: Record<string, string>) {
  const rows = changeKeysOf(effect).addTo(changesOf(effect));
  return rows.map(({ key, value, amount, rowKey }) => {
    const label = keys[key] ?? unlistedKeyName(key);
    const adds = !Number.isNaN(amount);
    return { rowKey, key, label, adds, value: adds ? signed(amount) : value, choices: { ...keys, [key]: label } };
  });
}

function effectRow(effect: Effect, subject: Subject, keys: Record<string, string>) {
  const changes = changeRows(effect, keys);
  const facts = changes.map(({ label, value }) => `${label} ${value}`);
  if (effect.parent?.name && effect.parent !== subject) facts.unshift(effect.parent.name);
  if (effect.isSuppressed)
    facts.push(t(asItem(effect.parent)?.consumable ? "SID.Sheet.onUse" : "SID.Sheet.suppressed"));
  return {
    effect,
    changes,
    isNew: effect.name === t("SID.Sheet.newEffect"),
    isTimed: effect.parent instanceof Actor,
    turns: turnsOf(effect),
    summary: facts.join(" · "),
  };
}

/** Whether a sheet shows an effect among the statuses, and so not in the list of effects. */
function showsAsStatus(effect: Effect, subject: Subject): boolean {
  // A base actor's sheet has no statuses to click, so a status that its tokens inherit is listed as an effect.
  if (subject instanceof Actor && standsForTokens(subject)) return false;
  if (effect.parent !== subject || effect.disabled) return false;
  return !!statusOf(effect) && !changesOf(effect).length;
}

export function effectsContext(subject: Subject) {
  const keys = effectKeys();
  const listed = effectsOf(subject).filter((effect) => !showsAsStatus(effect, subject));
  return { effects: listed.map((effect) => effectRow(effect, subject, keys)) };
}
