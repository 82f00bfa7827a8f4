// One client of the table, with no DOM and no Node API.
import { admit, applyWrite } from "./broadcasts.js";
import { _del, _replace, decode } from "./changes.js";
import { Collection } from "./collection.js";
import { documents, fillConfig, makeConstants, makeFoundry } from "./config.js";
import { request, setConnected, settle, socket } from "./connection.js";
import { COLLECTIONS, CORE_VERSIONS } from "./constants.js";
import { Roll } from "./dice/roll.js";
import { Hooks } from "./hooks.js";
import { Localization } from "./i18n.js";
import { modeKey, modeMeanings } from "./modes.js";
import { Keybindings, Settings } from "./settings.js";
import { announce, CONFIG, game, guarded, host, isV14, strict, ui } from "./state.js";
import { fromUuid, fromUuidSync } from "./uuid.js";
import { Actors, CompendiumCollection, Items, Scenes, Users, WorldCollection } from "./world.js";

const COLLECTION_CLASSES = { Actor: Actors, Item: Items, Scene: Scenes, User: Users };

/** Stands in for the page when there is none. */
const NO_SCREEN = strict("Without a page, screen", {
  controlledTokens: () => [],
  tokenObject: () => null,
  registerSheet() {},
  async viewScene(scene) {
    host.viewedSceneId = scene?.id;
    // With no page, nothing follows the active scene, so the others hear only of a view that is chosen later.
    if (!game.ready) return;
    game.user.viewedScene = scene?.id ?? null;
    await request({ kind: "view", sceneId: game.user.viewedScene });
  },
});

function memoryStorage() {
  const values = new Map();
  return { getItem: (key) => values.get(key), setItem: (key, value) => values.set(key, value) };
}

function notifications() {
  const removers = new WeakMap();
  const notify = (message, type = "info", { localize, format, permanent } = {}) => {
    if (message instanceof Error) message = message.message;
    const text = format ? game.i18n.format(message, format) : localize ? game.i18n.localize(message) : String(message);
    const notification = strict("Notification", {});
    removers.set(notification, host.notify({ type, text }, { permanent }));
    return notification;
  };
  const of = (type) => (message, options) => notify(message, type, options);
  return strict("ui.notifications", {
    info: of("info"),
    warn: of("warning"),
    error: of("error"),
    success: of("success"),
    // Evidence: Draw Steel's migrations.mjs.
    remove: (notification) => void removers.get(notification)?.(),
  });
}

function setPaused({ paused }) {
  game.paused = paused;
  announce({ type: "Pause" });
  Hooks.callAll("pauseGame", paused);
}

/** Without `broadcast` it changes this client alone. Evidence: Monk's Active Tiles. */
function togglePause(paused = !game.paused, { broadcast = false } = {}) {
  if (broadcast && game.user.isGM) request({ kind: "pause", paused });
  else setPaused({ paused });
  return paused;
}

function setUpGame({ userId, manifest, modules, paused, world }, lang) {
  const declared = (name) => Object.keys(manifest.documentTypes?.[name] ?? {});
  const version = CORE_VERSIONS[host.version];
  game.userId = userId;
  Object.assign(game, {
    version,
    socket,
    release: strict("game.release", { generation: host.version, build: Number(version.split(".")[1]), version }),
    paused,
    togglePause,
    system: manifest,
    world: strict("game.world", { id: "practice-table", title: "Tavolo di prova" }),
    modules: new Collection(modules.map((id) => [id, { id, title: id, version: "0", active: true }])),
    documentTypes: {
      Actor: declared("Actor"),
      Item: declared("Item"),
      ChatMessage: ["base", ...declared("ChatMessage")],
      ActiveEffect: ["base", ...declared("ActiveEffect")],
    },
    i18n: new Localization(lang),
    settings: new Settings(world.settings),
    keybindings: new Keybindings(),
    keyboard: strict("game.keyboard", { downKeys: new Set() }),
    user: undefined,
    ...Object.fromEntries(Object.values(COLLECTIONS).map((key) => [key, undefined])),
  });
  for (const [name, types] of Object.entries(game.documentTypes)) {
    for (const type of types) CONFIG[name].typeLabels[type] = `TYPES.${name}.${type}`;
  }
  game.settings.register("core", modeKey(), { type: String, default: Object.keys(modeMeanings())[0] });
  // Evidence: the system dsa5 sets it; foundryvtt issue 9055 (a client's choice beats the server's default).
  game.settings.register("core", "language", { type: String, default: lang });
  game.settings.register("core", "manualDice", { type: Boolean, default: false });
}

/** Foundry promises no order for the messages that it loads. */
function shuffled(list) {
  const keyed = list.map((entry) => [host.random(), entry]);
  return keyed.sort((a, b) => a[0] - b[0]).map(([, entry]) => entry);
}

function loadDocuments({ world, packs, presence }) {
  game.collections = new Collection();
  game.packs = new Collection(packs.map((pack) => [pack.id, new CompendiumCollection(pack)]));
  for (const [type, key] of Object.entries(COLLECTIONS)) {
    game[key] = new (COLLECTION_CLASSES[type] ?? WorldCollection)(type);
    game.collections.set(type, game[key]);
  }
  for (const [type, key] of Object.entries(COLLECTIONS)) {
    for (const source of type === "ChatMessage" ? shuffled(world[key]) : world[key]) admit(type, game[key], source);
  }
  game.user = game.users.get(game.userId);
  for (const { userId, ...state } of presence) Object.assign(game.users.get(userId), state);
  const viewedCombat = () => game.combats.find(({ scene }) => !scene || scene === game.scenes.current) ?? null;
  Object.defineProperty(game, "combat", { get: viewedCombat });
  host.documentsReady = true;
  for (const collection of game.collections) for (const document of collection) document._safePrepareData();
}

const HANDLERS = {
  write: applyWrite,
  pause: setPaused,
  setting: (message) => game.settings._receive(message),
  relay: ({ from, payload }) => from !== host.connectionId && announce({ type: "Relay", payload }),
  presence({ userId, active, viewedScene }) {
    const user = game.users.get(userId);
    const changed = user.active !== active;
    Object.assign(user, { active }, !user.isSelf && { viewedScene });
    announce({ type: "Presence" });
    if (changed) Hooks.callAll("userConnected", user, active);
  },
};

/**
 * Call it once for each instance of this module.
 * `surroundings`: `{version, send(text), now(), random(), setTimeout, clearTimeout, report(problem)}`.
 * After `disconnect()`, the welcome of a new connection brings the socket back, and no document.
 * Optionally it has `notify({type, text})`, `storage` and `screen`.
 */
export function createClient(surroundings) {
  Object.assign(host, { screen: NO_SCREEN, storage: memoryStorage(), notify() {} }, surroundings);
  fillConfig();
  ui.notifications = notifications();
  const CONST = makeConstants();
  const foundry = Object.assign(makeFoundry(), { CONST });
  const operators = isV14() && { _del, _replace };
  const globals = { game, ui, CONFIG, CONST, Hooks, foundry, fromUuid, fromUuidSync, Roll, ...documents, ...operators };

  let welcome;
  const welcomed = new Promise((resolve) => (welcome = resolve));
  let backlog = [];
  const handle = (message) =>
    settle(
      message,
      guarded("Applying a write", () => HANDLERS[message.kind](message)),
    );

  function receive(text) {
    const message = decode(text);
    if (message.kind === "welcome") {
      host.connectionId = message.connectionId;
      if (socket.connected) welcome(message);
      else setConnected(true);
    } else if (message.kind === "reply") settle(message, message.result);
    else if (backlog) backlog.push(message);
    else handle(message);
  }

  /** `loadSystem` runs the system's script, and `drawPage` the table's interface. */
  async function boot({ lang = "it", translations = {}, fallback = {}, loadSystem, drawPage }) {
    const data = await welcomed;
    setUpGame(data, lang);
    await loadSystem();
    Hooks.callAll("init");
    game.i18n._load(translations, fallback);
    for (const name of Object.keys(game.documentTypes)) {
      for (const Model of Object.values(CONFIG[name].dataModels)) game.i18n._localizeModel(Model);
    }
    Hooks.callAll("i18nInit");
    loadDocuments(data);
    Hooks.callAll("setup");
    await (drawPage ? drawPage() : game.scenes.active?.view());
    game.ready = true;
    for (const message of backlog) handle(message);
    backlog = null;
    Hooks.callAll("ready");
  }

  return { globals, receive, boot, disconnect: () => setConnected(false), ping: () => request({ kind: "ping" }) };
}
