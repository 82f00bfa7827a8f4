import { asCreature, type CreatureModel } from "../data";
import { attackBareHanded, useItem } from "../features/clicks/actions";
import { attackersWith, isVolley } from "../features/clicks/attackers";
import { noiseMarks } from "../features/hunt/marks";
import { assetPath, findDocument, t } from "../foundry";
import { shownFormula } from "../ui";
import { markNoise } from "./hud-noise";
import { keepReadable } from "./hud-zoom";
import { inventoryContext } from "./sheets/inventory";

type Token = TokenDocument.Implementation;
type MakeButton = (key: string, label: string, action: (event: Event) => unknown) => HTMLElement;

function node<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, fields: Partial<HTMLElementTagNameMap[Tag]> = {}) {
  return Object.assign(document.createElement(tag), fields);
}

/** The attacks that a creature's sheet has at hand: the equipped weapons and spells, then bare hands. */
function attacksOf(token: Token, creature: CreatureModel) {
  const { ready, bareHands } = inventoryContext(creature.items);
  const noise = noiseMarks(creature.parent).attack;
  const items = ready.map(({ item, verb, damage, stock }) => ({
    key: item.id ?? "",
    name: item.name,
    img: item.img ?? "",
    verb: verb ?? t("SID.Sheet.use"),
    damage,
    stock,
    noise: verb ? noise : undefined,
    action: (event: Event) => useItem(item, { event, user: token }),
  }));
  const hands = {
    key: "bareHands",
    name: t("SID.Card.bareHands"),
    img: assetPath("icons/hands"),
    verb: t("SID.Sheet.attack"),
    damage: shownFormula(creature.unarmed),
    stock: undefined,
    noise,
    action: () => attackBareHanded(token),
  };
  return bareHands ? [...items, hands] : items;
}

/** Writes in the heading how many tokens a click would send into the attack. */
function showCount(heading: HTMLElement): void {
  const token = findDocument(heading.dataset.attackers);
  const attackers = token instanceof TokenDocument ? attackersWith(token) : undefined;
  heading.textContent = isVolley(attackers) ? t("SID.Sheet.attackers", { count: attackers.tokens.length }) : "";
}

/** Keeps the count right while the HUD is open, as the selection, the targets and who is down change. */
export function countAttackers(): void {
  document.querySelectorAll<HTMLElement>("#token-hud [data-attackers]").forEach(showCount);
}

function attackButton(attack: ReturnType<typeof attacksOf>[number], makeButton: MakeButton): HTMLElement {
  const { key, name, img, verb, damage, stock, noise, action } = attack;
  const label = [`${verb}: ${name}`, damage, stock?.left].filter(Boolean).join(" · ");
  const button = makeButton(key, label, action);
  // Below the button, a tooltip would cover the next attack.
  button.dataset.tooltipDirection = "LEFT";
  button.append(node("img", { src: img, alt: "", draggable: false }), node("span", { textContent: name }));
  if (stock) button.append(node("small", { textContent: stock.left, className: stock.isEmpty ? "sid-spent" : "" }));
  markNoise(button, noise);
  return button;
}

/** A creature's attacks, for whoever owns it. */
export function attackList(token: Token, makeButton: MakeButton): HTMLElement | undefined {
  const creature = asCreature(token);
  if (!creature?.parent.isOwner) return undefined;
  const buttons = attacksOf(token, creature).map((attack) => attackButton(attack, makeButton));
  if (!buttons.length) return undefined;

  const list = node("div", { className: "sid sid-attacks theme-dark" });
  const heading = node("p");
  heading.dataset.attackers = token.uuid;
  showCount(heading);
  list.append(heading, ...buttons);
  keepReadable(list);
  return list;
}
