import { readTurns, setTurns } from "../../features/statuses/statuses";
import {
  addingChange,
  addingEffect,
  assetPath,
  changesOf,
  createEmbedded,
  editChanges,
  Refusal,
  requireWhole,
  type Subject,
  t,
  updatePaths,
} from "../../foundry";
import { RANGES } from "../../rules";
import { rowKeysOf } from "../../ui";

type Effect = ActiveEffect.Implementation;

export const ALL_CHECKS_KEY = "system.bonus.all";

/** An actor's list includes the effects of what it carries. */
export const effectsOf = (subject: Subject): Effect[] =>
  subject instanceof Actor ? [...subject.allApplicableEffects()] : subject.effects.contents;

export function effectAt(subject: Subject, control: HTMLElement): Effect | undefined {
  const uuid = control.closest<HTMLElement>("[data-effect]")?.dataset.effect;
  return effectsOf(subject).find((effect) => effect.uuid === uuid);
}

export function createEffect(subject: Subject): Promise<unknown> {
  const data = { name: t("SID.Sheet.newEffect"), img: assetPath("icons/spell"), transfer: subject instanceof Item };
  return createEmbedded(subject, "ActiveEffect", [{ ...data, ...addingEffect({ [ALL_CHECKS_KEY]: 1 }) }]);
}

export const addChange = (effect: Effect) => editChanges(effect, (rows) => [...rows, addingChange(ALL_CHECKS_KEY, 1)]);

export const changeKeysOf = (effect: Effect) => rowKeysOf(effect.uuid, "changes");

export function removeChange(effect: Effect, rowKey: string): Promise<void> {
  const index = changeKeysOf(effect).indexToRemove(changesOf(effect), rowKey);
  return editChanges(effect, (rows) => rows.toSpliced(index, 1));
}

/**
 * Saves an effect's field. It is named `effect.name`, `effect.turns`, or `effect.key.<row>` and `effect.value.<row>`
 * for a change.
 */
export function saveEffectField(effect: Effect, name: string, typed: string, rowKey: string): Promise<void> {
  const [, field = ""] = name.split(".");
  if (field === "turns") return setTurns(effect, readTurns(typed));
  if (field === "name" && !typed.trim()) throw new Refusal("nameBlank");
  if (field === "name") return updatePaths(effect, { name: typed });
  const index = changeKeysOf(effect).indexOf(changesOf(effect), rowKey);
  const amount = () => requireWhole(typed, RANGES.modifier, t("SID.Field.modifier"));
  return editChanges(effect, (rows) =>
    rows.map((row, at) => {
      if (at !== index) return row;
      if (field === "key") return { ...row, key: typed };
      return { ...row, ...addingChange(row.key, amount()) };
    }),
  );
}
