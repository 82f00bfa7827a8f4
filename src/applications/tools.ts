import { openCampaign } from "../features/adventure/campaign";
import { openHandOut } from "../features/adventure/hand-out";
import { registerAdventures } from "../features/adventure/register";
import { registerWelcome } from "../features/adventure/welcome";
import { registerGreeting } from "../features/arrival/greeting";
import { registerItalianOffer } from "../features/arrival/italian";
import { crewTitleKey, openCrew } from "../features/crew/window";
import { openHazard } from "../features/fight/hazard-dialog";
import { offerNames } from "../features/gear/completion";
import { openHouseRules } from "../features/house-rules/window";
import { registerSkin } from "../features/look/skin";
import { announceDrops } from "../features/map/drops";
import { announceFalls } from "../features/map/falls";
import { pointOutTokens } from "../features/map/point-out";
import { floatWounds } from "../features/map/wounds";
import { openRequest } from "../features/request/dialog";
import { openBoard } from "../features/search/board";
import { openPalette } from "../features/search/palette";
import { passTime } from "../features/time/pass-time";
import { createClock, registerStrip } from "../features/time/strip";
import { sweepNewRadars } from "../features/tracker/sweep";
import { registerTray } from "../features/tray/tray";
import {
  attempt,
  delegate,
  type Dropped,
  followDetachedWindows,
  listen,
  onEveryPage,
  registerWithItemPiles,
  SYSTEM_ID,
  t,
} from "../foundry";
import { dropOnScene } from "./drops";
import { addHudButtons, type TokenHud } from "./hud";
import { countAttackers } from "./hud-attacks";
import { registerLinks } from "./links";
import { registerReloadBanner } from "./reload-banner";
import { countClicks, dropOnHotbar } from "./shortcuts";

/** A button or a menu entry. */
interface Tool {
  name: string;
  icon: string;
  open: () => unknown;
}

/** On a fast connection a write is over before the second click of a double click. */
const DOUBLE_CLICK_MS = 500;

/** Core's buttons do not report a double click, so a tool that writes something times its second click. */
function oncePerDoubleClick(action: () => unknown): () => unknown {
  let clickedAt = -Infinity;
  return () => {
    const isDouble = performance.now() - clickedAt < DOUBLE_CLICK_MS;
    clickedAt = performance.now();
    return isDouble ? undefined : action();
  };
}

async function openImport(): Promise<unknown> {
  const dialog = await import("../import/areas-dialog");
  return dialog.openImport();
}

async function openDiagnostics(): Promise<unknown> {
  const diagnostics = await import("../diagnostics/diagnostics");
  return diagnostics.openDiagnostics();
}

const BOARD: Tool = { name: "board", icon: "boxes-stacked", open: openBoard };
const PALETTE: Tool = { name: "palette", icon: "dice-d6", open: openPalette };
const REQUEST: Tool = { name: "request", icon: "bullhorn", open: openRequest };
const HAZARD: Tool = { name: "hazard", icon: "fire", open: openHazard };
const PASS_TIME: Tool = { name: "passTime", icon: "hourglass-half", open: oncePerDoubleClick(passTime) };
const CLOCK: Tool = { name: "clock", icon: "stopwatch", open: oncePerDoubleClick(createClock) };

const CONTROLS: Tool[] = [BOARD, PALETTE, REQUEST, HAZARD, CLOCK, PASS_TIME];

/** The one tool that players have too. */
const CREW: Tool = { name: "crewStatus", icon: "people-group", open: openCrew };

const labelKeyOf = (tool: Tool): string => (tool === CREW ? crewTitleKey() : `SID.Tool.${tool.name}`);

const forUser = (mastersTools: Tool[]) => (game.user.isGM ? [CREW, ...mastersTools] : [CREW]);

const MENUS: Tool[] = [
  { name: "campaign", icon: "compass", open: openCampaign },
  { name: "houseRules", icon: "scale-balanced", open: openHouseRules },
  { name: "importAreas", icon: "paste", open: openImport },
  { name: "crew", icon: "users", open: openHandOut },
  { name: "diagnostics", icon: "stethoscope", open: openDiagnostics },
];

/** Returns true, which tells core that a key was handled. */
function launch({ open }: Tool): true {
  void attempt(open);
  return true;
}

function registerMenu(tool: Tool): void {
  const { name, icon } = tool;
  // This class only opens the real window. Core wants one at start-up, and some windows load on demand.
  class Launcher extends foundry.applications.api.ApplicationV2 {
    override render() {
      launch(tool);
      return Promise.resolve(this);
    }
  }
  const label = `SID.Tool.${name}`;
  const words = { name: label, label, hint: `SID.ToolHint.${name}`, icon: `fa-solid fa-${icon}` };
  game.settings.registerMenu(SYSTEM_ID, name, { ...words, type: Launcher, restricted: true });
}

function directoryButton(tool: Tool): HTMLButtonElement {
  const button = document.createElement("button");
  button.type = "button";
  button.innerHTML = `<i class="fa-solid fa-${tool.icon}" inert></i> ${t(labelKeyOf(tool))}`;
  button.onclick = () => launch(tool);
  return button;
}

/** Puts the tools that need no scene under the list of actors too, because scene controls are off with no scene. */
function addDirectoryButtons(_directory: unknown, element: HTMLElement): void {
  if (element.querySelector(".sid-directory-tools")) return;
  const row = document.createElement("div");
  row.className = "sid-directory-tools";
  row.append(...forUser([BOARD, REQUEST, HAZARD, PASS_TIME]).map(directoryButton));
  element.append(row);
}

/** Redraws the Crew buttons when a change of preset renames them. */
function followCrewTitle(): void {
  let drawnKey = crewTitleKey();
  function redrawIfRenamed(): void {
    if (drawnKey === crewTitleKey()) return;
    drawnKey = crewTitleKey();
    void ui.controls.render({ reset: true });
    void ui.actors.render();
  }
  // The microtask waits for the changed setting's own handler, which reloads the house rules.
  const onSetting = () => queueMicrotask(redrawIfRenamed);
  listen({ createSetting: onSetting, updateSetting: onSetting });
}

function addToHud(hud: TokenHud, element: HTMLElement): Promise<unknown> {
  return attempt(() => addHudButtons(hud, element));
}

function recountAttackers(): void {
  if (document.querySelector("#token-hud .sid-attacks")) countAttackers();
}

function completeNames({ body }: Document): void {
  for (const type of ["focusin", "input"] as const) delegate(body, type, "[list=sid-item-names]", offerNames);
}

export function registerTools(): void {
  followDetachedWindows();
  MENUS.forEach(registerMenu);
  Hooks.once("ready", followCrewTitle);
  registerLinks();
  registerWithItemPiles();
  countClicks();
  onEveryPage(completeNames);
  floatWounds();
  announceFalls();
  pointOutTokens();
  registerSkin();
  announceDrops();
  sweepNewRadars();
  registerAdventures();
  registerWelcome();
  registerItalianOffer();
  registerGreeting();
  registerReloadBanner();
  registerTray();
  registerStrip();
  game.keybindings.register(SYSTEM_ID, "board", {
    name: "SID.Tool.board",
    editable: [{ key: "KeyB" }],
    restricted: true,
    onDown: () => launch(BOARD),
  });

  Hooks.on("getSceneControlButtons", ({ tokens }) => {
    if (!tokens) return;
    forUser(CONTROLS).forEach((tool, index) => {
      const name = `sid-${tool.name}`;
      const look = { title: labelKeyOf(tool), icon: `fa-solid fa-${tool.icon}`, order: 100 + index };
      tokens.tools[name] = { name, ...look, button: true, onChange: () => void launch(tool) };
    });
  });
  listen({
    dropCanvasData: (_canvas: unknown, data: Dropped) => !dropOnScene(data),
    hotbarDrop: (_hotbar: unknown, data: Dropped, slot: number) => !dropOnHotbar(data, slot),
    renderActorDirectory: addDirectoryButtons,
    renderTokenHUD: addToHud,
    controlToken: recountAttackers,
    targetToken: recountAttackers,
    createActiveEffect: recountAttackers,
    deleteActiveEffect: recountAttackers,
  });
}
