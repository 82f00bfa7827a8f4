// The rich-text field. Text that is not saved is lost with the element. Evidence: DCC's V13.md; Draw Steel.
import { h, iconButton, say } from "../dom.js";

export class ProseMirrorElement extends HTMLElement {
  static formAssociated = true;

  #internals = this.attachInternals();
  #value;
  #enriched;
  #content;

  connectedCallback() {
    if (this.#value !== undefined) return;
    this.#value = this.getAttribute("value") ?? "";
    this.#enriched = this.innerHTML;
    this.removeAttribute("value");
    this.classList.add("editor", "prosemirror");
    this.addEventListener("keydown", (event) => {
      if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      this.#save();
    });
    this.#draw();
  }

  formDisabledCallback(disabled) {
    this.querySelector("button.toggle")?.toggleAttribute("disabled", disabled);
  }

  get form() {
    return this.#internals.form;
  }

  get name() {
    return this.getAttribute("name");
  }

  get disabled() {
    return this.hasAttribute("disabled");
  }

  set disabled(disabled) {
    this.toggleAttribute("disabled", disabled);
  }

  get open() {
    return this.hasAttribute("open") || !this.hasAttribute("toggled");
  }

  set open(open) {
    if (open === this.open) return;
    if (open) this.#edit();
    else this.#save();
  }

  #edit() {
    this.toggleAttribute("open", true);
    this.#draw();
    this.#content.focus();
    this.dispatchEvent(new Event("open"));
  }

  get value() {
    return this.open && this.#content ? this.#content.innerHTML : this.#value;
  }

  set value(value) {
    this.#value = value;
    this.#draw();
    this.dispatchEvent(new Event("change", { bubbles: true }));
  }

  #draw() {
    const { open, disabled } = this;
    this.classList.toggle("active", open);
    this.classList.toggle("inactive", !open);
    const editing = {
      contenteditable: "true",
      role: "textbox",
      "aria-multiline": "true",
      "aria-label": say("Testo", "Text"),
    };
    this.#content = h("div", open ? { class: "editor-content ProseMirror", ...editing } : { class: "editor-content" });
    this.#content.innerHTML = open ? this.#value : this.#enriched;
    if (open) {
      const save = iconButton("floppy-disk", say("Salva", "Save"), {
        "data-editor": "save",
        onclick: () => this.#save(),
      });
      this.replaceChildren(
        h("div", { class: "editor-menu" }, save),
        h("div", { class: "editor-container" }, this.#content),
      );
    } else {
      const edit = { class: "icon toggle", disabled, onclick: () => (this.open = true) };
      this.replaceChildren(this.#content, iconButton("pen-to-square", say("Modifica", "Edit"), edit));
    }
  }

  /** `change` fires while the editor is still open, and only if the text differs. */
  #save() {
    if (!this.open || !this.dispatchEvent(new Event("save", { bubbles: true, cancelable: true }))) return;
    const changed = this.value !== this.#value;
    this.#value = this.value;
    if (changed) this.dispatchEvent(new Event("change", { bubbles: true }));
    if (!this.hasAttribute("toggled")) return;
    this.removeAttribute("open");
    this.#draw();
    this.dispatchEvent(new Event("close"));
  }
}
