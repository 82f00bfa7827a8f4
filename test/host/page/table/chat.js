// The chat log, its pop-outs and its notifications: three copies of a message. Evidence: foundryvtt issue 13588.
import { Roll } from "../../core/dice/roll.js";
import { Hooks } from "../../core/hooks.js";
import { modeConfig, modeKey, modeMeanings, setMode } from "../../core/modes.js";
import { CONFIG, game, host, isV14, reportError, strict, ui } from "../../core/state.js";
import { escapeHTML } from "../../core/utils.js";
import { ApplicationV2 } from "../apps/application.js";
import { confirm } from "../apps/core-sheets.js";
import { contextMenu, h, iconButton, saveDataToFile, say } from "../dom.js";

const BATCH = 25;
const NOTIFICATION_TIME = 5000;
const MODE_NAMES = {
  public: "Pubblico",
  gm: "Privato al Master",
  blind: "Cieco",
  self: "Solo per me",
  ic: "Nel personaggio",
};

const timeOf = (message) => message._stats.createdTime ?? message.timestamp;
const byTime = (a, b) => timeOf(a) - timeOf(b);

const messageAt = (event) => game.messages.get(event.target.closest("[data-message-id]")?.dataset.messageId);

function messageList(attributes) {
  const onclick = (event) => event.target.closest(".message-delete") && messageAt(event).delete();
  return h("ol", { class: "chat-log plain themed theme-light", onclick, ...attributes });
}

export class ChatPopout extends ApplicationV2 {
  static DEFAULT_OPTIONS = { id: "chat-popout-{id}", classes: ["chat-popout"], position: { width: 300 } };

  _initializeApplicationOptions(options) {
    return { ...super._initializeApplicationOptions(options), uniqueId: options.message.id };
  }

  get message() {
    return this.options.message;
  }

  get title() {
    return "Chat";
  }

  _renderHTML() {
    return this.message.renderHTML({ canDelete: false });
  }

  _replaceHTML(element, content) {
    content.replaceChildren(messageList());
    content.firstChild.append(element);
  }

  async _onFirstRender() {
    this.message.apps[this.id] = this;
  }

  _onClose() {
    delete this.message.apps[this.id];
  }
}

/** An entry is `{name, condition, callback}` on v13 and `{label, visible, onClick}` on v14. Evidence: dnd5e. */
function menuEntries() {
  const messageOf = (li) => game.messages.get(li.dataset.messageId);
  const entry = (label, visible, act) =>
    isV14() ? { label, visible, onClick: (_event, li) => act(li) } : { name: label, condition: visible, callback: act };
  const entries = [
    entry(say("Apri in una finestra", "Pop out"), true, (li) =>
      new ChatPopout({ message: messageOf(li) }).render({ force: true }),
    ),
    // Unconfirmed, so the harsher reading: an author is offered it whatever `canUserModify` says.
    entry(
      say("Elimina", "Delete"),
      (li) => game.user.isGM || messageOf(li).isAuthor,
      (li) => messageOf(li).delete(),
    ),
  ];
  Hooks.callAll("getChatMessageContextOptions", ui.chat, entries);
  return entries;
}

function openMenu(event, entries) {
  const li = event.target.closest("li.chat-message");
  const shown = ({ [isV14() ? "visible" : "condition"]: test = true }) =>
    li && (typeof test === "function" ? test(li) : test);
  const item = (entry) => ({
    label: game.i18n.localize(isV14() ? entry.label : entry.name),
    action: (click) => (isV14() ? entry.onClick(click, li) : entry.callback(li)),
  });
  contextMenu(event, entries.filter(shown).map(item));
}

async function post(text) {
  const ChatMessage = CONFIG.ChatMessage.documentClass;
  const [, formula] = /^\/r(?:oll)?\s+(.+)/i.exec(text) ?? [];
  const speaker = ChatMessage.getSpeaker();
  if (!formula)
    return ChatMessage.create(setMode({ content: escapeHTML(text), speaker }, Object.keys(modeMeanings())[0]));
  if (Roll.validate(formula))
    return Roll.create(formula, ChatMessage.getSpeakerActor(speaker)?.getRollData()).toMessage({ speaker });
  ui.notifications.error(say("La formula non è valida.", "The formula is not valid."));
}

function controls() {
  const option = ([value, { label }]) =>
    h("option", { value }, say(MODE_NAMES[modeMeanings()[value]], game.i18n.localize(label)));
  const onchange = () => game.settings.set("core", modeKey(), mode.value);
  const mode = h(
    "select",
    { "data-chat": "mode", "aria-label": say("Visibilità dei tiri", "Roll mode"), onchange },
    Object.entries(modeConfig()).map(option),
  );
  const showMode = () => (mode.value = game.settings.get("core", modeKey()));
  host.watchers.push(({ type }) => type === "Setting" && showMode());
  showMode();

  const label = say("Svuota la chat", "Clear the chat log");
  const clear = async () => {
    if (!(await confirm(label, say("Eliminare tutti i messaggi?", "Delete every message?")))) return;
    await CONFIG.ChatMessage.documentClass.deleteDocuments([], { deleteAll: true });
  };
  const save = () => {
    const entries = game.messages.contents.sort(byTime).map((message) => message.export());
    saveDataToFile(entries.join("\n-----\n"), "text/plain", "chat.txt");
  };
  const input = h("input", {
    type: "text",
    "data-chat": "input",
    "aria-label": say("Messaggio", "Message"),
    placeholder: say("Messaggio, o /r 1d20", "A message, or /r 1d20"),
  });
  const onsubmit = (event) => {
    event.preventDefault();
    if (input.value.trim()) post(input.value.trim());
    input.value = "";
  };
  return h(
    "form",
    { class: "chat-form", onsubmit },
    mode,
    game.user.isGM &&
      iconButton("floppy-disk", say("Esporta la chat", "Export the chat log"), {
        "data-chat": "export",
        onclick: save,
      }),
    game.user.isGM && iconButton("trash", label, { "data-chat": "clear", onclick: clear }),
    input,
  );
}

export function chatPanel() {
  const log = messageList({ id: "chat-log" });
  const toasts = messageList({ id: "chat-notifications" });
  const scroller = h("div", { class: "chat-scroll", tabindex: 0, onscroll }, log);
  const element = h("section", { id: "chat", "data-panel": "chat" }, scroller, controls());
  const older = game.messages.contents.sort(byTime);
  const undrawn = new Set(older);
  const drawn = new Map();
  /** A floating card that is redrawn leaves when the first copy would have. */
  const stays = new WeakMap();
  let [following, lastTop] = [true, 0];

  // One slow renderHTML holds up the whole log.
  let queue = Promise.resolve();
  const inTurn = (step) => (queue = queue.then(step).catch((error) => reportError("Drawing a chat message", error)));
  const scrollBottom = () => void (scroller.scrollTop = scroller.scrollHeight);

  async function draw(message) {
    const li = await message.renderHTML();
    drawn.set(message.id, li);
    return li;
  }

  async function loadBatch() {
    const batch = [];
    while (older.length && batch.length < BATCH) {
      const message = older.pop();
      if (!undrawn.delete(message) || !message.visible) continue;
      batch.unshift(await draw(message).catch((error) => reportError("Drawing a chat message", error) ?? ""));
    }
    const fromBottom = scroller.scrollHeight - scroller.scrollTop;
    log.prepend(...batch);
    scroller.scrollTop = scroller.scrollHeight - fromBottom;
  }

  function onscroll() {
    // The log can grow between a scroll and its event, so only scrolling up stops it following.
    const isNearEnd = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 200;
    following = isNearEnd || (following && scroller.scrollTop >= lastTop);
    lastTop = scroller.scrollTop;
    if (scroller.scrollTop < 50 && older.length) inTurn(() => scroller.scrollTop < 50 && loadBatch());
  }

  async function add(message) {
    if (!message.visible || !game.messages.has(message.id)) return;
    following ||= message.isAuthor;
    log.append(await draw(message));
    await notify(message);
  }

  /**
   * Plays the message's sound, and floats it while the log is out of sight, beside any copy that floats already.
   * Evidence: Draw Steel's chat-message.mjs; Dice So Nice, which removes the earlier copy itself.
   */
  async function notify(message) {
    if (message.sound && !game.audio.locked) void foundry.audio.AudioHelper.play({ src: message.sound }, false);
    if (!element.hidden) return;
    const toast = toasts.appendChild(await message.renderHTML({ canDelete: false }));
    const stay = Symbol("stay");
    stays.set(toast, stay);
    setTimeout(() => [...toasts.children].find((copy) => stays.get(copy) === stay)?.remove(), NOTIFICATION_TIME);
  }

  const toastOf = (message) => toasts.querySelector(`:scope > [data-message-id="${message.id}"]`);

  /** Redraws the log's copy and the notification. A pop-out follows only the document's own `render`. */
  async function update(message) {
    if (undrawn.has(message) || !game.messages.has(message.id)) return;
    const prior = drawn.get(message.id);
    if (!prior) return add(message);
    prior.replaceWith(await draw(message));
    if (!toastOf(message)) return;
    const copy = await message.renderHTML({ canDelete: false });
    stays.set(copy, stays.get(toastOf(message)));
    toastOf(message)?.replaceWith(copy);
  }

  function remove(message) {
    for (const copy of [drawn.get(message.id), toastOf(message)]) copy?.remove();
    drawn.delete(message.id);
    undrawn.delete(message);
  }

  const steps = { create: add, update, delete: remove };
  host.watchers.push(({ type, action, document }) => type === "ChatMessage" && inTurn(() => steps[action](document)));
  new ResizeObserver(() => following && scrollBottom()).observe(log);
  ui.chat = strict("ui.chat", {
    element,
    scrollBottom,
    notify: (message) => void inTurn(() => notify(message)),
    updateMessage: (message) => inTurn(() => update(message)),
  });
  const entries = menuEntries();
  log.addEventListener("contextmenu", (event) => openMenu(event, entries));
  return { element, toasts, load: () => inTurn(loadBatch), idle: () => queue };
}
