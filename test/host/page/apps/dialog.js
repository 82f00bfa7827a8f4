// DialogV2. Its own button labels are English, as core's are. Evidence: foundryvtt.wiki, "DialogV2"; dnd5e.
import { game } from "../../core/state.js";
import { mergeObject } from "../../core/utils.js";
import { h, icon, parseHTML } from "../dom.js";
import { ApplicationV2 } from "./application.js";
import { FormDataExtended } from "./ux.js";

export class DialogV2 extends ApplicationV2 {
  static DEFAULT_OPTIONS = { id: "dialog-{id}", classes: ["dialog"], tag: "dialog", form: { closeOnSubmit: true } };

  /** Closing gives null, and throws only with `rejectClose`. */
  static wait({ rejectClose = false, close, render, ...config } = {}) {
    return new Promise((resolve, reject) => {
      const submit = async (result, dialog) => {
        await config.submit?.(result, dialog);
        resolve(result);
      };
      const dialog = new this({ ...config, submit });
      dialog.addEventListener("close", (event) => {
        const result = close?.(event, dialog);
        if (rejectClose) reject(new Error("Dialog was dismissed without pressing a button."));
        else resolve(result ?? null);
      });
      if (render) dialog.addEventListener("render", (event) => render(event, dialog));
      dialog.render({ force: true }).catch(reject);
    });
  }

  static confirm({ yes, no, buttons = [], ...config } = {}) {
    const answers = [
      { action: "yes", label: "Yes", icon: "fa-solid fa-check", callback: () => true, ...yes },
      { action: "no", label: "No", icon: "fa-solid fa-xmark", default: true, callback: () => false, ...no },
    ];
    return this.wait(mergeObject({ position: { width: 400 }, buttons: [...answers, ...buttons] }, config));
  }

  static prompt({ ok, buttons = [], ...config } = {}) {
    const answer = { action: "ok", label: "Confirm", icon: "fa-solid fa-check", default: true, ...ok };
    return this.wait(mergeObject({ position: { width: 400 }, buttons: [answer, ...buttons] }, config));
  }

  static input({ ok, ...config } = {}) {
    const callback = (_event, button) => new FormDataExtended(button.form).object;
    return this.prompt({ ...config, ok: { callback, ...ok } });
  }

  /** An element given as content is used as text, so its listeners are lost. */
  _initializeApplicationOptions(given) {
    const options = super._initializeApplicationOptions(given);
    if (!options.buttons?.length) throw new Error("You must define at least one entry in options.buttons");
    if (options.content instanceof HTMLElement) {
      if (!options.content.matches("div") || options.content.attributes.length)
        throw new Error("The content must be a bare <div>");
      options.content = options.content.innerHTML;
    }
    options.buttons = Object.fromEntries(options.buttons.map((button) => [button.action, button]));
    for (const action in options.buttons) options.actions[action] = (event, target) => this._onSubmit(target, event);
    return options;
  }

  get form() {
    return this.element?.querySelector("form") ?? null;
  }

  /** Enter presses the first submit button, whichever is the default. */
  async _renderHTML() {
    const all = Object.values(this.options.buttons);
    const preferred = all.find((button) => button.default) ?? all[0];
    const buttons = all.map((button) => {
      const { action, label, type = "submit", disabled } = button;
      const attributes = {
        type,
        class: button.class,
        "data-action": action,
        disabled,
        autofocus: button === preferred,
      };
      return h("button", attributes, button.icon && icon(button.icon), h("span", {}, game.i18n.localize(label)));
    });
    const content =
      this.options.content && h("div", { class: "dialog-content standard-form" }, parseHTML(this.options.content));
    const onsubmit = (event) => this._onSubmit(event.submitter, event);
    return h(
      "form",
      { class: "dialog-form standard-form", autocomplete: "off", onsubmit },
      content,
      h("footer", { class: "form-footer" }, buttons),
    );
  }

  _replaceHTML(form, content) {
    content.replaceChildren(form);
  }

  async _onFirstRender() {
    this.element.addEventListener("cancel", () => this.close());
    if (this.options.modal) this.element.showModal();
    else this.element.show();
  }

  /** A click is not validated by the browser, and the buttons are disabled while the callback runs. */
  async _onSubmit(target, event) {
    event.preventDefault();
    const button = this.options.buttons[target?.dataset.action];
    const pressable = [...this.element.querySelectorAll(".form-footer button:enabled")];
    for (const element of pressable) element.disabled = true;
    const result = (await button?.callback?.(event, target, this)) ?? button?.action;
    await this.options.submit?.(result, this);
    for (const element of pressable) element.disabled = false;
    return this.options.form.closeOnSubmit ? this.close({ submitted: true }) : this;
  }
}
