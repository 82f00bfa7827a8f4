// The requesting client's half of a write: pre-steps, hooks, the difference, then the server.
// Evidence: foundryvtt.wiki, "Document"; foundryvtt issues 11311 and 12487; pf2e pull request 11182.
import { request } from "./connection.js";
import { Hooks } from "./hooks.js";
import { game, reportError, ui } from "./state.js";
import { escapeHTML, expandObject, isEmpty } from "./utils.js";

export function collectionOf(type, parent, pack) {
  if (parent) return parent.getEmbeddedCollection(type);
  return pack ? game.packs.get(pack) : game.collections.get(type);
}

/** A forbidden write shows a toast and rejects. */
export async function send(message) {
  try {
    return await request(message);
  } catch (error) {
    ui.notifications.error(escapeHTML(error.message));
    throw error;
  }
}

/** Invalid data shows a toast and is skipped: the caller gets `undefined` and no exception. */
function unlessInvalid(step) {
  try {
    return step();
  } catch (error) {
    ui.notifications.error(escapeHTML(error.message));
    reportError("Invalid write", error);
  }
}

async function write(action, Document, entries, { parent = null, pack = null, ...given }, prepare) {
  const type = Document.documentName;
  pack ??= parent?.pack;
  if (pack) throw new Error(`You may not ${action} documents in the locked compendium "${pack}".`);
  if (!Array.isArray(entries)) throw new Error(`The data to ${action} ${type} documents must be an array`);
  const options = { render: true, ...(action === "update" && { diff: true, recursive: true }), ...given };
  const data = [];
  for (const entry of entries) {
    const prepared = await prepare(entry, { options, parent, collection: collectionOf(type, parent) });
    if (prepared) data.push(prepared);
  }
  return data.length ? send({ kind: "write", action, type, parentUuid: parent?.uuid, data, options }) : [];
}

async function allowed(step, document, ...args) {
  if ((await document[`_pre${step}`](...args, game.user)) === false) return false;
  return args.at(-1).noHook || Hooks.call(`pre${step}${document.documentName}`, document, ...args, game.userId);
}

function existing(collection, Document, id) {
  const document = collection.get(id);
  if (!document) throw new Error(`${Document.documentName} "${id}" does not exist!`);
  return document;
}

export function createDocuments(Document, entries, operation) {
  return write("create", Document, entries, operation, async (entry, { options, parent }) => {
    const data = expandObject(entry.toObject?.() ?? entry);
    if (!options.keepId) delete data._id;
    const document = unlessInvalid(() => new Document(data, { parent }));
    return document && (await allowed("Create", document, data, options)) && document.toObject();
  });
}

export function updateDocuments(Document, entries, operation) {
  return write("update", Document, entries, operation, async (entry, { options, parent, collection }) => {
    const document = existing(collection, Document, entry._id);
    const changes = document._migrateChanges(expandObject(entry));
    if (!(await allowed("Update", document, changes, options))) return undefined;
    const diff = unlessInvalid(() => document.updateSource(changes, { ...options, parent, dryRun: true })) ?? {};
    delete diff._id;
    return !isEmpty(diff) && { ...diff, _id: document.id };
  });
}

export function deleteDocuments(Document, ids, operation) {
  if (operation.deleteAll) ids = [...collectionOf(Document.documentName, operation.parent).keys()];
  return write("delete", Document, ids, operation, async (id, { options, collection }) => {
    return (await allowed("Delete", existing(collection, Document, id), options)) && id;
  });
}
