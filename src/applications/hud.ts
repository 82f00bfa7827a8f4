import { type AreaModel, asArea, asCreature } from "../data";
import { repairArea, searchArea } from "../features/clicks/actions";
import { openGear } from "../features/gear/give";
import { noiseMarks } from "../features/hunt/marks";
import { changeAreas, restockAreas, UPKEEP } from "../features/search/upkeep";
import { t } from "../foundry";
import { whyClosed } from "../rules";
import { hasFocus, rememberFocus, shareKeyboard, whileBusy } from "../ui";
import { attackList } from "./hud-attacks";
import { markNoise } from "./hud-noise";

export type TokenHud = { object?: foundry.canvas.placeables.Token; render(): unknown };

type Token = TokenDocument.Implementation;

/** A button in one of the HUD's own columns. Its label is `SID.Action.<name>`. */
interface Control {
  column: "left" | "right";
  name: string;
  icon: string;
  /** How much noise it makes, while something hunts. */
  noise?: number;
  action: () => unknown;
}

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

/** Puts the list on the left of the HUD, or on the right if it would leave the screen. */
function placeBeside(hud: HTMLElement, list: HTMLElement): void {
  hud.querySelector(".col.left")?.append(list);
  // Core may still have to put the HUD in its place.
  requestAnimationFrame(() => {
    if (list.getBoundingClientRect().left >= 0) return;
    const restoreFocus = rememberFocus(list);
    // The list goes first in its column, so that core's palettes open over it.
    hud.querySelector(".col.right")?.prepend(list);
    restoreFocus();
  });
}

function searchControls(token: Token, area: AreaModel): Control[] {
  const controls: Control[] = [];
  const noise = noiseMarks();
  const isOpen = !whyClosed(area);
  if (isOpen) {
    controls.push({
      column: "left",
      name: "search",
      icon: "magnifying-glass",
      noise: noise.search,
      action: () => searchArea(token),
    });
  }
  if (isOpen && area.canBeLooted) {
    controls.push({
      column: "left",
      name: "loot",
      icon: "hammer",
      noise: noise.loot,
      action: () => searchArea(token, { loot: true }),
    });
  }
  if (area.damaged) {
    controls.push({
      column: "left",
      name: "repair",
      icon: "wrench",
      noise: noise.repair,
      action: () => repairArea(token),
    });
  }
  return controls;
}

function upkeepControls(token: Token): Control[] {
  return [
    { column: "right", name: "stepUp", icon: "plus", action: () => changeAreas([token], UPKEEP.stepUp) },
    { column: "right", name: "stepDown", icon: "minus", action: () => changeAreas([token], UPKEEP.stepDown) },
    { column: "right", name: "restock", icon: "rotate", action: () => restockAreas([token]) },
  ];
}

/** Opens a fallen NPC's gear to the players, or closes it again. */
function gearControls(token: Token): Control[] {
  const npc = asCreature(token);
  if (npc?.parent.type !== "npc") return [];
  if (npc.lootable) return [{ column: "right", name: "closeGear", icon: "box", action: () => openGear(token, false) }];
  if (npc.health.value) return [];
  return [{ column: "right", name: "openGear", icon: "box-open", action: () => openGear(token, true) }];
}

function controlsFor(token: Token): Control[] {
  const area = asArea(token);
  if (!game.user.isGM) return area ? searchControls(token, area) : [];
  if (!area) return gearControls(token);
  return [...searchControls(token, area), ...(area.hasSupplies ? upkeepControls(token) : [])];
}

/** Adds the buttons that make sense for this token just now: attacks, an area's searches and upkeep, an NPC's gear. */
export function addHudButtons(hud: TokenHud, element: HTMLElement): void {
  const token = hud.object?.document;
  if (!token) return;

  const attacks = attackList(token, (key, label, action) => hudButton(hud, key, label, action));
  if (attacks) placeBeside(element, attacks);
  if (asArea(token)) element.querySelector("[data-action=combat]")?.remove();

  for (const { column, name, icon, noise, action } of controlsFor(token)) {
    const button = hudButton(hud, name, t(`SID.Action.${name}`), action);
    button.className = "control-icon";
    button.innerHTML = `<i class="fa-solid fa-${icon}" inert></i>`;
    button.dataset.sid = name;
    markNoise(button, noise);
    element.querySelector(`.col.${column}`)?.append(button);
  }
}
