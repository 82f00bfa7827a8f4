import { asArea, asCreature } from "../data";
import { openGear } from "../features/gear/give";
import { changeAreas, restockAreas, UPKEEP } from "../features/search/upkeep";
import { t } from "../foundry";
import { whyClosed } from "../rules";
import { repairArea, searchArea } from "../features/clicks/actions";
import { attackList } from "./hud-attacks";
import { hasFocus, rememberFocus, shareKeyboard, whileBusy } from "../ui";

export type TokenHud = { object?: foundry.canvas.placeables.Token; render(): unknown };

/** A button that acts once, then has the HUD drawn again. `key` finds it there, to give it the focus back. */
function hudButton(hud: TokenHud, key: string, label: string, action: (event: Event) => unknown) {
  const button = Object.assign(document.createElement("button"), {
    type: "button",
    ariaLabel: label,
    async onclick(event: MouseEvent) {
      if (event.detail > 1) return;
      const byKeyboard = hasFocus(button);
      await whileBusy(button, () => action(event));
      await hud.render();
      if (byKeyboard) document.querySelector<HTMLElement>(`#token-hud [data-key="${key}"]`)?.focus();
    },
  });
  shareKeyboard(button);
  Object.assign(button.dataset, { key, tooltipText: label });
  return button;
}

/** On the left, unless it would leave the screen. Core may still have to put the HUD in its place. */
function placeBeside(hud: HTMLElement, list: HTMLElement): void {
  hud.querySelector(".col.left")?.append(list);
  requestAnimationFrame(() => {
    if (list.getBoundingClientRect().left >= 0) return;
    const restoreFocus = rememberFocus(list);
    // First in its column, so that core's palettes open over it.
    hud.querySelector(".col.right")?.prepend(list);
    restoreFocus();
  });
}

/** The buttons that make sense for this token just now: attacks, an area's searches and upkeep, a fallen NPC's gear. */
export function addHudButtons(hud: TokenHud, element: HTMLElement): void {
  const token = hud.object?.document;
  if (!token) return;

  function add(column: string, name: string, icon: string, action: () => unknown) {
    const button = hudButton(hud, name, t(`SID.Action.${name}`), action);
    Object.assign(button, { className: "control-icon", innerHTML: `<i class="fa-solid fa-${icon}" inert></i>` });
    button.dataset.sid = name;
    element.querySelector(`.col.${column}`)?.append(button);
  }

  const attacks = attackList(token, (...button) => hudButton(hud, ...button));
  if (attacks) placeBeside(element, attacks);

  const area = asArea(token);
  if (area) {
    element.querySelector("[data-action=combat]")?.remove();
    if (!whyClosed(area)) add("left", "search", "magnifying-glass", () => searchArea(token));
    if (!whyClosed(area) && area.canBeLooted) add("left", "loot", "hammer", () => searchArea(token, { loot: true }));
    if (area.damaged) add("left", "repair", "wrench", () => repairArea(token));
    if (!game.user.isGM) return;
    add("right", "stepUp", "plus", () => changeAreas([token], UPKEEP.stepUp));
    add("right", "stepDown", "minus", () => changeAreas([token], UPKEEP.stepDown));
    add("right", "restock", "rotate", () => restockAreas([token]));
  }

  const npc = game.user.isGM && token.actor?.type === "npc" && asCreature(token);
  if (npc && (npc.lootable || !npc.health.value)) {
    const { lootable } = npc;
    add("right", lootable ? "closeGear" : "openGear", lootable ? "box" : "box-open", () => openGear(token, !lootable));
  }
}
