import { asArea, asCreature, asItem, isBaseActor } from "../data";
import { rollSkill, searchArea, useItem } from "../features/clicks/actions";
import { findDocument, Refusal } from "../foundry";
import type { RefusalCode } from "../rules";
import { act, selectedTokens } from "../ui";
import { openMeantSheet } from "./sheets/base-actor";
import type { Shortcut } from "./shortcuts";

/**
 * Whom a macro acts for, and every actor that may hold its item. A macro made from an unlinked token, or from its base
 * actor, is for that kind of creature: the selected tokens come first, then the token that it names, then the base
 * actor.
 */
function ownersOf(uuid: string) {
  const own = asCreature(findDocument(uuid))?.parent;
  const kind = game.actors.get(uuid.split(".").at(-1) ?? "");
  const baseActor = kind && isBaseActor(kind) ? kind : undefined;
  if (own && !own.isToken && !baseActor) return { user: own, holders: [own], ownKind: false };
  const selected = selectedTokens().filter((token) => !token.actorLink && token.actorId === kind?.id);
  // Only someone who owns the base actor is asked to choose among all its tokens.
  const ownBase = baseActor?.isOwner ? baseActor : undefined;
  const user = selected.length ? (baseActor ?? selected[0]) : (own ?? ownBase);
  return { user, holders: [own, kind, ...selected.map(({ actor }) => actor)], ownKind: true };
}

/** Tells the user that what the macro names is gone. */
const gone = (code: RefusalCode) => act(() => Promise.reject(new Refusal(code)));

/** Uses the item that the macro names or, if its token is gone, the copy that another token of that kind inherits. */
function useItemAt(uuid: string): Promise<boolean> {
  const [carrier = "", id = ""] = uuid.split(".Item.");
  const { holders, user, ownKind } = ownersOf(carrier);
  const holder = user && holders.find((actor) => actor?.items.has(id));
  const item = asItem(findDocument(uuid) ?? holder?.items.get(id));
  return item ? useItem(item.parent, { user, ownKind }) : gone("itemGone");
}

export function followShortcut(shortcut: Shortcut): Promise<boolean> {
  if ("area" in shortcut) {
    const area = asArea(findDocument(shortcut.area));
    return area ? searchArea(area.parent) : gone("areaGone");
  }
  if ("sheet" in shortcut) {
    const actor = asCreature(findDocument(shortcut.sheet))?.parent;
    return actor?.visible ? act(() => openMeantSheet(actor)) : gone("actorGone");
  }
  if ("item" in shortcut) return useItemAt(shortcut.item);
  const { user, ownKind } = ownersOf(shortcut.actor);
  return user ? rollSkill(user, shortcut.skill, { ownKind }) : gone("actorGone");
}
