// Starts one tab: the core, the browser's half of the API, then the system's script.
import { createClient } from "../core/client.js";
import { namespace } from "../core/config.js";
import { MODIFIER_CODES, MODIFIER_KEYS } from "../core/constants.js";
import { CONFIG, game, strict } from "../core/state.js";
import { ApplicationV2, instances } from "./apps/application.js";
import { createDialog, deleteDialog, registerSheet, sheetFor } from "./apps/core-sheets.js";
import { DialogV2 } from "./apps/dialog.js";
import { HandlebarsApplicationMixin } from "./apps/handlebars-mixin.js";
import { ProseMirrorElement } from "./apps/prose-mirror.js";
import { ActorSheetV2, DocumentSheetV2, FilePicker, makeItemSheet } from "./apps/sheets.js";
import { getTemplate, loadTemplates, registerHelpers, renderTemplate } from "./apps/templates.js";
import { DragDrop, FormDataExtended, TextEditor } from "./apps/ux.js";
import { readTextFromFile, saveDataToFile } from "./dom.js";
import { askForCharacter } from "./table/arrival.js";
import { board, canvas } from "./table/board.js";
import { ChatPopout } from "./table/chat.js";
import { askDice, installDiceSoNice } from "./table/dice.js";
import { showPack } from "./table/directories.js";
import { drawInterface } from "./table/interface.js";
import { renderMessage } from "./table/message.js";
import { notified, notify } from "./table/overlays.js";
import { addDefaultScene, tokenObject, viewScene } from "./table/scene.js";
import { Token } from "./table/token.js";

const MAX_CLOCK_ERROR = 10 * 60 * 1000;

const setup = JSON.parse(document.body.dataset.setup);
const query = new URLSearchParams(location.search);
/** The address stands for the server's default language, which this browser's own choice replaces. */
const lang = JSON.parse(storageOf(query.get("user")).getItem("core.language")) ?? query.get("lang") ?? "it";
const theme = query.get("theme") === "light" ? "light" : "dark";
const packageUrl = (path) => `/systems/${setup.id}/${path}`;

/** Many real tables run on plain http, and no two computers agree on the time. */
function roughenBrowser() {
  for (const name of ["randomUUID", "subtle"]) delete Crypto.prototype[name];
  for (const name of ["clipboard", "locks", "storage", "serviceWorker"]) delete Navigator.prototype[name];
  const [now, error] = [Date.now, Math.round((Math.random() * 2 - 1) * MAX_CLOCK_ERROR)];
  Date.now = () => now() + error;
  globalThis.Date = new Proxy(Date, { construct: (Real, args) => new Real(...(args.length ? args : [Date.now()])) });
}

/** Client settings belong to the browser. Here several users share one, so each has a corner of its storage. */
function storageOf(user) {
  return {
    getItem: (key) => localStorage.getItem(`${user}/${key}`),
    setItem: (key, value) => localStorage.setItem(`${user}/${key}`, value),
  };
}

function addBrowserApi(globals, table) {
  const applications = {
    api: { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
    apps: { FilePicker },
    sheets: { ActorSheetV2, ItemSheetV2: makeItemSheet() },
    handlebars: { getTemplate, loadTemplates, renderTemplate },
    ux: { DragDrop, FormDataExtended, TextEditor },
    sidebar: { apps: { ChatPopout } },
    instances,
  };
  globals.foundry.applications = namespace("foundry.applications", applications);
  globals.foundry.canvas = namespace("foundry.canvas", { placeables: { Token } });
  globals.foundry.helpers = namespace("foundry.helpers", {
    interaction: { KeyboardManager: { MODIFIER_KEYS, MODIFIER_CODES } },
  });
  // Nothing is heard: a sound is fetched, so that a missing file is a problem, and noted. Evidence: Shadowdark's
  // `AudioHelper.play`; foundryvtt issue 9059 (nothing plays before the first gesture).
  async function play({ src }, toOthers) {
    if (src !== CONFIG.sounds.dice) await fetch(src);
    table.sounds.push({ src, toOthers });
  }
  globals.foundry.audio = namespace("foundry.audio", { AudioHelper: { play } });
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => (game.audio.locked = false), true);
  table.sounds = [];
  Object.assign(globals.foundry.utils, { saveDataToFile, readTextFromFile, debouncedReload: () => location.reload() });
  CONFIG.Token.objectClass = Token;
  game.clipboard = strict("game.clipboard", { copyPlainText: async (text) => void (table.clipboard = text) });
  customElements.define("prose-mirror", ProseMirrorElement);
  registerHelpers();
  Object.assign(globalThis, globals, { canvas, practiceTable: table });
}

/** Stands for core's font setting. `percent` is 100 at the usual size. */
function setFontSize(percent) {
  document.documentElement.style.fontSize = `${percent}%`;
}

async function stringsOf(language) {
  const file = setup.languages?.find((entry) => entry.lang === language);
  return file ? (await fetch(packageUrl(file.path))).json() : {};
}

async function start() {
  roughenBrowser();
  document.documentElement.lang = lang;
  setFontSize(query.get("font") ?? 100);
  document.body.classList.add(`theme-${theme}`, `system-${setup.id}`);
  let socket;
  const controlledTokens = () => canvas.tokens.controlled;
  const client = createClient({
    version: setup.version,
    send: (text) => socket.send(text),
    now: () => Date.now(),
    random: Math.random,
    setTimeout: setTimeout.bind(window),
    clearTimeout: clearTimeout.bind(window),
    report: (problem) => console.error(problem),
    notify,
    storage: storageOf(query.get("user")),
    screen: {
      askDice,
      controlledTokens,
      createDialog,
      deleteDialog,
      registerSheet,
      renderMessage,
      renderTemplate,
      sheetFor,
      showPack,
      tokenObject,
      viewScene,
    },
  });
  function connect() {
    socket = new WebSocket(`ws://${location.host}/?user=${query.get("user")}`);
    socket.onmessage = (event) => client.receive(event.data);
    socket.onclose = () => notify({ type: "error", text: "Il tavolo di prova è stato chiuso." });
  }
  function disconnect() {
    socket.onmessage = null;
    socket.onclose = null;
    socket.close();
    client.disconnect();
  }
  connect();

  // For tests only: nothing in it is Foundry's.
  const table = { ping: client.ping, notifications: notified, clipboard: null, dice: null, tokens: board.animation };
  table.floated = board.floated;
  Object.assign(table, { connect, disconnect, setFontSize });
  addBrowserApi(client.globals, table);
  const [translations, fallback] = await Promise.all([stringsOf(lang), lang === "en" ? {} : stringsOf("en")]);
  await client.boot({
    lang,
    translations,
    fallback,
    async loadSystem() {
      for (const script of setup.scripts ?? []) await import(/* @vite-ignore */ packageUrl(script));
    },
    async drawPage() {
      if (game.modules.has("dice-so-nice")) table.dice = installDiceSoNice();
      table.chatDrawn = (await drawInterface(theme)).idle;
    },
  });
  if (query.get("tour") !== "done") await Promise.all([addDefaultScene(), askForCharacter()]);
}

start().catch((error) => {
  document.body.dataset.failed = error.stack;
  throw error;
});
