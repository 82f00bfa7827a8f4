// foundry.abstract.DataModel and TypeDataModel. Input is migrated, cleaned, then validated.
// Evidence: foundryvtt.wiki, "Data Model"; foundryvtt issue 14482; Draw Steel's hero.mjs.
import { applyUpdate, difference, readChange, usesKeyPrefixes } from "./changes.js";
import { SchemaField } from "./fields.js";
import { host, isV14 } from "./state.js";
import { deepClone, expandObject, isEmpty } from "./utils.js";

/** Context key with which the table hands over a source that is already clean, to be shared and not copied. */
export const SHARED = Symbol("shared source");

const schemas = new WeakMap();

export class DataModel {
  static LOCALIZATION_PREFIXES = [];

  constructor(data = {}, { parent = null, strict = true, ...options } = {}) {
    const model = this.constructor;
    const source = options[SHARED] ? data : model.cleanData(model.migrateData(expandObject(data.toObject?.() ?? data)));
    Object.defineProperties(this, { _source: { value: source, writable: true }, parent: { value: parent } });
    this._configure(options);
    if (!options[SHARED]) this.validate({ strict });
    this._initialize(options);
  }

  static defineSchema() {
    throw new Error(`${this.name} must define its schema`);
  }

  static get schema() {
    if (!schemas.has(this)) schemas.set(this, this._buildSchema());
    return schemas.get(this);
  }

  static _buildSchema() {
    return new SchemaField(this.defineSchema());
  }

  static _embeddedKeys = [];

  static cleanData(source = {}) {
    return this.schema.clean(source);
  }

  /** Also gets partial updates, and cannot tell. */
  static migrateData(source) {
    return source;
  }

  static validateJoint() {}

  static fromSource(source, context) {
    return new this(source, context);
  }

  get schema() {
    return this.constructor.schema;
  }

  _configure() {}

  _initialize() {
    for (const field of this.schema.list) this[field.name] = field.initialize(this._source[field.name], this);
  }

  _assertValid(source) {
    this.schema._assert(source, this.constructor.name);
    this.constructor.validateJoint(source);
  }

  _migrateChanges(changes) {
    return this.constructor.migrateData(changes);
  }

  reset() {
    this._initialize();
  }

  validate({ strict = true } = {}) {
    try {
      this._assertValid(this._source);
      return true;
    } catch (error) {
      if (strict) throw error;
      return false;
    }
  }

  /** Changes the local source and gives the difference. It throws, and changes nothing, if the result is invalid. */
  updateSource(changes = {}, { dryRun = false, diff = true, recursive = true } = {}) {
    changes = this._migrateChanges(expandObject(changes));
    if (isV14() && usesKeyPrefixes(changes)) host.report('"-=" and "==" keys are deprecated on v14');
    const after = this._changedSource(changes, { recursive });
    this._assertValid(after);
    const made = recursive
      ? difference(changes, this._source, after, !diff)
      : Object.fromEntries(Object.keys(changes).map((key) => [key, deepClone(after[key])]));
    if (!dryRun && !isEmpty(made)) {
      Object.assign(this._source, after);
      this._initialize();
    }
    return made;
  }

  /** Copies and cleans only the fields that change, so that an update does not cost the whole inventory. */
  _changedSource(changes, options) {
    const keys = Object.keys(changes).map((written) => readChange(written).key);
    const after = { ...this._source };
    for (const key of keys) after[key] = deepClone(after[key]);
    applyUpdate(after, changes, this.constructor._embeddedKeys, options);
    for (const key of keys) {
      const field = this.schema.fields[key];
      if (field) after[key] = field.clean(after[key], { source: after });
      else if (!this.schema.open) delete after[key];
    }
    return after;
  }

  toObject(source = true) {
    if (source) return deepClone(this._source);
    const plain = (value) => (value instanceof Map ? value.map(plain) : (value?.toObject?.(false) ?? deepClone(value)));
    return Object.fromEntries(this.schema.list.map(({ name }) => [name, plain(this[name])]));
  }

  toJSON() {
    return this.toObject();
  }
}

export class TypeDataModel extends DataModel {
  static _buildSchema() {
    return Object.assign(super._buildSchema(), { name: "system" });
  }

  prepareBaseData() {}
  prepareDerivedData() {}
  async _preCreate() {}
  async _preUpdate() {}
  async _preDelete() {}
  _onCreate() {}
  _onUpdate() {}
  _onDelete() {}
}
