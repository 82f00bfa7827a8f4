// Evidence: foundryvtt.wiki, "Settings"; dnd5e's settings.mjs.
import { DataModel } from "./data-model.js";
import { DataField } from "./fields.js";
import { Hooks } from "./hooks.js";
import { announce, game, guarded, host, refuse } from "./state.js";
import { send } from "./writes.js";

const isBaseActor = (type) => type?.prototype instanceof DataModel;

export class Settings {
  settings = new Map();
  menus = new Map();
  #stored = new Map();

  constructor(entries) {
    for (const entry of entries) this.#keep(entry);
  }

  register(namespace, key, config) {
    const id = `${namespace}.${key}`;
    const initial = config.default ?? (config.type instanceof DataField ? config.type.getInitialValue() : undefined);
    this.settings.set(id, { scope: "client", ...config, default: initial ?? null, id, namespace, key });
  }

  registerMenu(namespace, key, config) {
    this.menus.set(`${namespace}.${key}`, { ...config, namespace, key });
  }

  /** Every call builds its value anew, as the harsher reading has it. */
  get(namespace, key) {
    const { id, scope, type, default: initial } = this.#config(namespace, key);
    const json = scope === "client" ? host.storage.getItem(id) : this.#stored.get(id);
    const value = JSON.parse(json ?? JSON.stringify(initial));
    if (type instanceof DataField) return type.initialize(type.clean(value));
    if (isBaseActor(type)) return new type(value ?? {});
    return value !== null && [String, Number, Boolean].includes(type) ? type(value) : value;
  }

  async set(namespace, key, value) {
    const { id, scope, type } = this.#config(namespace, key);
    if (isBaseActor(type)) value = new type(value).toObject();
    if (type instanceof DataField) type._assert((value = type.clean(value)), id);
    if (scope === "client") {
      host.storage.setItem(id, JSON.stringify(value));
      this.#changed(id);
    } else if (!game.ready) refuse(`The setting ${id} cannot be set before the game is ready`);
    else if (JSON.stringify(value) !== this.#stored.get(id)) {
      await send({ kind: "setting", key: id, value, user: scope === "user" ? game.userId : undefined });
    }
    return this.get(namespace, key);
  }

  _receive(entry) {
    const hook = this.#stored.has(entry.key) ? "updateSetting" : "createSetting";
    if (!this.#keep(entry)) return;
    this.#changed(entry.key);
    Hooks.callAll(hook, { key: entry.key, value: entry.value });
  }

  #keep({ key, value, user }) {
    return (!user || user === game.userId) && this.#stored.set(key, JSON.stringify(value));
  }

  #config(namespace, key) {
    return this.settings.get(`${namespace}.${key}`) ?? refuse(`"${namespace}.${key}" is not a registered game setting`);
  }

  #changed(id) {
    const config = this.settings.get(id);
    guarded(`onChange of ${id}`, () => config?.onChange?.(this.get(config.namespace, config.key)));
    announce({ type: "Setting", id });
  }
}

export class Keybindings {
  actions = new Map();

  register(namespace, id, config) {
    if (host.documentsReady) refuse("A keybinding can be registered only in the init hook");
    this.actions.set(`${namespace}.${id}`, config);
  }

  get(namespace, id) {
    return (this.actions.get(`${namespace}.${id}`).editable ?? []).map((binding) => ({ modifiers: [], ...binding }));
  }
}
