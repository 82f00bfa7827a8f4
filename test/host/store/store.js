// The server's world: it orders, checks and broadcasts writes. No Node API, so a simulation can run it as it is.
import { decode } from "../core/changes.js";
import { COLLECTIONS, CORE_VERSIONS } from "../core/constants.js";
import { isMaster } from "../core/permissions.js";
import { deepClone } from "../core/utils.js";
import { FileStore } from "./files.js";
import { migrateScene, withUsers } from "./loading.js";
import { Refusal, write } from "./write.js";

const INDEXED = ["_id", "name", "type", "img", "folder", "sort"];
const settingId = ({ key, user }) => `${key}/${user ?? ""}`;

export class WorldStore {
  collections = {};
  #settings;
  #connections = new Set();
  #lastConnection = 0;
  /** A world launches paused, however it was left. Evidence: foundryvtt issue 7671. */
  #paused = true;

  /** `packs` is the manifest's list, each entry with its `documents`. */
  constructor({ version, manifest, world = {}, packs = [], modules = [], now, random, onChange = () => {} }) {
    Object.assign(this, { version, coreVersion: CORE_VERSIONS[version], manifest, modules, now, random, onChange });
    const saved = deepClone({ ...world, users: withUsers(world.users) });
    for (const [type, key] of Object.entries(COLLECTIONS)) {
      this.collections[type] = new Map((saved[key] ?? []).map((source) => [source._id, source]));
    }
    this.#settings = new Map((saved.settings ?? []).map((setting) => [settingId(setting), setting]));
    this.files = new FileStore(saved.files);
    this.packs = deepClone(packs).map((pack) => ({ ...pack, id: `${manifest.id}.${pack.name}` }));
    if (version < 14) return;
    for (const { type, documents } of this.packs) {
      const scenes = type === "Scene" ? documents : documents.flatMap((adventure) => adventure.scenes ?? []);
      for (const scene of scenes) if (scene._stats?.coreVersion) migrateScene(scene);
    }
    for (const scene of this.collections.Scene.values()) migrateScene(scene);
  }

  snapshot() {
    const files = this.files.entries;
    return JSON.parse(JSON.stringify({ ...this.#world(), ...(files.length && { files }) }));
  }

  /** Joins one tab. `send(text)` reaches it; the result's `receive(text)` takes what it sends. */
  connect(userId, send) {
    if (!this.collections.User.has(userId)) throw new Error(`There is no user ${userId}`);
    const connection = { id: ++this.#lastConnection, userId, send, viewedScene: null };
    this.#broadcast({ kind: "presence", ...this.#presence(userId), active: true });
    this.#connections.add(connection);
    const { manifest, modules } = this;
    const packs = this.packs.map(({ documents, ...pack }) => ({
      ...pack,
      index: documents.map((source) => Object.fromEntries(INDEXED.map((key) => [key, source[key]]))),
    }));
    const presence = [...this.#connections].map((other) => this.#presence(other.userId));
    const world = this.#world();
    send(
      JSON.stringify({
        kind: "welcome",
        connectionId: connection.id,
        userId,
        manifest,
        modules,
        packs,
        paused: this.#paused,
        presence,
        world,
      }),
    );
    return {
      receive: (text) => this.#receive(connection, decode(text)),
      close: () =>
        this.#connections.delete(connection) && this.#broadcast({ kind: "presence", ...this.#presence(userId) }),
    };
  }

  #world() {
    const lists = Object.entries(COLLECTIONS).map(([type, key]) => [key, [...this.collections[type].values()]]);
    return { ...Object.fromEntries(lists), settings: [...this.#settings.values()] };
  }

  #presence(userId) {
    const tab = [...this.#connections].findLast((connection) => connection.userId === userId);
    return { userId, active: Boolean(tab), viewedScene: tab?.viewedScene ?? null };
  }

  #broadcast(message) {
    const text = JSON.stringify(message);
    for (const connection of this.#connections) connection.send(text);
  }

  #receive(connection, message) {
    const user = this.collections.User.get(connection.userId);
    const origin = { from: connection.id, id: message.id };
    const reply = (body) => connection.send(JSON.stringify({ kind: "reply", ...origin, ...body }));
    try {
      if (message.kind === "write") {
        const results = write(this, user, message);
        for (const result of results) this.#broadcast({ ...result, ...(result === results.at(-1) && origin) });
        this.onChange();
      } else if (message.kind === "setting") {
        this.#setSetting(user, message);
        this.#broadcast({ ...message, ...origin });
        this.onChange();
      } else if (message.kind === "view") {
        connection.viewedScene = message.sceneId;
        this.#broadcast({ kind: "presence", userId: user._id, active: true, viewedScene: message.sceneId, ...origin });
      } else if (message.kind === "pause") {
        if (!isMaster(user)) throw new Refusal(`User ${user.name} lacks permission to pause the game`);
        this.#paused = message.paused;
        this.#broadcast({ ...message, ...origin });
      } else if (message.kind === "relay") {
        this.#broadcast({ kind: "relay", payload: message.payload, ...origin });
      } else if (message.kind === "pack") {
        const { documents } = this.packs.find((pack) => pack.id === message.pack);
        reply({ result: documents.filter((source) => message.ids.includes(source._id)) });
      } else if (message.kind === "directory") {
        reply({ result: this.files.createDirectory(user, message.path) });
      } else if (message.kind === "upload") {
        reply({ result: this.files.upload(user, message.path, message.content) });
        this.onChange();
      } else reply({});
    } catch (error) {
      reply({ error: error instanceof Refusal ? error.message : error.stack });
    }
  }

  #setSetting(user, { key, value, user: owner }) {
    if (!isMaster(user) && owner !== user._id)
      throw new Refusal(`User ${user.name} lacks permission to update Setting`);
    const setting = { key, value, ...(owner && { user: owner }) };
    this.#settings.set(settingId(setting), setting);
  }
}
