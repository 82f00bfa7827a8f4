import { asArea, asCreature, asItem, isBaseActor } from "../data";
import { findDocument, Refusal } from "../foundry";
import type { RefusalCode } from "../rules";
import { rollSkill, searchArea, useItem } from "../features/clicks/actions";
import { act, selectedTokens } from "../ui";
import { openMeantSheet } from "./sheets/base-actor";
import type { Shortcut } from "./shortcuts";

/**
 * Whom a macro acts for, and every actor that may hold its item. A macro made from an unlinked token, or from its base actor,
 * is for that kind of creature: the selected tokens come first, then the token that it names, then the base actor.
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

export function followShortcut(shortcut: Shortcut): Promise<boolean> {
  const gone = (code: RefusalCode) => act(() => Promise.reject(new Refusal(code)));
  if ("area" in shortcut) {
    const area = asArea(findDocument(shortcut.area));
    return area ? searchArea(area.parent) : gone("areaGone");
  }
  if ("sheet" in shortcut) {
    const actor = asCreature(findDocument(shortcut.sheet))?.parent;
    return actor?.visible ? act(() => openMeantSheet(actor)) : gone("actorGone");
  }
  if ("item" in shortcut) {
    const [carrier = "", id = ""] = shortcut.item.split(".Item.");
    const { holders, ...gesture } = ownersOf(carrier);
    const inherited = gesture.user && holders.find((holder) => holder?.items.has(id))?.items.get(id);
    const item = asItem(findDocument(shortcut.item) ?? inherited);
    return item ? useItem(item.parent, gesture) : gone("itemGone");
  }
  const { user, ownKind } = ownersOf(shortcut.actor);
  return user ? rollSkill(user, shortcut.skill, { ownKind }) : gone("actorGone");
}
