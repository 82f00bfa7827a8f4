// foundry.data.fields. Evidence: foundryvtt.wiki, "Data Model"; foundryvtt issues 10448 and 12487; dnd5e.
import { deepClone, isPlain } from "./utils.js";

export class DataModelValidationError extends Error {
  name = "DataModelValidationError";
}

export class DataField {
  static defaults = {};

  constructor(options = {}) {
    Object.assign(this, { required: false, nullable: false, label: "", hint: "" }, this.constructor.defaults);
    const { validate, ...rest } = options;
    Object.assign(this, rest, { options, customCheck: validate });
  }

  get fieldPath() {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  getInitialValue(source) {
    if (typeof this.initial === "function") return this.initial(source);
    if (this.initial !== undefined) return deepClone(this.initial);
    if (!this.required) return undefined;
    return this.nullable ? null : this._empty();
  }

  /** A null that the field cannot hold becomes its initial value, without a word. */
  clean(value, { source } = {}) {
    if (value === undefined || (value === null && !this.nullable)) value = this.getInitialValue(source);
    return value === undefined || value === null ? value : this._cast(value, source);
  }

  /** Gives the failure, or nothing. */
  validate(value) {
    try {
      this._assert(value, this.name ?? "value");
    } catch (error) {
      return error;
    }
  }

  initialize(value) {
    return value;
  }

  _empty() {}

  _cast(value) {
    return value;
  }

  _fault() {}

  _assert(value, path) {
    let fault;
    if (value === undefined) fault = this.required && "may not be undefined";
    else if (value === null) fault = !this.nullable && "may not be null";
    else fault = this._fault(value, path) || (this.customCheck?.(value, {}) === false && "is not a valid value");
    if (fault) throw new DataModelValidationError(`${path}: ${fault}`);
  }

  _choiceFault(value) {
    const choices = typeof this.choices === "function" ? this.choices() : this.choices;
    if (!choices) return undefined;
    const known = Array.isArray(choices) ? choices.includes(value) : Object.hasOwn(choices, value);
    return !known && `${value} is not a valid choice`;
  }
}

export class BooleanField extends DataField {
  static defaults = { required: true, initial: false };

  _cast(value) {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }
}

/** Casts, rounds and clamps silently. */
export class NumberField extends DataField {
  static defaults = { nullable: true };

  _cast(value) {
    if (value === "" && this.nullable) return null;
    const number = this.integer ? Math.round(Number(value)) : Number(value);
    return Math.min(Math.max(number, this.min ?? -Infinity), this.max ?? Infinity);
  }

  _fault(value) {
    if (!Number.isFinite(value)) return "must be a finite number";
    if (this.positive && value <= 0) return "must be a positive number";
    return this._choiceFault(value);
  }
}

export class StringField extends DataField {
  static defaults = { blank: true, trim: true };

  constructor(options = {}) {
    super(options);
    if (options.choices) this.blank = options.blank ?? false;
  }

  _empty() {
    return this.blank ? "" : undefined;
  }

  _cast(value) {
    const text = this.trim ? String(value).trim() : String(value);
    return text === "" && !this.blank && this.nullable ? null : text;
  }

  _fault(value) {
    if (typeof value !== "string") return "must be a string";
    return value === "" ? !this.blank && "may not be a blank string" : this._choiceFault(value);
  }
}

export class HTMLField extends StringField {
  static defaults = { ...StringField.defaults, required: true };
}

export class DocumentUUIDField extends StringField {
  static defaults = { required: true, nullable: true, blank: false, trim: true, initial: null };

  _fault(value) {
    if (value === "") return super._fault(value);
    const [, type] = /^(?:Compendium\.[\w-]+\.[\w-]+\.)?(?:\w+\.\w{16}\.)*(\w+)\.[A-Za-z0-9]{16}$/.exec(value) ?? [];
    if (!type) return `${value} is not a valid UUID`;
    return this.type && type !== this.type && `must be the UUID of a ${this.type}`;
  }
}

export class ObjectField extends DataField {
  static defaults = { required: true };

  _empty() {
    return {};
  }

  _cast(value) {
    return isPlain(value) ? value : (value.toObject?.() ?? {});
  }

  initialize(value) {
    return deepClone(value);
  }
}

function mapValues(object, transform) {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, transform(value)]));
}

function adopt(parent, field, name) {
  if (!(field instanceof DataField)) throw new Error(`"${name}" is not a DataField`);
  if (field.parent) throw new Error(`The field "${name}" already belongs to another parent and may not be reused`);
  return Object.assign(field, { parent, name });
}

/** Open keys, merged one by one. A key that fails `validateKey` is dropped. */
export class TypedObjectField extends ObjectField {
  constructor(element, options) {
    super(options);
    this.element = adopt(this, element, "element");
  }

  _cast(value, source) {
    const entries = Object.entries(super._cast(value)).filter(([key]) => this.validateKey?.(key) !== false);
    return mapValues(Object.fromEntries(entries), (inner) => this.element.clean(inner, { source }));
  }

  _fault(value, path) {
    for (const [key, inner] of Object.entries(value)) this.element._assert(inner, `${path}.${key}`);
  }

  initialize(value, model) {
    return value && mapValues(value, (inner) => this.element.initialize(inner, model));
  }
}

export class ArrayField extends DataField {
  static defaults = { required: true };

  constructor(element, options) {
    super(options);
    this.element = adopt(this, element, "element");
  }

  _empty() {
    return [];
  }

  /** A form's `list.0.x` arrives as an object, and replaces the whole list. */
  _cast(value, source) {
    let list = Array.isArray(value) || value instanceof Set ? value : [value];
    if (isPlain(value)) list = Object.assign([], value);
    return Array.from(list, (inner) => this.element.clean(inner, { source }));
  }

  _fault(value, path) {
    value.forEach((inner, index) => this.element._assert(inner, `${path}.${index}`));
    return (value.length < this.min || value.length > this.max) && "has the wrong number of elements";
  }

  initialize(value, model) {
    return value && value.map((inner) => this.element.initialize(inner, model));
  }
}

export class SetField extends ArrayField {
  initialize(value, model) {
    return value && new Set(super.initialize(value, model));
  }
}

/** Drops unknown keys. The table's own `open` option keeps them, for the core data that it does not read. */
export class SchemaField extends DataField {
  static defaults = { required: true };

  constructor(fields, options) {
    super(options);
    this.fields = fields;
    this.list = Object.entries(fields).map(([name, field]) => adopt(this, field, name));
  }

  getField(path) {
    return path.split(".").reduce((field, key) => field?.fields?.[key], this);
  }

  _empty() {
    return {};
  }

  _cast(value, source) {
    const data = isPlain(value) ? value : (value.toObject?.() ?? {});
    const cleaned = this.open ? { ...data } : {};
    for (const field of this.list) {
      const inner = field.clean(data[field.name], { source: source ?? data });
      if (inner !== undefined) cleaned[field.name] = inner;
    }
    return cleaned;
  }

  _fault(value, path) {
    for (const field of this.list) field._assert(value[field.name], `${path}.${field.name}`);
  }

  initialize(value, model) {
    if (!value) return value;
    const data = this.open ? deepClone(value) : {};
    for (const field of this.list) data[field.name] = field.initialize(value[field.name], model);
    return data;
  }
}
