import { asItem, ruleset, statusOf, visibleSkills } from "../../data";
import { readTurns, setTurns, turnsOf } from "../../features/statuses/statuses";
import { addingChange, assetPath, changesOf, createEmbedded, editChanges, Refusal, requireWhole } from "../../foundry";
import { addingEffect, type Subject, t, updatePaths } from "../../foundry";
import { RANGES, signed } from "../../rules";
import { targetName } from "../shared";

type Effect = ActiveEffect.Implementation;

const EVERY_CHECK = "system.bonus.all";

/** An actor's list includes the effects of what it carries. */
const effectsOf = (subject: Subject): Effect[] =>
  subject instanceof Actor ? [...subject.allApplicableEffects()] : subject.effects.contents;

export function effectAt(subject: Subject, control: HTMLElement): Effect | undefined {
  const uuid = control.closest<HTMLElement>("[data-effect]")?.dataset.effect;
  return effectsOf(subject).find((effect) => effect.uuid === uuid);
}

/** What an effect can add to: each name, by its key. */
function effectKeys(): Record<string, string> {
  const keys = (path: string, names: string[][]) =>
    names.map(([id = "", name = ""]) => [`system.${path}.${id}`, name] as const);
  const protections = ["physical", "magic"].map((kind) => [kind, t(`SID.Sheet.Protection.${kind}`)]);
  return Object.fromEntries<string>([
    [EVERY_CHECK, targetName("*")],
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
  return changesOf(effect).map(({ key, value, amount }) => {
    const skill = /^system\.(?:bonus\.)?skills\.([^.]+)/.exec(key)?.[1];
    const label = keys[key] ?? (skill ? targetName(skill) : key);
    const adds = !Number.isNaN(amount);
    return { key, label, adds, value: adds ? signed(amount) : value, choices: { ...keys, [key]: label } };
  });
}

export function effectsContext(subject: Subject) {
  const keys = effectKeys();
  const listed = effectsOf(subject).filter((effect) => effect.parent !== subject || !isBareStatus(effect));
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

export function createEffect(subject: Subject): Promise<unknown> {
  const data = { name: t("SID.Sheet.newEffect"), img: assetPath("icons/spell"), transfer: subject instanceof Item };
  return createEmbedded(subject, "ActiveEffect", [{ ...data, ...addingEffect({ [EVERY_CHECK]: 1 }) }]);
}

export const addChange = (effect: Effect) => editChanges(effect, (rows) => [...rows, addingChange(EVERY_CHECK, 1)]);

/** A field is named `effect.name`, `effect.turns`, or `effect.key.<row>` and `effect.value.<row>` for a change. */
export function saveEffectField(effect: Effect, name: string, typed: string): Promise<void> {
  const [, field = "", index] = name.split(".");
  if (field === "turns") return setTurns(effect, readTurns(typed));
  if (field === "name" && !typed.trim()) throw new Refusal("nameBlank");
  if (field === "name") return updatePaths(effect, { name: typed });
  const amount = () => requireWhole(typed, RANGES.modifier, t("SID.Field.modifier"));
  return editChanges(effect, (rows) =>
    rows.map((row, at) => {
      if (at !== Number(index)) return row;
      return { ...row, ...(field === "key" ? { key: typed } : addingChange(row.key, amount())) };
    }),
  );
}
