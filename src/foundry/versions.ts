// Everything that differs between Foundry 13 and 14. The types describe v13 alone, hence the casts.

import { type Data, updatePaths, updateSourcePaths, valueAt } from "./documents";

export type Visibility = "public" | "gm" | "blind" | "self";
export const VISIBILITIES: Visibility[] = ["public", "gm", "blind", "self"];

declare const _del: unknown;

export const isV14 = () => game.release.generation >= 14;

/** The part of an update that deletes `key` from the object at `path`. */
export function deletion(path: string, key: string): Record<string, unknown> {
  return isV14() ? { [`${path}.${key}`]: _del } : { [`${path}.-=${key}`]: null };
}

/** The mode chosen under the chat log. For a roll, v14's in-character mode is public. */
export function currentVisibility(): Visibility {
  const setting = isV14() ? "messageMode" : "rollMode";
  const mode = game.settings.get("core", setting as "rollMode") as unknown;
  return VISIBILITIES.find((visibility) => String(mode).startsWith(visibility)) ?? "public";
}

export function applyVisibility(data: object, visibility: Visibility): void {
  type Apply = (data: object, mode: string) => void;
  const messages = ChatMessage as unknown as { applyMode: Apply; applyRollMode: Apply };
  if (isV14()) messages.applyMode(data, visibility);
  else messages.applyRollMode(data, `${visibility}roll`);
}

type StoredChange = { key: string; value: unknown; mode?: number; type?: string };

const changesPath = () => (isV14() ? "system.changes" : "changes");

const storedChanges = (effect: ActiveEffect.Implementation) =>
  (valueAt(effect._source, changesPath()) ?? []) as StoredChange[];

/** 1 for a change that adds its value, −1 for one that subtracts it, and NaN for any other. */
function signOf({ mode, type }: StoredChange): number {
  const adds = isV14() ? type === "add" : mode === CONST.ACTIVE_EFFECT_MODES.ADD;
  if (adds) return 1;
  return type === "subtract" ? -1 : NaN;
}

/** An effect's changes. `amount` is what a change adds, or NaN if it does anything else. */
export function changesOf(effect: ActiveEffect.Implementation) {
  return storedChanges(effect).map((change) => ({
    key: change.key,
    value: String(change.value),
    amount: Number(change.value) * signOf(change),
  }));
}

export const editChanges = (effect: ActiveEffect.Implementation, edit: (changes: StoredChange[]) => StoredChange[]) =>
  updatePaths(effect, { [changesPath()]: edit(storedChanges(effect)) });

export function addingChange(key: string, amount: number): StoredChange {
  const value = String(amount);
  return isV14() ? { key, value, type: "add" } : { key, value, mode: CONST.ACTIVE_EFFECT_MODES.ADD };
}

/** The data of an effect that adds to each path. */
export function addingEffect(amounts: Record<string, number>): object {
  const changes = Object.entries(amounts).map(([key, amount]) => addingChange(key, amount));
  return isV14() ? { system: { changes } } : { changes };
}

/** Writes to the delta of a token that is about to be created. */
export function startDelta(token: TokenDocument.Implementation, delta: Data): void {
  if (isV14()) updateSourcePaths(token, { delta });
  else if (token.delta) updateSourcePaths(token.delta, delta);
}
