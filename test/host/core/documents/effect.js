// `changes[].mode` on v13, `system.changes[].type` on v14. Evidence: foundryvtt issues 13566 and 13740; dnd5e.
import { EFFECT_MODES } from "../constants.js";
import { Document } from "../document.js";
import { flag, image, name, number, open, optionalText, text, typed } from "../document-fields.js";
import { ArrayField, SetField, TypedObjectField } from "../fields.js";
import { CONFIG, game, isV14, unmodelled } from "../state.js";
import { getProperty, setProperty } from "../utils.js";

export const CHANGE_TYPES = Object.keys(EFFECT_MODES).map((mode) => mode.toLowerCase());

const OPERATIONS = {
  multiply: (current, delta) => current * delta,
  add: (current, delta) => (current === undefined || current === null ? delta : current + delta),
  subtract: (current, delta) => current - delta,
  downgrade: (current, delta) => (delta < current ? delta : current),
  upgrade: (current, delta) => (delta > current ? delta : current),
  override: (_current, delta) => delta,
};

export class ActiveEffect extends Document {
  static documentName = "ActiveEffect";

  static defineSchema() {
    const change = { key: text(), value: text(), priority: number(null) };
    const changes = isV14()
      ? { system: open({ changes: new ArrayField(open({ ...change, type: text("add"), phase: text("initial") })) }) }
      : { changes: new ArrayField(open({ ...change, mode: number(EFFECT_MODES.ADD) })) };
    return {
      ...super.defineSchema(),
      ...typed("ActiveEffect", "base"),
      ...changes,
      name: name(),
      img: image(),
      description: text(),
      disabled: flag(),
      transfer: flag(true),
      origin: optionalText(),
      duration: open(),
      statuses: new SetField(text()),
      sort: number(),
    };
  }

  static migrateData(source) {
    if (isV14() && Array.isArray(source.changes)) {
      const changes = source.changes.map(({ mode, ...change }) => ({ type: CHANGE_TYPES[mode], ...change }));
      source.system = { ...source.system, changes };
      delete source.changes;
    }
    return source;
  }

  static async fromStatusEffect(statusId) {
    const { id, name, ...data } = CONFIG.statusEffects.find((status) => status.id === statusId);
    return new this.implementation({ ...data, name: game.i18n.localize(name), statuses: [id] });
  }

  _configure(options) {
    super._configure(options);
    if (isV14()) Object.defineProperty(this, "changes", { get: () => unmodelled("ActiveEffect#changes") });
  }

  get isSuppressed() {
    return false;
  }

  get active() {
    return !this.disabled && !this.isSuppressed;
  }

  get target() {
    return this.parent?.documentName === "Item" && this.transfer ? this.parent.parent : this.parent;
  }
}

/** An effect's changes in one shape for both versions. */
export function changesOf(effect) {
  return (isV14() ? effect.system.changes : effect.changes).map((change) => {
    const type = isV14() ? change.type : CHANGE_TYPES[change.mode];
    return { ...change, type, priority: change.priority ?? 10 * CHANGE_TYPES.indexOf(type) };
  });
}

/** On v13 nothing inside a TypedObjectField is seen as a field. */
function fieldAt(actor, path) {
  const [root, ...keys] = path.split(".");
  const step = (field, key) => (field instanceof TypedObjectField && isV14() ? field.element : field?.fields?.[key]);
  return root === "system" ? keys.reduce(step, actor.system.schema) : undefined;
}

/** With neither a field nor a current value to go by, the change's value stays text. */
export function applyChange(actor, { key, type, value }) {
  if (!OPERATIONS[type]) return {};
  const field = fieldAt(actor, key);
  const current = getProperty(actor, key);
  const kind = typeof (current ?? field?.getInitialValue());
  const delta = kind === "number" ? Number(value) || 0 : kind === "boolean" ? value === "true" : value;
  const result = OPERATIONS[type](current, delta);
  const changed = field ? field.clean(result) : result;
  setProperty(actor, key, changed);
  return { [key]: changed };
}
