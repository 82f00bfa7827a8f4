import { asCreature, type CreatureModel } from "../data";
import { assetPath, findDocument, t } from "../foundry";
import { attackBareHanded, useItem } from "../features/clicks/actions";
import { attackersWith, isVolley } from "../features/clicks/attackers";
import { keepReadable } from "./hud-zoom";
import { shownFormula } from "../ui";
import { inventoryContext } from "./sheets/inventory";

type Token = TokenDocument.Implementation;
type MakeButton = (key: string, label: string, action: (event: Event) => unknown) => HTMLElement;

const node = <Tag extends keyof HTMLElementTagNameMap>(tag: Tag, fields: Partial<HTMLElementTagNameMap[Tag]>) =>
  Object.assign(document.createElement(tag), fields);

/** What the sheet has at hand: the equipped weapons and spells, then bare hands. */
function attacksOf(token: Token, creature: CreatureModel) {
  const { ready, bareHands } = inventoryContext(creature.items);
  const items = ready.map(({ item, verb = t("SID.Sheet.use"), damage, rounds }) => ({
    key: item.id ?? "",
    name: item.name,
    img: item.img ?? "",
    verb,
    damage,
    stock: rounds,
    action: (event: Event) => useItem(item, { event, user: token }),
  }));
  const hands = {
    key: "bareHands",
    name: t("SID.Card.bareHands"),
    img: assetPath("icons/hands"),
    verb: t("SID.Sheet.attack"),
    damage: shownFormula(creature.unarmed),
    stock: undefined,
    action: () => attackBareHanded(token),
  };
  return bareHands ? [...items, hands] : items;
}

/** Says how many a click sends in. It follows the selection, the targets and who is down while the HUD is open. */
function showCount(heading: HTMLElement): void {
  const token = findDocument(heading.dataset.attackers);
  const attackers = token instanceof TokenDocument ? attackersWith(token) : undefined;
  heading.textContent = isVolley(attackers) ? t("SID.Sheet.attackers", { count: attackers.tokens.length }) : "";
}

export function countAttackers(): void {
  document.querySelectorAll<HTMLElement>("#token-hud [data-attackers]").forEach(showCount);
}

/** A creature's attacks, for whoever owns it. */
export function attackList(token: Token, makeButton: MakeButton): HTMLElement | undefined {
  const creature = asCreature(token);
  const attacks = creature?.parent.isOwner ? attacksOf(token, creature) : [];
  if (!attacks.length) return undefined;

  const buttons = attacks.map(({ key, name, img, verb, damage, stock, action }) => {
    const button = makeButton(key, [`${verb}: ${name}`, damage, stock?.left].filter(Boolean).join(" · "), action);
    // Below, a tooltip would cover the next attack.
    button.dataset.tooltipDirection = "LEFT";
    button.append(node("img", { src: img, alt: "", draggable: false }), node("span", { textContent: name }));
    if (stock) button.append(node("small", { textContent: stock.left, className: stock.isEmpty ? "sid-spent" : "" }));
    return button;
  });
  const [heading, list] = [node("p", {}), node("div", { className: "sid sid-attacks theme-dark" })];
  heading.dataset.attackers = token.uuid;
  showCount(heading);
  list.append(heading, ...buttons);
  keepReadable(list);
  return list;
}
