import { openHandOut } from "../features/adventure/hand-out";
import { registerAdventures } from "../features/adventure/register";
import { registerWelcome } from "../features/adventure/welcome";
import { openCrew } from "../features/crew/window";
import { openHazard } from "../features/fight/hazard-dialog";
import { offerNames } from "../features/gear/completion";
import { openHouseRules } from "../features/house-rules/window";
import { registerSkin } from "../features/look/skin";
import { announceDrops } from "../features/map/drops";
import { pointOutTokens } from "../features/map/point-out";
import { floatWounds } from "../features/map/wounds";
import { openRequest } from "../features/request/dialog";
import { openBoard } from "../features/search/board";
import { openPalette } from "../features/search/palette";
import { clickPassTime, createClock, registerStrip } from "../features/time/strip";
import { registerTray } from "../features/tray/tray";
import { attempt, delegate, type Dropped, followDetachedWindows, listen, onEveryPage, SYSTEM_ID, t } from "../foundry";
import { dropOnScene } from "./drops";
import { addHudButtons, type TokenHud } from "./hud";
import { countAttackers } from "./hud-attacks";
import { registerLinks } from "./links";
import { registerReloadBanner } from "./reload-banner";
import { countClicks, dropOnHotbar } from "./shortcuts";

type Tool = [name: string, icon: string, open: () => unknown];

const BOARD: Tool = ["board", "boxes-stacked", openBoard];
const REQUEST: Tool = ["request", "bullhorn", openRequest];
const HAZARD: Tool = ["hazard", "fire", openHazard];
const PASS_TIME: Tool = ["passTime", "hourglass-half", clickPassTime];
const CLOCK: Tool = ["clock", "stopwatch", createClock];

const CONTROLS: Tool[] = [BOARD, ["palette", "dice-d6", openPalette], REQUEST, HAZARD, CLOCK, PASS_TIME];

/** The one tool that players have too. */
const CREW: Tool = ["crewStatus", "people-group", openCrew];
const forUser = (tools: Tool[]) => [CREW, ...(game.user.isGM ? tools : [])];
const MENUS: Tool[] = [
  ["houseRules", "scale-balanced", openHouseRules],
  ["importAreas", "paste", async () => (await import("../import/areas-dialog")).openImport()],
  ["crew", "users", openHandOut],
  ["diagnostics", "stethoscope", async () => (await import("../diagnostics/diagnostics")).openDiagnostics()],
];

function launch([, , open]: Tool): true {
  void attempt(open);
  return true;
}

function registerMenu(tool: Tool): void {
  const [name, icon] = tool;
  // Core wants a window's class at start-up; this one only opens the real window.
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

/** Scene controls are off with no scene, so the tools that need none are also under the list of actors. */
function addDirectoryButtons(_directory: unknown, element: HTMLElement): void {
  if (element.querySelector(".sid-directory-tools")) return;
  const row = Object.assign(document.createElement("div"), { className: "sid-directory-tools" });
  for (const tool of forUser([BOARD, REQUEST, HAZARD, PASS_TIME])) {
    const innerHTML = `<i class="fa-solid fa-${tool[1]}" inert></i> ${t(`SID.Tool.${tool[0]}`)}`;
    row.append(
      Object.assign(document.createElement("button"), { type: "button", innerHTML, onclick: () => launch(tool) }),
    );
  }
  element.append(row);
}

function addToHud(hud: TokenHud, element: HTMLElement): Promise<unknown> {
  return attempt(() => addHudButtons(hud, element));
}

function recountAttackers(): void {
  if (document.querySelector("#token-hud .sid-attacks")) countAttackers();
}

function completeNames({ body }: Document): void {
  for (const type of ["focusin", "input"] as const)
    delegate(body, type, "[list=sid-item-names]", (field) => offerNames(field));
}

export function registerTools(): void {
  followDetachedWindows();
  MENUS.forEach(registerMenu);
  registerLinks();
  countClicks();
  onEveryPage(completeNames);
  floatWounds();
  pointOutTokens();
  registerSkin();
  announceDrops();
  registerAdventures();
  registerWelcome();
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
      const name = `sid-${tool[0]}`;
      const look = { title: `SID.Tool.${tool[0]}`, icon: `fa-solid fa-${tool[1]}`, order: 100 + index };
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
