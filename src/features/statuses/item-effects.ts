// What an item does to someone besides changing their health. The writer stores it after the request's receipt and
// before its stamp, so each write can be repeated: the next writer finishes the work.

import { asCreature, doseId, isAttackItem, type ItemModel, receiptsOf } from "../../data";
import { t, valueAt } from "../../foundry";
import { createOnActor, deleteDocument, updateDocument } from "../../referee";
import { type EffectData, type ItemEffects, readEffects } from "../../rules";
import {
  effectsWith,
  effectWith,
  findStatus,
  FLAGS,
  type Giver,
  snapshot,
  statusData,
  statusName,
  timing,
  turnsOf,
  withTiming,
} from "./statuses";

type Effect = ActiveEffect.Implementation;

const MOST_GIVERS = 10;

/** What a weapon or a spell does when it wins. */
export function inflictedBy(item: ItemModel | undefined): ItemEffects | undefined {
  if (!item || !findStatus(item.status)) return undefined;
  return { status: item.status, turns: item.statusTurns, cures: "", copies: [] };
}

/** A status's id, or a blank if no status has that id any more. */
const knownStatus = (id: string): string => findStatus(id)?.id ?? "";

/** What an item's Use button does. The card keeps this, since the item may be gone when the card is accepted. */
export function givenBy(item: ItemModel): ItemEffects | undefined {
  const wounds = isAttackItem(item) && !!item.damage;
  const status = knownStatus(wounds ? "" : item.status);
  const cures = knownStatus(item.cures);
  const copies = item.consumable ? item.parent.effects.filter(({ disabled }) => !disabled).map(snapshot) : [];
  if (!status && !cures && !copies.length) return undefined;
  return { status, turns: item.statusTurns, cures, copies };
}

/** An item's effects, as a card lists them. */
export function effectsView(effects: ItemEffects) {
  const { status, turns, cures, copies } = readEffects(effects);
  const lasts = turns && `${turns} ${t(turns === 1 ? "SID.Sheet.turn" : "SID.Sheet.turns")}`;
  return [
    ...(cures ? [{ name: t("SID.Card.cures", { name: statusName(cures) }), img: findStatus(cures)?.img }] : []),
    ...(status ? [{ name: statusName(status), img: findStatus(status)?.img, lasts }] : []),
    ...copies.map(({ name, img }) => ({ name: String(name), img: typeof img === "string" ? img : undefined, lasts })),
  ];
}

/** Resolves to a function that lists the effects to give an actor. Rejects if a copy is no valid effect. */
export async function effectsToGive({ status, copies }: ItemEffects) {
  const doses = new Map<string, EffectData>();
  for (const data of copies) {
    const effect = new ActiveEffect.implementation({ ...data, name: String(data.name) });
    doses.set(doseId(effect), { ...snapshot(effect), _id: doseId(effect), transfer: false, disabled: false });
  }
  const own = findStatus(status) ? [await statusData(status)] : [];
  return (actor: Actor.Implementation) => [
    ...own.map((data) => ({ ...data, _id: effectWith(actor, status)?.id ?? data._id })),
    ...doses.values(),
  ];
}

/** What a cure removes, for its stamp to keep. */
export const effectsToCure = (actor: Actor.Implementation, { status, cures }: ItemEffects): EffectData[] =>
  cures === status ? [] : effectsWith(actor, cures).map(snapshot);

function giversOf(effect: Effect): Giver[] {
  const givers = valueAt(effect, `${FLAGS}.givers`);
  const turns = turnsOf(effect);
  const off = effect.disabled;
  const listed = Array.isArray(givers) && givers.length ? givers.slice(-MOST_GIVERS) : [{ id: "", turns, off }];
  // No giver has more turns left than the effect has.
  return listed.map((giver: Giver) => ({ ...giver, turns: shortest([giver.turns, turns]) }));
}

/** A number of turns, or null for an endless one. */
type Duration = number | null;

const toNumber = (duration: Duration): number => duration ?? Infinity;
const toDuration = (turns: number): Duration => (Number.isFinite(turns) ? turns : null);
const shortest = (durations: Duration[]) => toDuration(Math.min(...durations.map(toNumber)));
const longest = (durations: Duration[]) => toDuration(Math.max(...durations.map(toNumber)));

/**
 * The update that makes an effect last as long as its longest giver. An effect that was switched off before a request
 * gave it is switched off again when the last such request is undone.
 */
function heldBy(givers: Giver[]) {
  const active = givers.filter(({ off }) => !off);
  const counted = active.length ? active : givers;
  const turns = longest(counted.map((giver) => giver.turns));
  return { disabled: !active.length, ...timing({ givers, turns }) };
}

export interface Accepted {
  /** The id of the request that accepted the effects. */
  id: string;
  turns: number | null;
  given: EffectData[];
  cured: EffectData[];
}

/** Removes the cured effects and gives the others. An effect that the actor already has takes the longer duration. */
export async function giveEffects(actor: Actor.Implementation, { id, turns, given, cured }: Accepted) {
  for (const { _id } of cured) {
    const effect = actor.effects.get(_id);
    if (effect && !given.some((data) => data._id === _id)) await deleteDocument(effect);
  }
  for (const data of given) {
    const effect = actor.effects.get(data._id);
    const givers = [...(effect ? giversOf(effect) : []), { id, turns }];
    if (!effect) await createOnActor(actor, "ActiveEffect", withTiming(data, { turns, givers }));
    else if (!giversOf(effect).some((giver) => giver.id === id)) await updateDocument(effect, heldBy(givers));
  }
}

/** A cured effect without the givers that have been undone since the cure. With none left, there is no effect. */
function withoutUndoneGivers(data: EffectData, actor: Actor.Implementation): EffectData | undefined {
  const listed = valueAt(data, `${FLAGS}.givers`);
  const creature = asCreature(actor);
  if (!creature || !Array.isArray(listed)) return data;
  const undone = receiptsOf(creature).map(({ stamp }) => stamp.undoes);
  const givers = listed.filter((giver: Giver) => !undone.includes(giver.id));
  if (givers.length === listed.length) return data;
  if (!givers.length) return undefined;
  const turns = shortest([turnsOf(data), longest(givers.map((giver: Giver) => giver.turns))]);
  return withTiming(data, { turns, givers });
}

/** Takes back what one request gave, and gives back what it cured. */
export async function takeEffectsBack(actor: Actor.Implementation, { id, cured }: Pick<Accepted, "id" | "cured">) {
  for (const effect of actor.effects.contents) {
    const givers = giversOf(effect);
    const others = givers.filter((giver) => giver.id !== id);
    if (!others.length) await deleteDocument(effect);
    else if (others.length < givers.length) await updateDocument(effect, heldBy(others));
  }
  for (const data of cured.flatMap((each) => withoutUndoneGivers(each, actor) ?? [])) {
    if (!actor.effects.has(data._id)) await createOnActor(actor, "ActiveEffect", data);
  }
}
