// The fields that core documents are made of.
import { DocumentCollection } from "./collection.js";
import { SHARED } from "./data-model.js";
import { ArrayField, BooleanField, DataField, NumberField, ObjectField, SchemaField, StringField } from "./fields.js";
import { CONFIG, game, reportError } from "./state.js";
import { deepClone, randomID } from "./utils.js";

export const text = (initial = "") => new StringField({ required: true, initial });
export const optionalText = (initial = null) => new StringField({ nullable: true, blank: false, initial });
export const number = (initial = 0) => new NumberField({ required: true, nullable: initial === null, initial });
export const flag = (initial = false) => new BooleanField({ initial });
export const open = (fields = {}) => new SchemaField(fields, { open: true });
export const name = () => new StringField({ required: true, blank: false });
export const id = () => new StringField({ nullable: true, initial: null, blank: false, validate: isId });
export const ownership = () => new ObjectField({ initial: { default: 0 } });

const isId = (value) => /^[A-Za-z0-9]{16}$/.test(value);
const isImage = (path) => /^data:image\/|\.(svg|png|jpe?g|webp|avif|gif)(\?.*)?$/i.test(path);

export const image = (initial = null) => new StringField({ nullable: true, blank: false, initial, validate: isImage });

/** What a document in a sidebar has. */
export const filed = () => ({
  name: name(),
  folder: new ForeignField("folders"),
  sort: number(),
  ownership: ownership(),
});

/** Stored as an id, read as the document. */
export class ForeignField extends StringField {
  constructor(collection, options) {
    super({ nullable: true, blank: false, initial: null, ...options });
    this.collection = collection;
  }

  _cast(value) {
    return super._cast(value.id ?? value);
  }

  lookUp(value) {
    return game[this.collection].get(value) ?? null;
  }
}

/** An undeclared type is invalid. Evidence: foundryvtt.com, "System Data Models". */
export function typed(documentName, initial) {
  return {
    type: new StringField({ required: true, initial, choices: () => game.documentTypes[documentName] }),
    system: new SystemField({ documentName }),
  };
}

class SystemField extends ObjectField {
  modelFor(type) {
    return CONFIG[this.documentName].dataModels[type];
  }

  _cast(value, source) {
    return this.modelFor(source.type)?.cleanData(super._cast(value)) ?? super._cast(value);
  }

  initialize(value, document) {
    const Model = this.modelFor(document._source.type);
    return Model ? new Model(value, { parent: document, [SHARED]: true }) : deepClone(value);
  }
}

/** A message's rolls are stored as JSON text. Evidence: Draw Steel's chat-message.mjs. */
export function jsonList() {
  const element = new DataField();
  element._cast = (value) => (typeof value === "string" ? value : JSON.stringify(value));
  return new ArrayField(element);
}

/** An embedded document shares its source with its parent's array, and keeps its identity through a reset. */
export class EmbeddedField extends DataField {
  static defaults = { required: true, initial: [] };

  constructor(documentName) {
    super({ documentName });
  }

  _cast(list) {
    const Document = CONFIG[this.documentName].documentClass;
    return Array.from(list, (entry) => {
      const source = Document.cleanData(Document.migrateData(entry.toObject?.() ?? entry));
      return Object.assign(source, { _id: source._id ?? randomID() });
    });
  }

  initialize(sources, parent) {
    const collection = parent[this.name] ?? new DocumentCollection();
    const known = new Map(collection.entries());
    collection.clear();
    for (const source of sources) {
      try {
        collection.set(source._id, this.#revive(known.get(source._id), source, parent));
      } catch (error) {
        if (!collection.invalidDocumentIds.has(source._id)) reportError(`Invalid ${this.documentName}`, error);
        collection.invalidDocumentIds.add(source._id);
      }
    }
    return collection;
  }

  #revive(document, source, parent) {
    const options = { parent, [SHARED]: true, preparedByParent: true };
    if (!document) {
      document = new CONFIG[this.documentName].documentClass(source, options);
      document.validate();
      return document;
    }
    document._source = source;
    document._initialize(options);
    return document;
  }
}
