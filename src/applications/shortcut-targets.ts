import { asArea, asCreature, asItem, isModel } from "../data";
import { findDocument, Refusal } from "../foundry";
import type { RefusalCode } from "../rules";
import { rollSkill, searchArea, useItem } from "./actions";
import { act, selectedTokens } from "./shared";
import type { Shortcut } from "./shortcuts";

/**
 * Whom a macro acts for, and every actor that may hold its item. A macro made from an unlinked token, or from its model,
 * is for that kind of creature: the selected tokens come first, then the token that it names, then the model.
 */
function ownersOf(uuid: string) {
  const own = asCreature(findDocument(uuid))?.parent;
  const kind = game.actors.get(uuid.split(".").at(-1) ?? "");
  const model = kind && isModel(kind) ? kind : undefined;
  if (own && !own.isToken && !model) return { user: own, holders: [own], ownKind: false };
  const selected = selectedTokens().filter((token) => !token.actorLink && token.actorId === kind?.id);
  // Only someone who owns the model is asked to choose among all its tokens.
  const user = selected.length ? (model ?? selected[0]) : (own ?? (model?.isOwner ? model : undefined));
  return { user, holders: [own, kind, ...selected.map(({ actor }) => actor)], ownKind: true };
}

export function followShortcut(shortcut: Shortcut): Promise<boolean> {
  const gone = (code: RefusalCode) => act(() => Promise.reject(new Refusal(code)));
  if ("area" in shortcut) {
    const area = asArea(findDocument(shortcut.area));
    return area ? searchArea(area.parent) : gone("areaGone");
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
