// Every client's half of a write: apply it, then `_onCreate|_onUpdate|_onDelete`, then the hook.
// Evidence: foundryvtt.wiki, "Document".
import { EMBEDDED } from "./constants.js";
import { SHARED } from "./data-model.js";
import { Hooks } from "./hooks.js";
import { announce, CONFIG, guarded, reportError } from "./state.js";
import { fromUuidSync } from "./uuid.js";
import { collectionOf } from "./writes.js";

const STEPS = { create: "Create", update: "Update", delete: "Delete" };

/** Builds a stored document. An invalid one is reported and left out. */
export function admit(type, collection, data, context = {}) {
  const Document = CONFIG[type].documentClass;
  try {
    const source = Document.cleanData(Document.migrateData(data));
    const document = new Document(source, { ...context, [SHARED]: true, preparedByParent: true });
    document.validate();
    collection.set(document.id, document);
    return document;
  } catch (error) {
    collection.invalidDocumentIds.add(data._id);
    reportError(`Invalid ${type} ${data._id}`, error);
  }
}

/** A change to an item prepares its actor again. A scene is not prepared again for a token. */
function prepareAgain(documents, parent) {
  if (!parent || parent.documentName === "Scene" || parent.documentName === "Token") {
    for (const document of documents) document.reset();
  } else prepareAgain([parent], parent.parent);
}

function applyToSources({ action, type, data, options }, parent, collection) {
  const key = parent && EMBEDDED[parent.documentName][type];
  const documents = data.map((entry) => {
    if (action === "create") return admit(type, collection, entry, { parent });
    const document = collection.get(entry._id ?? entry);
    if (action === "delete") collection.delete(entry);
    else if (document) Object.assign(document._source, document._changedSource(entry, options));
    return document;
  });
  const found = documents.filter(Boolean);
  if (parent && action === "create") parent._source[key].push(...found.map((document) => document._source));
  if (parent && action === "delete") parent._source[key] = parent._source[key].filter(({ _id }) => !data.includes(_id));
  prepareAgain(found, parent);
  return documents;
}

/** Under an unlinked token the server sends the new delta, and the actor is rebuilt from it. */
function applyToDelta({ action, data, tokenUuid, delta }, collection) {
  const lookUp = () => data.map((entry) => collection.get(entry._id ?? entry));
  const before = lookUp();
  const token = fromUuidSync(tokenUuid);
  token._source.delta = delta;
  token.reset();
  return action === "delete" ? before : lookUp();
}

export function applyWrite(message) {
  const { action, type, parentUuid, data, userId } = message;
  const parent = parentUuid ? fromUuidSync(parentUuid) : null;
  if (parentUuid && !parent) return [];
  const collection = collectionOf(type, parent);
  const documents = message.delta ? applyToDelta(message, collection) : applyToSources(message, parent, collection);
  const found = documents.filter(Boolean);
  const options = { ...message.options, action, parent };
  const step = STEPS[action];

  const lineage = [];
  for (let ancestor = parent; ancestor; ancestor = ancestor.parent) lineage.push(ancestor);
  const bases = parent ? [lineage.at(-1)] : found;
  for (const base of bases) base._refreshDependents?.(options);

  documents.forEach((document, index) => {
    if (!document) return;
    const args = action === "delete" ? [options, userId] : [data[index], options, userId];
    guarded(`${type}#_on${step}`, () => document[`_on${step}`](...args));
    announce({ action, type, document, changes: data[index], options, userId });
    Hooks.callAll(`${action}${type}`, document, ...(action === "update" ? args : [options, userId]));
  });
  const key = parent && EMBEDDED[parent.documentName]?.[type];
  for (const ancestor of key ? lineage : []) {
    const handler = `_on${step}DescendantDocuments`;
    guarded(handler, () => ancestor[handler](parent, key, found, data, options, userId));
  }
  return found;
}
