import { asItem, ruleset, standsForTokens, statusOf, visibleSkills } from "../../data";
import { turnsOf } from "../../features/statuses/statuses";
import { changesOf, type Subject, t } from "../../foundry";
import { signed } from "../../rules";
import { targetName } from "../../ui";
import { ALL_CHECKS_KEY, changeKeysOf, effectsOf } from "./effects";

type Effect = ActiveEffect.Implementation;

/** What an effect can add to: each name, by its key. */
function effectKeys(): Record<string, string> {
  const keys = (path: string, names: string[][]) =>
    names.map(([id = "", name = ""]) => [`system.${path}.${id}`, name] as const);
  const protections = ["physical", "magic"].map((kind) => [kind, t(`SID.Sheet.Protection.${kind}`)]);
  return Object.fromEntries<string>([
    [ALL_CHECKS_KEY, targetName("*")],
    ...keys(
      "bonus.skills",
      visibleSkills().map(({ id, name }) => [id, name]),
    ),
    ...keys("characteristics", Object.entries(ruleset().characteristics)),
    ...keys("protection", protections),
    ["system.health.max", t("SID.Sheet.maxHealth")],
  ]);
}

/** A change that does anything but add a number is left to Foundry's own editor. */
function changeRows(effect: Effect, keys: Record<string, string>) {
  const rows = changeKeysOf(effect).addTo(changesOf(effect));
  return rows.map(({ key, value, amount, rowKey }) => {
    const skill = /^system\.(?:bonus\.)?skills\.([^.]+)/.exec(key)?.[1];
    const label = keys[key] ?? (skill ? targetName(skill) : key);
    const adds = !Number.isNaN(amount);
    return { rowKey, key, label, adds, value: adds ? signed(amount) : value, choices: { ...keys, [key]: label } };
  });
}

export function effectsContext(subject: Subject) {
  const keys = effectKeys();
  // A base actor's sheet has no statuses to click, so one that its tokens inherit is removed from this list.
  const hasStatuses = !(subject instanceof Actor && standsForTokens(subject));
  const listed = effectsOf(subject).filter(
    (effect) => !(hasStatuses && effect.parent === subject && isBareStatus(effect)),
  );
  const effects = listed.map((effect) => {
    const changes = changeRows(effect, keys);
    const facts = [
      effect.parent !== subject && effect.parent?.name,
      ...changes.map(({ label, value }) => `${label} ${value}`),
      effect.isSuppressed && t(asItem(effect.parent)?.consumable ? "SID.Sheet.onUse" : "SID.Sheet.suppressed"),
    ];
    const [isNew, isTimed] = [effect.name === t("SID.Sheet.newEffect"), effect.parent instanceof Actor];
    return { effect, changes, isNew, isTimed, turns: turnsOf(effect), summary: facts.filter(Boolean).join(" · ") };
  });
  return { effects };
}

/** One that the sheet shows among the statuses instead. */
const isBareStatus = (effect: Effect) => !!statusOf(effect) && !effect.disabled && !changesOf(effect).length;
