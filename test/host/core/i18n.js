// A string resolves in the client's language, then English, then as the bare key. Evidence: foundryvtt.wiki.
import { host } from "./state.js";
import { expandObject, getProperty } from "./utils.js";

/** Core ships only English. */
const CORE = expandObject({
  "CHAT.MODES": { public: "Public", gm: "Private to GM", blind: "Blind to GM", self: "Self Only", ic: "In Character" },
  "COMBAT.RollsInitiative": "{name} rolls for Initiative!",
  "EFFECT.StatusDead": "Dead",
});

// Titles and labels are localized whether or not they are keys, so only what looks like a key can be missing.
const KEY = /^[A-Z]{3,}(\.[\w-]*)+$/;

function lookUp(strings, key) {
  const found = getProperty(strings, key);
  return typeof found === "string" ? found : undefined;
}

export class Localization {
  translations = {};
  #fallback = {};

  constructor(lang) {
    this.lang = lang;
  }

  /** Runs after `init`: until then every key is missing. */
  _load(translations, fallback) {
    this.translations = expandObject(translations);
    this.#fallback = expandObject(fallback);
  }

  has(key, fallback = true) {
    return Boolean(lookUp(this.translations, key) ?? (fallback && (lookUp(this.#fallback, key) ?? lookUp(CORE, key))));
  }

  localize(key) {
    const found = lookUp(this.translations, key) ?? lookUp(CORE, key);
    if (found === undefined && KEY.test(key)) host.report(`Missing translation (${this.lang}): ${key}`);
    return found ?? lookUp(this.#fallback, key) ?? key;
  }

  format(key, data = {}) {
    return this.localize(key).replace(/{([^}]+)}/g, (_match, name) => {
      if (data[name] === undefined) host.report(`No value for {${name}} in ${key}`);
      return data[name];
    });
  }

  getListFormatter({ style = "long", type = "conjunction" } = {}) {
    return new Intl.ListFormat(this.lang, { style, type });
  }

  /** Reads `<prefix>.FIELDS.<path>.label` and `.hint`. Evidence: foundryvtt.com, "System Data Models". */
  _localizeModel(Model) {
    const visit = (field, path) => {
      for (const prefix of Model.LOCALIZATION_PREFIXES) {
        for (const part of ["label", "hint"]) {
          const key = [prefix, "FIELDS", ...path, part].join(".");
          if (this.has(key)) field[part] = this.localize(key);
        }
      }
      for (const inner of field.list ?? (field.element ? [field.element] : [])) visit(inner, [...path, inner.name]);
    };
    visit(Model.schema, []);
  }
}
