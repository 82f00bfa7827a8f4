import { registerAdventures } from "../features/adventure/register";
import { registerWelcome } from "../features/adventure/welcome";
import { registerSkin } from "../features/look/skin";
import { announceDrops } from "../features/map/drops";
import { pointOutTokens } from "../features/map/point-out";
import { floatWounds } from "../features/map/wounds";
import { clickPassTime, createClock, registerStrip } from "../features/time/strip";
import { registerTray } from "../features/tray/tray";
import { attempt, delegate, type Dropped, followDetachedWindows, listen, onEveryPage, SYSTEM_ID, t } from "../foundry";
import { dropOnScene } from "./drops";
import type { TokenHud } from "./hud";
import { registerLinks } from "./links";
import { registerReloadBanner } from "./reload-banner";
import { onDemand } from "../ui";
import { countClicks, dropOnHotbar } from "./shortcuts";

type Tool = [name: string, icon: string, open: () => unknown];

type Opener =
  "openBoard" | "openRequest" | "openHazard" | "openPalette" | "openHouseRules" | "openHandOut" | "openCrew";

const opening = (name: Opener) => () => onDemand<unknown>((windows) => windows[name]());

const BOARD: Tool = ["board", "boxes-stacked", opening("openBoard")];
const REQUEST: Tool = ["request", "bullhorn", opening("openRequest")];
const HAZARD: Tool = ["hazard", "fire", opening("openHazard")];
const PASS_TIME: Tool = ["passTime", "hourglass-half", clickPassTime];
const CLOCK: Tool = ["clock", "stopwatch", createClock];

const CONTROLS: Tool[] = [BOARD, ["palette", "dice-d6", opening("openPalette")], REQUEST, HAZARD, CLOCK, PASS_TIME];

/** The one tool that players have too. */
const CREW: Tool = ["crewStatus", "people-group", opening("openCrew")];
const forUser = (tools: Tool[]) => [CREW, ...(game.user.isGM ? tools : [])];
const MENUS: Tool[] = [
  ["houseRules", "scale-balanced", opening("openHouseRules")],
  ["importAreas", "paste", async () => (await import("../import/areas-dialog")).openImport()],
  ["crew", "users", opening("openHandOut")],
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

/** The first time, core may have drawn the HUD again before our part has come. */
function addToHud(hud: TokenHud, element: HTMLElement): Promise<unknown> {
  const column = element.querySelector(".col");
  return attempt(() =>
    onDemand(({ addHudButtons }) => (element.contains(column) ? addHudButtons(hud, element) : undefined)),
  );
}

function recountAttackers(): void {
  if (document.querySelector("#token-hud .sid-attacks")) void onDemand(({ countAttackers }) => countAttackers());
}

function completeNames({ body }: Document): void {
  for (const type of ["focusin", "input"] as const)
    delegate(body, type, "[list=sid-item-names]", (field) => onDemand(({ offerNames }) => offerNames(field)));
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
