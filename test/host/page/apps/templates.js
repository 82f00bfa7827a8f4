// Handlebars as core sets it up. Evidence: the templates of dnd5e and Draw Steel.
import { BooleanField, NumberField } from "../../core/fields.js";
import { game } from "../../core/state.js";
import { escapeHTML } from "../../core/utils.js";
import { h } from "../dom.js";

const CORE_TEMPLATES = {
  "templates/generic/tab-navigation.hbs": `<nav class="sheet-tabs tabs">{{#each tabs}}
    <a class="{{cssClass}}" data-action="tab" data-group="{{group}}" data-tab="{{id}}">
    {{#if icon}}<i class="{{icon}}" inert></i>{{/if}}{{#if label}}<span>{{localize label}}</span>{{/if}}</a>{{/each}}</nav>`,
  "templates/generic/form-footer.hbs": `<footer class="form-footer">{{#each buttons}}
    <button type="{{ifThen type type "button"}}" class="{{cssClass}}" {{#if action}}data-action="{{action}}"{{/if}} {{disabled disabled}}>
    {{#if icon}}<i class="{{icon}}" inert></i>{{/if}}<span>{{localize label}}</span></button>{{/each}}</footer>`,
  "templates/dice/roll.hbs": `<div class="dice-roll">{{#if flavor}}<div class="dice-flavor">{{flavor}}</div>{{/if}}
    <div class="dice-result"><div class="dice-formula">{{formula}}</div>{{{tooltip}}}<h4 class="dice-total">{{total}}</h4></div></div>`,
  "templates/dice/tooltip.hbs": `<div class="dice-tooltip">{{#each dice}}<ol class="dice-rolls">
    {{#each results}}<li class="roll die d{{../faces}}">{{result}}</li>{{/each}}</ol>{{/each}}</div>`,
};

const loading = new Map();

async function sourceOf(path) {
  if (CORE_TEMPLATES[path]) return CORE_TEMPLATES[path];
  const response = await fetch(`/${path}`);
  if (!response.ok) throw new Error(`The template ${path} does not exist`);
  return response.text();
}

/** A loaded template is also a partial, under its path or the given id. */
export async function getTemplate(path, id = path) {
  if (!loading.has(path))
    loading.set(
      path,
      sourceOf(path).then((source) => Handlebars.compile(source, { preventIndent: true })),
    );
  const template = await loading.get(path);
  Handlebars.registerPartial(id, template);
  return template;
}

export function loadTemplates(paths) {
  const entries = Array.isArray(paths) ? paths.map((path) => [path, path]) : Object.entries(paths);
  return Promise.all(entries.map(([id, path]) => getTemplate(path, id)));
}

export async function renderTemplate(path, data = {}) {
  return (await getTemplate(path))(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}

const safe = (html) => new Handlebars.SafeString(html);

function optionsHTML(
  choices,
  { selected, blank, localize, sort, valueAttr, labelAttr = "label", groupAttr = "group" },
) {
  const chosen = (selected instanceof Set ? [...selected] : [selected ?? []].flat()).map(String);
  const entries = Object.entries(choices ?? {}).map(([key, choice]) => {
    const isRecord = typeof choice === "object";
    const label = String(isRecord ? choice[labelAttr] : choice);
    const value = isRecord ? (choice[valueAttr ?? (Array.isArray(choices) ? "value" : "")] ?? key) : key;
    return {
      value: String(value),
      label: localize ? game.i18n.localize(label) : label,
      choice: isRecord ? choice : {},
    };
  });
  if (sort) entries.sort((a, b) => a.label.localeCompare(b.label, game.i18n.lang));
  if (blank !== undefined && blank !== null) entries.unshift({ value: "", label: blank, choice: {} });
  const select = h("select");
  const groups = new Map();
  for (const { value, label, choice } of entries) {
    const group = choice[groupAttr];
    if (group && !groups.has(group)) {
      groups.set(group, select.appendChild(h("optgroup", { label: localize ? game.i18n.localize(group) : group })));
    }
    const state = {
      value,
      selected: chosen.includes(value) || Boolean(choice.selected),
      disabled: Boolean(choice.disabled),
    };
    (groups.get(group) ?? select).append(h("option", state, label));
  }
  return select.innerHTML;
}

export function inputFor(field, { name = field.fieldPath, value, id, disabled, placeholder, ...config }) {
  const shared = { name, id, disabled, placeholder };
  const choices = config.options ?? config.choices ?? field.choices;
  if (choices) {
    const select = h("select", { ...shared, "data-dtype": field instanceof NumberField && "Number" });
    select.innerHTML = optionsHTML(typeof choices === "function" ? choices() : choices, { ...config, selected: value });
    return select;
  }
  if (field instanceof BooleanField) return h("input", { ...shared, type: "checkbox", checked: Boolean(value) });
  if (!(field instanceof NumberField)) return h("input", { ...shared, type: "text", value });
  return h("input", {
    ...shared,
    type: "number",
    value,
    min: field.min,
    max: field.max,
    step: field.integer ? 1 : "any",
  });
}

export function formGroup(label, input, hint) {
  input.id ||= `field-${input.name}`;
  const fields = h("div", { class: "form-fields" }, input);
  return h(
    "div",
    { class: "form-group" },
    h("label", { for: input.id }, label),
    fields,
    hint && h("p", { class: "hint" }, hint),
  );
}

const operands = (args) => args.slice(0, -1);

export function registerHelpers() {
  Handlebars.registerHelper({
    localize(key, { hash }) {
      key = key instanceof Handlebars.SafeString ? key.toString() : key;
      return Object.keys(hash).length ? game.i18n.format(key, hash) : game.i18n.localize(key);
    },
    selectOptions: (choices, { hash }) => safe(optionsHTML(choices, hash)),
    checked: (value) => (value ? "checked" : ""),
    disabled: (value) => (value ? "disabled" : ""),
    // Core's result is not escaped.
    concat: (...args) => safe(operands(args).join("")),
    ifThen: (test, yes, no) => (test ? yes : no),
    numberFormat: (value, { hash }) =>
      `${hash.sign && value >= 0 ? "+" : ""}${Number(value).toFixed(hash.decimals ?? 0)}`,
    numberInput(value, { hash }) {
      const attributes = Object.entries({ ...hash, value: value ?? "" }).filter(([, entry]) => entry !== false);
      return safe(
        `<input type="number" ${attributes.map(([key, entry]) => `${key}="${escapeHTML(entry)}"`).join(" ")}>`,
      );
    },
    formInput: (field, { hash }) => safe(inputFor(field, hash).outerHTML),
    formGroup(field, { hash }) {
      const [label, hint] = ["label", "hint"].map((part) => hash[part] ?? field[part]);
      const shown = (text) => (hash.localize ? game.i18n.localize(text) : text);
      return safe(formGroup(shown(label), inputFor(field, hash), shown(hint)).outerHTML);
    },
    eq: (a, b) => a === b,
    ne: (a, b) => a !== b,
    lt: (a, b) => a < b,
    gt: (a, b) => a > b,
    lte: (a, b) => a <= b,
    gte: (a, b) => a >= b,
    not: (value) => !value,
    and: (...args) => operands(args).every(Boolean),
    or: (...args) => operands(args).some(Boolean),
  });
}
