// Puts the page together.
import { game, host, strict, ui } from "../../core/state.js";
import { activateContentLinks } from "../apps/ux.js";
import { h, iconButton, say } from "../dom.js";
import { pauseBanner } from "./arrival.js";
import { board } from "./board.js";
import { chatPanel } from "./chat.js";
import { activateKeyboard, hotbar, players, sceneControls } from "./controls.js";
import { compendia, directory } from "./directories.js";
import { installModules } from "./modules.js";
import { activateTooltips } from "./overlays.js";
import { combatTracker, settingsPanel } from "./panels.js";
import { activateScene, viewScene } from "./scene.js";

/** It starts closed. Evidence: DCC and Shadowdark, which call `expand` before they use it. */
function sidebar(chat) {
  const tabs = [
    ["chat", "comments", "Chat", chat],
    ["combat", "shield-halved", say("Combattimento", "Combat"), combatTracker()],
    game.user.isGM && ["scenes", "map", say("Scene", "Scenes"), directory("scenes", "renderSceneDirectory")],
    ["actors", "user", say("Attori", "Actors"), directory("actors", "renderActorDirectory")],
    ["items", "suitcase", say("Oggetti", "Items"), directory("items", "renderItemDirectory")],
    ["journal", "book-open", say("Diario", "Journal"), directory("journal", "renderJournalDirectory")],
    ["tables", "table-list", say("Tabelle", "Tables"), directory("tables", "renderRollTableDirectory")],
    ["compendium", "book-atlas", say("Compendi", "Compendia"), compendia()],
    ["settings", "gears", say("Impostazioni", "Settings"), settingsPanel()],
  ]
    .filter(Boolean)
    .map(([id, name, label, panel]) => ({
      id,
      panel,
      button: iconButton(name, label, { "data-sidebar-tab": id, onclick: () => show(id, true) }),
    }));

  let [current, expanded] = ["chat", false];
  const toggle = iconButton("bars", say("Apri o chiudi", "Open or close"), {
    "data-sidebar": "toggle",
    onclick: () => show(current, !expanded),
  });

  function show(chosen, open) {
    [current, expanded] = [chosen, open];
    toggle.ariaExpanded = String(open);
    element.classList.toggle("closed", !open);
    for (const { id, panel, button } of tabs) {
      const isShown = open && id === chosen;
      button.ariaPressed = String(isShown);
      panel.element.hidden = !isShown;
      if (isShown) panel.render?.();
    }
    if (!chat.element.hidden) chat.toasts.replaceChildren();
  }

  const navigation = h(
    "nav",
    { "aria-label": say("Barra laterale", "Sidebar") },
    tabs.map(({ button }) => button),
    toggle,
  );
  const element = h(
    "aside",
    { id: "sidebar" },
    navigation,
    tabs.map(({ panel }) => panel.element),
  );
  show(current, expanded);
  ui.sidebar = strict("ui.sidebar", { changeTab: (id) => show(id, expanded), expand: () => show(current, true) });
  return element;
}

/**
 * The regions to which a package adds a panel, which must ask for the pointer itself. Evidence: dnd5e's calendar, in
 * `#ui-middle #ui-top`; Global Progress Clocks, crlngn-ui and daggerheart, in `#ui-right-column-1`.
 */
const regions = (toasts) => [
  h("section", { id: "ui-middle" }, h("div", { id: "ui-top" }), h("div", { id: "ui-bottom" })),
  h("div", { id: "ui-right-column-1", class: "floating-column" }, toasts),
];

/** Gives the chat panel, whose drawing the tests can wait for. */
export async function drawInterface(theme) {
  activateTooltips();
  activateContentLinks();
  activateKeyboard();
  activateScene();
  const chat = chatPanel();
  const notice = say(
    `Tavolo di prova: non è Foundry VTT (profilo v${host.version})`,
    `Practice table: this is not Foundry VTT (v${host.version} profile)`,
  );
  const parts = [
    board.element,
    board.hudElement,
    h("p", { id: "disclaimer" }, notice),
    pauseBanner(),
    sceneControls(),
    players(),
    hotbar(),
    ...regions(chat.toasts),
    sidebar(chat),
  ];
  document.body.prepend(h("main", { id: "interface", class: `themed theme-${theme}` }, parts));
  installModules();
  await viewScene(game.scenes.active);
  await chat.load();
  return chat;
}
