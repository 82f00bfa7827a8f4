// Scene controls, hotbar, list of players and keyboard.
import { MODIFIER_KEYS } from "../../core/constants.js";
import { Hooks } from "../../core/hooks.js";
import { CONFIG, game, host, isV14, strict, ui } from "../../core/state.js";
import { escapeHTML } from "../../core/utils.js";
import { instances } from "../apps/application.js";
import { TextEditor } from "../apps/ux.js";
import { contextMenu, h, iconButton, say } from "../dom.js";
import { board, canvas } from "./board.js";

/**
 * The hook gets records, and runs again only on `render({reset: true})`. With no scene in view, every control is off.
 * Evidence: foundryvtt issues 11913, 12761 and 12803.
 */
export function sceneControls() {
  const element = h("aside", { id: "scene-controls" });
  let controls;
  let current = "tokens";

  function prepare() {
    const tool = (name, icon, title, order) => ({ name, icon, title, order, onChange: () => (board.tool = name) });
    const tools = {
      select: tool("select", "expand", say("Seleziona", "Select"), 1),
      target: tool("target", "bullseye", say("Bersaglio", "Target"), 2),
    };
    controls = {
      tokens: { name: "tokens", title: "Token", icon: "user-large", order: 1, activeTool: board.tool, tools },
    };
    Hooks.callAll("getSceneControlButtons", controls);
  }

  function pickControl(event, control) {
    if (!isV14() && !control.tools[control.activeTool])
      throw new Error(`The control "${control.name}" has no activeTool`);
    current = control.name;
    control.onChange?.(event, true);
    render();
  }

  function pickTool(event, tool) {
    if (tool.toggle) tool.active = !tool.active;
    else if (!tool.button) controls[current].activeTool = tool.name;
    tool.onChange(event, tool.toggle ? tool.active : true);
    if (!tool.button) render();
  }

  function render({ reset = false } = {}) {
    if (reset || !controls) prepare();
    const column = (record, kind, isActive, pick) => {
      const button = (entry) => {
        const state = { [`data-${kind}`]: entry.name, "aria-pressed": String(Boolean(isActive(entry))) };
        return iconButton(entry.icon, game.i18n.localize(entry.title), {
          ...state,
          disabled: !canvas.ready,
          onclick: (event) => pick(event, entry),
        });
      };
      return h(
        "div",
        {},
        Object.values(record)
          .filter(({ visible }) => visible !== false)
          .sort((a, b) => a.order - b.order)
          .map(button),
      );
    };
    const { tools, activeTool } = controls[current];
    element.replaceChildren(
      column(controls, "control", ({ name }) => name === current, pickControl),
      column(tools, "tool", ({ name, active }) => active ?? name === activeTool, pickTool),
    );
  }

  host.watchers.push(({ type }) => type === "View" && render());
  ui.controls = strict("ui.controls", { element, render: async (options) => render(options) });
  render();
  return element;
}

const macroIn = (slot) => game.macros.get(game.user.hotbar[slot]);

/** A hook that does not return false at once leaves core to make a macro that opens the sheet. Evidence: dnd5e. */
async function dropOnHotbar(event, slot) {
  event.preventDefault();
  const data = TextEditor.getDragEventData(event);
  if (!Hooks.call("hotbarDrop", ui.hotbar, data, slot) || !data.uuid) return;
  const dropped = await fromUuid(data.uuid);
  const command = `(await fromUuid("${escapeHTML(data.uuid)}")).sheet.render({ force: true });`;
  const Macro = CONFIG.Macro.documentClass;
  const macro =
    dropped instanceof Macro
      ? dropped
      : await Macro.create({ name: dropped.name, img: dropped.img, type: "script", command });
  await game.user.assignHotbarMacro(macro, slot);
}

export function hotbar() {
  const element = h("nav", { id: "hotbar", "aria-label": "Macro" });
  const slotButton = (slot) => {
    const macro = macroIn(slot);
    const clear = { label: say("Togli", "Remove"), action: () => game.user.assignHotbarMacro(null, slot) };
    const listeners = {
      onclick: () => macro?.execute(),
      ondragover: (event) => event.preventDefault(),
      ondrop: (event) => dropOnHotbar(event, slot),
      oncontextmenu: (event) => contextMenu(event, macro ? [clear] : []),
    };
    const labels = { "aria-label": macro?.name ?? slot, "data-tooltip-text": macro?.name, "data-macro-id": macro?.id };
    return h(
      "button",
      { type: "button", "data-slot": slot, ...labels, ...listeners },
      macro && h("img", { src: macro.img, alt: "" }),
      h("span", {}, slot % 10),
    );
  };
  const render = () => element.replaceChildren(...Array.from({ length: 10 }, (_, index) => slotButton(index + 1)));
  host.watchers.push(({ type, document }) => (type === "Macro" || document === game.user) && render());
  ui.hotbar = strict("ui.hotbar", { element });
  render();
  return element;
}

export function players() {
  const element = h("ul", { id: "players" });
  const row = (user) =>
    h("li", { "data-user-id": user.id, class: user.isSelf && "self", style: `--color: ${user.color}` }, user.name);
  const render = () => element.replaceChildren(...game.users.filter((user) => user.active).map(row));
  host.watchers.push(({ type }) => type === "Presence" && render());
  render();
  return element;
}

function runBindings(event, handler) {
  const held = { Control: event.ctrlKey || event.metaKey, Shift: event.shiftKey, Alt: event.altKey };
  const matches = ({ key, modifiers = [] }) =>
    key === event.code &&
    Object.values(MODIFIER_KEYS).every((modifier) => held[modifier] === modifiers.includes(modifier));
  const context = { event, key: event.code, isShift: held.Shift, isControl: held.Control, isAlt: held.Alt };
  return [...game.keybindings.actions.values()].some(
    (action) =>
      (!action.restricted || game.user.isGM) &&
      [...(action.editable ?? []), ...(action.uneditable ?? [])].some(matches) &&
      action[handler]?.(context),
  );
}

function coreKey({ code, shiftKey }) {
  const hovered = canvas.tokens.placeables.find((token) => token.hover);
  if (code === "KeyT") hovered?.setTarget(!hovered.isTargeted, { releaseOthers: !shiftKey });
  else if (/^Digit\d$/.test(code)) macroIn(Number(code.at(-1)) || 10)?.execute();
  else if (code === "Space" && game.user.isGM) game.togglePause(!game.paused, { broadcast: true });
  else if (code === "Delete" && game.user.isGM) for (const token of canvas.tokens.controlled) token.document.delete();
  else if (code === "Escape") {
    board.closeHUD();
    for (const app of instances.values()) if (app.hasFrame) app.close();
  }
}

/** Evidence: foundryvtt issues 7270 and 8654; pf2e pull request 2434. */
const holdsKeys = (focused) =>
  focused.isContentEditable ||
  focused.matches?.("input, select, textarea, form button") ||
  (isV14() && focused.dataset?.keyboardFocus === "true");

/**
 * While a field or a form's button has the focus, keys reach neither the bindings nor `downKeys`; Escape still closes a
 * dialog. Anywhere else, core takes Tab and Space for itself.
 */
export function activateKeyboard() {
  const { downKeys } = game.keyboard;
  window.addEventListener("keydown", (event) => {
    const dialog = event.code === "Escape" && event.target.closest?.("dialog.application");
    if (dialog) return instances.get(dialog.id)?.close();
    if (holdsKeys(event.target)) return event.code === "Escape" && event.target.blur();
    if (event.code === "Tab" || event.code === "Space") event.preventDefault();
    downKeys.add(event.code);
    if (event.repeat) return;
    if (runBindings(event, "onDown")) event.preventDefault();
    else coreKey(event);
  });
  window.addEventListener("keyup", (event) => downKeys.delete(event.code) && runBindings(event, "onUp"));
  window.addEventListener("blur", () => downKeys.clear());
}
