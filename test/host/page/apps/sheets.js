// Document sheets. Evidence: dnd5e's primary-sheet-mixin.mjs; foundryvtt issue 11648; daggerheart pull request 1997.
import { request } from "../../core/connection.js";
import { OWNERSHIP } from "../../core/constants.js";
import { Hooks } from "../../core/hooks.js";
import { CONFIG, game, isV14, unmodelled } from "../../core/state.js";
import { expandObject, getProperty, mergeObject, performIntegerSort } from "../../core/utils.js";
import { h, say } from "../dom.js";
import { ApplicationV2 } from "./application.js";
import { DialogV2 } from "./dialog.js";
import { formGroup } from "./templates.js";
import { DragDrop, TextEditor } from "./ux.js";

/** A prompt for a path stands in for the file picker. Evidence: dnd5e's and Draw Steel's sheets. */
export class FilePicker {
  static implementation = this;

  /** Evidence: Tokenizer. */
  static async createDirectory(source, path) {
    if (source !== "data") unmodelled(`The file source ${source}`);
    return request({ kind: "directory", path });
  }

  /** Resolves to `{path}`, or to `false`. Evidence: Tokenizer, dungeondraw and The Forge's module. */
  static async upload(source, folder, file) {
    if (source !== "data") unmodelled(`The file source ${source}`);
    const bytes = new Uint8Array(await file.arrayBuffer());
    const content = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    return request({ kind: "upload", path: `${folder}/${file.name}`, content });
  }

  constructor(options) {
    this.options = options;
  }

  async browse() {
    const { current, callback } = this.options;
    const field = formGroup(say("Percorso", "Path"), h("input", { type: "text", name: "path", value: current }));
    const window = { title: say("Immagine", "Image") };
    const picked = DialogV2.input({ window, content: field.outerHTML, ok: { label: "OK" } });
    void picked.then((answer) => answer && callback(answer.path));
  }
}

/** The new image reaches the document through the form's submit. */
async function editImage(_event, target) {
  if (!target.matches("img")) throw new Error("The editImage action is available only for IMG elements.");
  if (!this.isEditable) return;
  const callback = (path) => {
    target.src = path;
    if (this.options.form.submitOnChange) this.form?.dispatchEvent(new Event("submit", { cancelable: true }));
  };
  await new FilePicker({ current: target.getAttribute("src"), callback }).browse();
}

async function submitDocument(event, form, formData, { updateData, ...options } = {}) {
  if (this.isEditable)
    await this._processSubmitData(event, form, this._prepareSubmitData(event, form, formData, updateData), options);
}

export class DocumentSheetV2 extends ApplicationV2 {
  static DEFAULT_OPTIONS = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    viewPermission: OWNERSHIP.LIMITED,
    editPermission: OWNERSHIP.OWNER,
    actions: { editImage },
    form: { handler: submitDocument },
  };

  _initializeApplicationOptions(options) {
    const uniqueId = `${this.constructor.name}-${options.document.uuid.replaceAll(".", "-")}`;
    return { ...super._initializeApplicationOptions(options), uniqueId };
  }

  get document() {
    return this.options.document;
  }

  get title() {
    const { documentName, type, name } = this.document;
    const label = CONFIG[documentName].typeLabels[type];
    return label && type !== "base" ? `${game.i18n.localize(label)}: ${name}` : name;
  }

  get isVisible() {
    return this.document.testUserPermission(game.user, this.options.viewPermission);
  }

  get isEditable() {
    return !this.document.pack && this.document.testUserPermission(game.user, this.options.editPermission);
  }

  _canRender() {
    if (!this.isVisible)
      throw new Error(say("Non hai il permesso di vedere questa scheda.", "You may not view this sheet."));
  }

  _configureRenderOptions(options) {
    super._configureRenderOptions(options);
    if (options.renderContext && options.renderData?.name) options.window = { title: this.title, ...options.window };
  }

  async _prepareContext(options) {
    const { document, isEditable: editable, id: rootId } = this;
    const own = {
      document,
      source: document._source,
      fields: document.schema.fields,
      editable,
      user: game.user,
      rootId,
    };
    return { ...(await super._prepareContext(options)), ...own };
  }

  async _onFirstRender() {
    this.document.apps[this.id] = this;
  }

  async _onRender() {
    if (!this.isEditable) this._toggleDisabled(true);
  }

  _onClose() {
    delete this.document.apps[this.id];
  }

  /** Buttons too, tabs and rolls included. */
  _toggleDisabled(disabled) {
    for (const field of this.form?.elements ?? []) if (field.closest(".window-content")) field.disabled = disabled;
    for (const image of this.element.querySelectorAll("img[data-edit]")) image.classList.toggle("disabled", disabled);
  }

  /** Unconfirmed, so the harsher reading: a secret is revealed only if an override passes its event on. */
  _onChangeForm(formConfig, event) {
    if (event.target.matches("secret-block")) this._onRevealSecret(event);
    else super._onChangeForm(formConfig, event);
  }

  _onRevealSecret({ target }) {
    const { name } = target.closest("prose-mirror");
    this.document.update({ [name]: target.toggleRevealed(getProperty(this.document, name)) });
  }

  _processFormData(_event, _form, formData) {
    return expandObject(formData.object);
  }

  _prepareSubmitData(event, form, formData, updateData) {
    const data = mergeObject(this._processFormData(event, form, formData), updateData);
    this.document.updateSource(data, { dryRun: true });
    return data;
  }

  async _processSubmitData(_event, _form, data, options) {
    await this.document.update(data, options);
  }
}

/** Those who cannot edit can neither drag nor drop, unless a sheet says otherwise. */
class DroppingSheet extends DocumentSheetV2 {
  async _onRender(context, options) {
    await super._onRender(context, options);
    const permissions = {
      dragstart: (selector) => this._canDragStart(selector),
      drop: (selector) => this._canDragDrop(selector),
    };
    const callbacks = {
      dragstart: (e) => this._onDragStart(e),
      dragover: (e) => this._onDragOver(e),
      drop: (e) => this._onDrop(e),
    };
    new DragDrop({ dragSelector: ".draggable", permissions, callbacks }).bind(this.element);
  }

  _canDragStart() {
    return this.isEditable;
  }

  _canDragDrop() {
    return this.isEditable;
  }

  async _onDragStart(event) {
    const { itemId, effectId } = event.currentTarget.dataset;
    const dragged = effectId ? this.document.effects.get(effectId) : this.document.items?.get(itemId);
    if (dragged && !("link" in event.target.dataset))
      event.dataTransfer.setData("text/plain", JSON.stringify(dragged.toDragData()));
  }

  _onDragOver() {}

  async _onDrop(event) {
    const data = TextEditor.getDragEventData(event);
    if (!Hooks.call(`drop${this.document.documentName}SheetData`, this.document, this, data)) return;
    if (!["Actor", "Item", "ActiveEffect", "Folder"].includes(data.type)) return;
    await this._onDropDocument(event, await CONFIG[data.type].documentClass.fromDropData(data));
  }

  async _onDropDocument(event, dropped) {
    return (await this[`_onDrop${dropped.documentName}`]?.(event, dropped)) ?? null;
  }

  async _onDropActiveEffect(_event, effect) {
    if (!this.document.isOwner || effect.target === this.document) return null;
    return effect.constructor.create(effect.toObject(), { parent: this.document });
  }
}

export class ActorSheetV2 extends DroppingSheet {
  get actor() {
    return this.document;
  }

  get token() {
    return this.document.token;
  }

  async _onDropActor() {
    return null;
  }

  /** Another actor's item is copied, with its id if that is free. */
  async _onDropItem(event, item) {
    if (!this.actor.isOwner) return null;
    if (item.parent?.uuid === this.actor.uuid) return (await this._onSortItem(event, item))?.length ? item : null;
    return (
      (await item.constructor.create(item.toObject(), {
        parent: this.actor,
        keepId: !this.actor.items.has(item.id),
      })) ?? null
    );
  }

  _onSortItem(event, item) {
    const row = event.target.closest("[data-item-id]");
    const itemOf = (element) => this.actor.items.get(element?.dataset.itemId);
    if (!itemOf(row) || itemOf(row) === item) return undefined;
    const siblings = [...row.parentElement.children].map(itemOf).filter(Boolean);
    const updates = performIntegerSort(item, { target: itemOf(row), siblings });
    return this.actor.updateEmbeddedDocuments(
      "Item",
      updates.map(({ target, update }) => ({ ...update, _id: target.id })),
    );
  }
}

/** An item's sheet takes drops only on v14. */
export function makeItemSheet() {
  return class ItemSheetV2 extends (isV14() ? DroppingSheet : DocumentSheetV2) {
    get item() {
      return this.document;
    }

    get actor() {
      return this.document.actor;
    }
  };
}
