// One write, whole or not at all. There is no compare-and-set. Evidence: foundryvtt issue 11311.
import { applyUpdate, syntheticSource } from "../core/changes.js";
import { EMBEDDED, OWNERSHIP } from "../core/constants.js";
import { mayWrite } from "../core/permissions.js";
import { deepClone, makeId } from "../core/utils.js";
import { sanitize } from "./sanitize.js";

export class Refusal extends Error {}

const embeddedKeys = (type) => Object.values(EMBEDDED[type] ?? {});

/** An array of embedded sources, with as much of a Map's interface as a write needs. */
function listIn(parent, key) {
  const list = (parent[key] ??= []);
  return {
    get: (id) => list.find((source) => source._id === id),
    set: (_id, source) => list.push(source),
    delete: (id) =>
      list.splice(
        list.findIndex((source) => source._id === id),
        1,
      ),
  };
}

function siblingsOf(store, chain, type) {
  const parent = chain.at(-1);
  if (!parent) return store.collections[type];
  if (parent.type !== "Token") return listIn(parent.source, EMBEDDED[parent.type][type]);
  const base = store.collections.Actor.get(parent.source.actorId);
  return new Map(base ? [[base._id, syntheticSource(base, parent.source.delta)]] : []);
}

function existing(siblings, type, id) {
  const source = siblings.get(id);
  if (!source) throw new Refusal(`${type} "${id}" does not exist!`);
  return source;
}

function resolve(store, uuid) {
  const chain = [];
  for (const [, type, id] of uuid?.matchAll(/(\w+)\.(\w+)/g) ?? []) {
    chain.push({ type, source: existing(siblingsOf(store, chain, type), type, id) });
  }
  return chain;
}

function check(store, user, { action, type, data, options }, chain, siblings) {
  const ids = new Set();
  for (const entry of data) {
    const source = action === "create" ? entry : existing(siblings, type, entry._id ?? entry);
    const actorOf = (id) => store.collections.Actor.get(id);
    if (!mayWrite(user, action, [...chain, { type, source }], actorOf, action === "update" ? entry : {})) {
      throw new Refusal(`User ${user.name} lacks permission to ${action} ${type} [${source._id}]`);
    }
    if (action === "update") continue;
    if (action === "create" && !(options.keepId && source._id)) source._id = makeId(store.random);
    // A top-level document replaces one with the same id. Evidence: foundryvtt issues 9223, 14156 and 14415.
    const isTaken = action === "create" && chain.length > 0 && siblings.get(source._id);
    if (ids.has(source._id) || isTaken) {
      throw new Refusal(`The _id [${source._id}] already exists within the ${type} collection`);
    }
    ids.add(source._id);
  }
}

function stamp(store, user) {
  const system = { systemId: store.manifest.id, systemVersion: store.manifest.version };
  return { coreVersion: store.coreVersion, ...system, modifiedTime: store.now(), lastModifiedBy: user._id };
}

function receiveNew(store, type, source, stats) {
  source._stats = { ...source._stats, ...stats, createdTime: stats.modifiedTime };
  sanitize(store.manifest, type, source.type, source);
  for (const [name, key] of Object.entries(EMBEDDED[type] ?? {})) {
    for (const inner of source[key] ?? []) receiveNew(store, name, inner, stats);
  }
}

/** Under an unlinked token the write was made on a copy of the actor: this records it in the token's delta. */
function recordInDelta({ action, type, data, options }, [token, actor, child]) {
  const delta = (token.source.delta ??= {});
  if (!actor) {
    for (const changes of data) applyUpdate(delta, { ...changes, _id: undefined }, embeddedKeys("Actor"), options);
    return delta;
  }
  const key = EMBEDDED.Actor[child?.type ?? type];
  for (const id of child ? [child.source._id] : data.map((entry) => entry._id ?? entry)) {
    const gone = action === "delete" && !child;
    const own = gone ? { _id: id, _tombstone: true } : actor.source[key].find((source) => source._id === id);
    const index = (delta[key] ??= []).findIndex((source) => source._id === id);
    delta[key][index < 0 ? delta[key].length : index] = own;
  }
  return delta;
}

/** Only one scene is active. */
function deactivateOthers(store, user, { type, data }) {
  const chosen = type === "Scene" && data.findLast((entry) => entry.active);
  const others = chosen ? [...store.collections.Scene.values()].filter((s) => s.active && s._id !== chosen._id) : [];
  const updates = others.map(({ _id }) => ({ _id, active: false }));
  return updates.length ? write(store, user, { action: "update", type, data: updates, options: {} }) : [];
}

/** Applies a client's request and gives the messages to broadcast, the request's own last. */
export function write(store, user, request) {
  const { action, type, parentUuid, data, options } = request;
  const chain = resolve(store, parentUuid);
  const siblings = siblingsOf(store, chain, type);
  check(store, user, request, chain, siblings);
  const earlier = deactivateOthers(store, user, request);
  const stats = stamp(store, user);
  for (const entry of data) {
    if (action === "delete") siblings.delete(entry);
    else if (action === "create") {
      receiveNew(store, type, entry, stats);
      if (entry.ownership && !chain.length) entry.ownership[user._id] = OWNERSHIP.OWNER;
      siblings.set(entry._id, deepClone(entry));
    } else {
      const source = siblings.get(entry._id);
      sanitize(store.manifest, type, source.type, entry);
      entry._stats = { ...(options.recursive === false && source._stats), ...stats };
      applyUpdate(source, entry, embeddedKeys(type), options);
    }
  }
  const result = { kind: "write", action, type, parentUuid, data, options, userId: user._id };
  if (chain[1]?.type === "Token") {
    result.tokenUuid = parentUuid.split(".", 4).join(".");
    result.delta = recordInDelta(request, chain.slice(1));
  }
  return [...earlier, result];
}
