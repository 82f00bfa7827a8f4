// Which sheet a document has, and plain sheets for the documents whose sheets are core's.
import { CHANGE_TYPES, changesOf } from "../../core/documents/effect.js";
import { CONFIG, game, isV14, unmodelled } from "../../core/state.js";
import { h, parseHTML, say } from "../dom.js";
import { DialogV2 } from "./dialog.js";
import { DocumentSheetV2 } from "./sheets.js";
import { formGroup } from "./templates.js";
import { TextEditor } from "./ux.js";

const textInput = (name, value, label) => h("input", { type: "text", name, value, "aria-label": label });
const footer = (label) => h("footer", { class: "form-footer" }, h("button", { type: "submit" }, label));
const enriched = async (html, owner) =>
  parseHTML(await TextEditor.enrichHTML(html, { secrets: owner.isOwner, relativeTo: owner }));

class PlainSheet extends DocumentSheetV2 {
  static DEFAULT_OPTIONS = {
    position: { width: 560 },
    window: { resizable: true, contentClasses: ["standard-form", "scrollable"] },
    form: { closeOnSubmit: true },
  };

  _replaceHTML(nodes, content) {
    content.replaceChildren(...nodes);
  }
}

/** It always shows one empty row, which becomes a change once it has a key. */
class ActiveEffectConfig extends PlainSheet {
  static DEFAULT_OPTIONS = { classes: ["active-effect-config"] };

  async _renderHTML() {
    const rows = [...changesOf(this.document), { key: "", type: "add", value: "" }].map(
      ({ key, type, value }, index) => {
        const types = CHANGE_TYPES.map((option) => h("option", { value: option, selected: option === type }, option));
        const mode = h("select", { name: `changes.${index}.type`, "aria-label": say("Modo", "Mode") }, types);
        const [path, amount] = [
          textInput(`changes.${index}.key`, key, say("Chiave", "Key")),
          textInput(`changes.${index}.value`, value, say("Valore", "Value")),
        ];
        return h("div", { class: "form-group" }, path, mode, amount);
      },
    );
    return [
      formGroup(say("Nome", "Name"), textInput("name", this.document.name)),
      formGroup(
        say("Sospeso", "Suspended"),
        h("input", { type: "checkbox", name: "disabled", checked: this.document.disabled }),
      ),
      h("fieldset", {}, h("legend", {}, say("Chiave, modo e valore", "Key, mode and value")), rows),
      footer(say("Salva", "Save")),
    ];
  }

  _processFormData(event, form, formData) {
    const { changes: rows, ...data } = super._processFormData(event, form, formData);
    const changes = Object.values(rows).filter(({ key }) => key);
    if (isV14()) return { ...data, system: { changes } };
    return {
      ...data,
      changes: changes.map(({ type, ...change }) => ({ ...change, mode: CHANGE_TYPES.indexOf(type) })),
    };
  }
}

class JournalSheet extends PlainSheet {
  static DEFAULT_OPTIONS = { classes: ["journal-sheet"], position: { width: 720, height: 680 } };

  _toggleDisabled() {}

  async _renderHTML() {
    const pages = this.document.pages?.contents.sort((a, b) => a.sort - b.sort) ?? [this.document];
    const draw = async (page) => {
      const body =
        page.type === "image" ? h("img", { src: page.src, alt: page.name }) : await enriched(page.text.content, page);
      const heading = page.title.show && h("h1", {}, page.name);
      return h(
        "article",
        { class: "journal-entry-page", "data-page-id": page.id },
        heading,
        h("section", { class: "journal-page-content" }, body),
      );
    };
    return Promise.all(pages.map(draw));
  }
}

class RollTableSheet extends PlainSheet {
  async _renderHTML() {
    const row = async ({ range, name, description, documentUuid }) => {
      const label = documentUuid ? await enriched(`@UUID[${documentUuid}]`, this.document) : name;
      return h(
        "tr",
        {},
        h("td", {}, [...new Set(range)].join("–")),
        h("td", {}, label, " ", await enriched(description, this.document)),
      );
    };
    return [
      h(
        "table",
        {},
        h("caption", {}, this.document.formula),
        h("tbody", {}, await Promise.all(this.document.results.map(row))),
      ),
    ];
  }
}

class MacroConfig extends PlainSheet {
  async _renderHTML() {
    const command = h(
      "textarea",
      { name: "command", rows: 8, "aria-label": say("Comando", "Command") },
      this.document.command,
    );
    return [
      formGroup(say("Nome", "Name"), textInput("name", this.document.name)),
      command,
      footer(say("Salva", "Save")),
    ];
  }
}

class AdventureImporter extends PlainSheet {
  static DEFAULT_OPTIONS = { classes: ["adventure-importer"] };

  get isEditable() {
    return game.user.isGM;
  }

  async _renderHTML() {
    return [
      h("div", {}, await enriched(this.document.description, this.document)),
      footer(say("Importa l'avventura", "Import the adventure")),
    ];
  }

  async _processSubmitData() {
    await this.document.import();
  }
}

const CORE_SHEETS = {
  ActiveEffect: ActiveEffectConfig,
  JournalEntry: JournalSheet,
  JournalEntryPage: JournalSheet,
  RollTable: RollTableSheet,
  Macro: MacroConfig,
  Adventure: AdventureImporter,
};

const registered = [];
const sheets = new WeakMap();

export function registerSheet(documentName, _scope, Sheet, { types, makeDefault = false } = {}) {
  if (!(Sheet.prototype instanceof DocumentSheetV2)) throw new Error(`${Sheet.name} is not a document sheet`);
  registered[makeDefault ? "unshift" : "push"]({ documentName, Sheet, types });
}

export function sheetFor(document) {
  if (!sheets.has(document)) {
    const { documentName, type } = document;
    const fits = (entry) => entry.documentName === documentName && (!entry.types?.length || entry.types.includes(type));
    const Sheet =
      registered.find(fits)?.Sheet ?? CORE_SHEETS[documentName] ?? unmodelled(`A sheet for ${document.uuid}`);
    sheets.set(document, new Sheet({ document }));
  }
  return sheets.get(document);
}

export async function createDialog(Class, data = {}, operation = {}, { types } = {}) {
  const labelOf = (type) => game.i18n.localize(CONFIG[Class.documentName].typeLabels[type]);
  const options = (types ?? Class.TYPES ?? []).map((type) =>
    h("option", { value: type, selected: type === data.type }, labelOf(type)),
  );
  const name = h("input", { type: "text", name: "name", value: data.name, autofocus: true });
  const content = h(
    "div",
    {},
    formGroup(say("Nome", "Name"), name),
    options.length > 0 && formGroup(say("Tipo", "Type"), h("select", { name: "type" }, options)),
  );
  const answer = await DialogV2.input({
    window: { title: say("Crea", "Create") },
    content,
    ok: { label: say("Crea", "Create") },
  });
  if (!answer) return null;
  answer.name = answer.name.trim() || (answer.type ? labelOf(answer.type) : say("Senza nome", "Unnamed"));
  return Class.create({ ...data, ...answer }, { renderSheet: true, ...operation });
}

export function confirm(title, question) {
  return DialogV2.confirm({
    window: { title },
    content: h("p", {}, question).outerHTML,
    yes: { label: say("Sì", "Yes") },
  });
}

/** English, as core's is. */
export async function deleteDialog(document, options = {}) {
  const content = h("p", {}, `Are you sure? ${document.name} will be permanently deleted.`).outerHTML;
  return (
    (await DialogV2.confirm({ window: { title: `Delete: ${document.name}` }, content, ...options })) &&
    document.delete()
  );
}
