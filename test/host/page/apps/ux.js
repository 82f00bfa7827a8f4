// foundry.applications.ux. Evidence: dnd5e; Draw Steel's enrichers; foundryvtt issue 11648.
import { CONFIG, game, guarded, ui } from "../../core/state.js";
import { fromUuid } from "../../core/uuid.js";
import { h, icon, say } from "../dom.js";
import { SecretBlockElement } from "./secret-block.js";

function valueOf(field) {
  if (field.type === "checkbox") return field.checked;
  const type = field.dataset.dtype ?? (["number", "range"].includes(field.type) ? "Number" : "String");
  if (type === "Number") return field.value === "" ? null : Number(field.value);
  return type === "Boolean" ? field.value === "true" : field.value;
}

/** `object` is flat and holds every enabled, named field. Fields that share a name give an array. */
export class FormDataExtended extends FormData {
  object = {};

  constructor(form, { disabled = false } = {}) {
    super();
    const fields = [...form.elements].filter((field) => field.name && !field.matches("button, fieldset, output"));
    for (const [name, group] of Map.groupBy(fields, (field) => field.name)) {
      const enabled = group.filter((field) => disabled || !field.matches(":disabled"));
      if (!enabled.length) continue;
      const chosen = enabled.find((field) => field.checked);
      if (group[0].type === "radio") this.set(name, chosen ? valueOf(chosen) : null);
      else if (group.length === 1) this.set(name, valueOf(group[0]));
      else
        this.set(
          name,
          enabled.map((field) => (field.type === "checkbox" ? (field.checked ? field.value : null) : valueOf(field))),
        );
    }
    for (const image of form.querySelectorAll("img[data-edit]"))
      this.set(image.dataset.edit, image.getAttribute("src"));
  }

  set(name, value) {
    this.object[name] = value;
    super.set(name, value);
  }
}

export class DragDrop {
  constructor({ dragSelector, dropSelector, permissions = {}, callbacks = {} } = {}) {
    Object.assign(this, { dragSelector, dropSelector, permissions, callbacks });
  }

  static get implementation() {
    return DragDrop;
  }

  bind(root) {
    const can = (action, selector) => this.permissions[action]?.(selector) ?? true;
    const canDrag = this.dragSelector && can("dragstart", this.dragSelector);
    const start = (event) => {
      this.callbacks.dragstart?.(event);
      if (event.dataTransfer.items.length) event.stopPropagation();
    };
    for (const element of this.dragSelector ? root.querySelectorAll(this.dragSelector) : []) {
      Object.assign(element, { draggable: Boolean(canDrag), ondragstart: canDrag ? start : null });
    }
    const canDrop = can("drop", this.dropSelector);
    const handler = (name) => (event) => {
      event.preventDefault();
      this.callbacks[name]?.(event);
    };
    const whole = !this.dropSelector || root.matches(this.dropSelector);
    for (const element of whole ? [root] : root.querySelectorAll(this.dropSelector)) {
      for (const name of ["dragover", "drop"]) element[`on${name}`] = canDrop ? handler(name) : null;
    }
    return this;
  }
}

async function contentLink([, uuid, label]) {
  const target = await fromUuid(uuid.split("#")[0]).catch(() => null);
  const attributes = { class: `content-link${target ? "" : " broken"}`, draggable: "true", "data-link": true };
  const data = { "data-uuid": target?.uuid ?? uuid, "data-type": target?.documentName };
  return h("a", { ...attributes, ...data }, icon(target ? "link" : "link-slash"), label ?? target?.name ?? uuid);
}

const CONTENT_LINKS = { pattern: /@UUID\[([^\]]+)\](?:\{([^}]+)\})?/g, enricher: contentLink };

async function enrich(root, { id, pattern, enricher, onRender }, options) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  for (const node of nodes) {
    for (const match of [...node.data.matchAll(pattern)].reverse()) {
      const element = await enricher(match, options);
      if (!element) continue;
      const matched = node.splitText(match.index);
      matched.splitText(match[0].length);
      matched.replaceWith(id && onRender ? h("enriched-content", { enricher: id }, element) : element);
    }
  }
}

export class TextEditor {
  static get implementation() {
    return TextEditor;
  }

  /** The result is text, so a listener that an enricher adds is lost: that is what `onRender` is for. */
  static async enrichHTML(content, { secrets = false, ...options } = {}) {
    const template = h("template");
    template.innerHTML = content ?? "";
    if (!secrets)
      for (const secret of template.content.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
    for (const secret of secrets ? template.content.querySelectorAll("section.secret[id]") : [])
      secret.replaceWith(h("secret-block", {}, secret.cloneNode(true)));
    for (const enricher of [CONTENT_LINKS, ...CONFIG.TextEditor.enrichers])
      await enrich(template.content, enricher, options);
    return template.innerHTML;
  }

  static getDragEventData(event) {
    try {
      return JSON.parse(event.dataTransfer.getData("text/plain"));
    } catch {
      return {};
    }
  }
}

class EnrichedContent extends HTMLElement {
  connectedCallback() {
    const { onRender } = CONFIG.TextEditor.enrichers.find(({ id }) => id === this.getAttribute("enricher")) ?? {};
    guarded("An enricher's onRender", () => onRender?.(this));
  }
}

export function activateContentLinks() {
  customElements.define("enriched-content", EnrichedContent);
  customElements.define("secret-block", SecretBlockElement);
  document.addEventListener("click", async (event) => {
    const target = await fromUuid(event.target.closest?.("a[data-link]")?.dataset.uuid);
    if (!target) return;
    if (!target.testUserPermission(game.user, "LIMITED"))
      ui.notifications.warn(say("Non hai il permesso di vederlo.", "You may not view this."));
    else if (target.documentName === "Scene") target.view();
    else target.sheet.render({ force: true });
  });
  // A drag that starts on an image fails. Evidence: dnd5e issue 4559 and pull request 6345.
  document.addEventListener("dragstart", (event) => {
    if (event.target.matches?.("img")) return event.preventDefault();
    const { type, uuid } = event.target.closest?.("a[data-link]")?.dataset ?? {};
    if (uuid) event.dataTransfer.setData("text/plain", JSON.stringify({ type, uuid }));
  });
}
