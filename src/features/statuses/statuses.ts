// A status is an Active Effect with a fixed id and no changes: the ruleset says what it adds. Its turns are a flag,
// because v14 would expire core's `duration` by itself.

import { requireOwnCreature } from "../../data";
import {
  type Actorish,
  answered,
  createEmbedded,
  Refusal,
  requireWhole,
  serialize,
  SYSTEM_ID,
  t,
  together,
  updatePaths,
  valueAt,
} from "../../foundry";
import { createOnActor, deleteDocument, updateDocument } from "../../referee";
import { type EffectData, fixedId, RANGES } from "../../rules";

type Effect = ActiveEffect.Implementation;
export type { EffectData };

/** An accepted request that gave an effect. A blank id stands for the effect as it was before the first. */
export type Giver = { id: string; turns: number | null; off?: boolean };

/** What we keep on an effect. */
export interface Timing {
  /** The turns left. With null, the effect lasts until it is removed. */
  turns: number | null;
  /** The id of the last turn that was counted off. */
  counted: string;
  /** The requests that gave the effect. Undoing the last one removes it. An effect given by hand has none. */
  givers: Giver[];
}

export const FLAGS = `flags.${SYSTEM_ID}`;

export const timing = (values: Partial<Timing>) => ({ flags: { [SYSTEM_ID]: values } });

/** The turns left on an effect, or on an effect's data. Null means no limit. */
export function turnsOf(effect: object): number | null {
  const turns = valueAt(effect, `${FLAGS}.turns`);
  return typeof turns === "number" && turns > 0 ? Math.ceil(turns) : null;
}

/** An effect's data, to create it again from. */
export function snapshot(effect: Effect): EffectData {
  const data: EffectData = { ...effect.toObject(), _id: effect.id ?? "" };
  delete data._stats;
  return data;
}

/** Finds a status in Foundry's palette, whether it is ours, core's or a module's. */
export const findStatus = (id: string) => CONFIG.statusEffects.find((status) => status.id === id);

export const statusName = (id: string): string => t(findStatus(id)?.name ?? id);

/** The actor's own effects that carry a status. An effect that an item transfers is left out. */
export const effectsWith = (actor: Actor.Implementation, id: string): Effect[] =>
  actor.effects.filter(({ statuses }) => statuses.has(id));

/** The actor's effect that stands for a status. An enabled effect comes before a disabled one. */
export function effectWith(actor: Actor.Implementation, id: string): Effect | undefined {
  const effects = effectsWith(actor, id);
  return effects.find(({ disabled }) => !disabled) ?? effects[0];
}

export async function statusData(id: string): Promise<EffectData> {
  const data = snapshot(await ActiveEffect.implementation.fromStatusEffect(id));
  return { ...data, _id: data._id || fixedId(id) };
}

export function withTiming(data: EffectData, values: Partial<Timing>): EffectData {
  const copy = structuredClone(data);
  for (const [key, value] of Object.entries(values)) foundry.utils.setProperty(copy, `${FLAGS}.${key}`, value);
  return copy;
}

/** Reads a typed number of turns. Blank or null means until the status is removed. */
export function readTurns(turns: number | string | null): number | null {
  const typed = turns ?? "";
  if (!String(typed).trim()) return null;
  return requireWhole(typed, RANGES.turns, t("SID.Field.turns"));
}

/** Turns that are set by hand make the effect the user's own, which no card's undo then changes. */
export const setTurns = (effect: Effect, turns: number | null): Promise<void> =>
  updatePaths(effect, { disabled: false, ...timing({ turns, givers: [] }) });

export interface StatusOptions {
  active?: boolean;
  /** Null is until it is removed. Left out, a status that is already there keeps its turns. */
  turns?: number | string | null;
}

export async function setStatus(named: Actorish, id: string, { active = true, turns }: StatusOptions = {}) {
  const actor = requireOwnCreature(named).parent;
  if (!findStatus(id) && (active || !effectWith(actor, id))) throw new Refusal("unknownStatus", { status: id });
  const left = active && turns !== undefined ? readTurns(turns) : undefined;

  async function write(): Promise<unknown> {
    const effect = effectWith(actor, id);
    const ids = effectsWith(actor, id).map((each) => each.id ?? "");
    if (!active) return effect && answered(actor.deleteEmbeddedDocuments("ActiveEffect", ids));
    if (effect) return left === undefined ? updatePaths(effect, { disabled: false }) : setTurns(effect, left);
    const data = withTiming(await statusData(id), { turns: left ?? null });
    return createEmbedded(actor, "ActiveEffect", [data], { keepId: true });
  }
  // The server refuses the second of two tabs that do the same at once, and a second try finds it done.
  const retry = (error: unknown) => {
    if (error instanceof Refusal) throw error;
    requireOwnCreature(named);
    return write();
  };
  await serialize(`status ${actor.uuid}`, () => write().catch(retry));
}

/** A status, or a consumable's effect, as it was before a turn passed. Plain data, for the turn's card to keep. */
export type TimedStatus = {
  /** The effect's id. */
  id: string;
  name: string;
  /** With 1, this turn ends it. */
  turns: number;
  /** What undo creates again, for one that ends. */
  data?: EffectData;
};

/** What the next turn counts off on an actor. */
export function timedStatuses(actor: Actor.Implementation): TimedStatus[] {
  return actor.effects.contents.flatMap((effect) => {
    const { id, name } = effect;
    const turns = turnsOf(effect);
    if (!id || !turns || effect.disabled) return [];
    return turns === 1 ? { id, name, turns, data: snapshot(effect) } : { id, name, turns };
  });
}

/** Counts a turn off the listed effects, skipping any whose turns have changed since. It is safe to repeat. */
export function countTurn(actor: Actor.Implementation, listed: TimedStatus[], turn: string) {
  return forEachTimed(listed, async ({ id, turns }) => {
    const effect = actor.effects.get(id);
    if (!effect || turnsOf(effect) !== turns || valueAt(effect, `${FLAGS}.counted`) === turn) return;
    if (turns > 1) await updateDocument(effect, timing({ turns: turns - 1, counted: turn }));
    else await deleteDocument(effect);
  });
}

/** Takes `countTurn` back, skipping any effect that was changed, removed or given again since. It is safe to repeat. */
export function uncountTurn(actor: Actor.Implementation, listed: TimedStatus[]) {
  return forEachTimed(listed, async ({ id, turns, data }) => {
    const effect = actor.effects.get(id);
    if (!effect && data) await createOnActor(actor, "ActiveEffect", data);
    else if (effect && turnsOf(effect) === turns - 1) await updateDocument(effect, timing({ turns, counted: "" }));
  });
}

/** Writes the effects that go on, and then those that end. Foundry has dropped writes made to one actor at once. */
async function forEachTimed(listed: TimedStatus[], write: (status: TimedStatus) => Promise<void>): Promise<void> {
  const goingOn = listed.filter(({ data }) => !data);
  const ending = listed.filter(({ data }) => data);
  await together(goingOn.map(write));
  await together(ending.map(write));
}
