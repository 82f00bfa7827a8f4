// A render replaces the parts and keeps the frame. Focus and scroll come back; unsaved text and the caret do not.
// Evidence: foundryvtt.wiki, "ApplicationV2"; dnd5e's application-v2-mixin.mjs.
import { deepClone } from "../../core/utils.js";
import { parseHTML } from "../dom.js";
import { loadTemplates, renderTemplate } from "./templates.js";

export function HandlebarsApplicationMixin(Base) {
  return class HandlebarsApplication extends Base {
    static PARTS = {};

    #descriptors;
    #parts = {};

    get parts() {
      return this.#parts;
    }

    _configureRenderParts() {
      return deepClone(this.constructor.PARTS);
    }

    _configureRenderOptions(options) {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    async _preRender(context, options) {
      await super._preRender(context, options);
      const parts = options.parts.flatMap((id) => this.#descriptors[id] ?? []);
      await loadTemplates(parts.flatMap(({ template, templates = [] }) => [template, ...templates]));
    }

    async _preparePartContext(partId, context) {
      context.partId = `${this.id}-${partId}`;
      return context;
    }

    async _renderHTML(context, options) {
      const rendered = {};
      for (const id of options.parts) {
        const part = this.#descriptors[id];
        if (!part) throw new Error(`Part "${id}" is not a part of ${this.constructor.name}`);
        const { children } = parseHTML(
          await renderTemplate(part.template, await this._preparePartContext(id, context, options)),
        );
        if (children.length !== 1) throw new Error(`Template part "${id}" must render a single HTML element.`);
        rendered[id] = document.adoptNode(children[0]);
        customElements.upgrade(rendered[id]);
        rendered[id].dataset.applicationPart = id;
        rendered[id].classList.add(...(part.classes ?? []));
      }
      return rendered;
    }

    /** A part that a render leaves out stays as it is, and a new one goes to the end. */
    _replaceHTML(rendered, content, options) {
      for (const [id, element] of Object.entries(rendered)) {
        const prior = content.querySelector(`[data-application-part="${id}"]`);
        if (prior) {
          const state = {};
          this._preSyncPartState(id, element, prior, state);
          prior.replaceWith(element);
          this._syncPartState(id, element, prior, state);
        } else content.append(element);
        this._attachPartListeners(id, element, options);
        this.#parts[id] = element;
      }
    }

    _preSyncPartState(partId, _element, prior, state) {
      const focused = prior.contains(document.activeElement) ? document.activeElement : {};
      if (focused.id) state.focus = `#${CSS.escape(focused.id)}`;
      else if (focused.name) state.focus = `${focused.tagName}[name="${focused.name}"]`;
      state.scrollPositions = (this.#descriptors[partId].scrollable ?? []).flatMap((selector) => {
        const scroller = selector ? prior.querySelector(selector) : prior;
        return scroller ? [[selector, scroller.scrollTop, scroller.scrollLeft]] : [];
      });
    }

    _syncPartState(_partId, element, _prior, state) {
      if (state.focus) element.querySelector(state.focus)?.focus();
      for (const [selector, scrollTop, scrollLeft] of state.scrollPositions) {
        Object.assign((selector ? element.querySelector(selector) : element) ?? {}, { scrollTop, scrollLeft });
      }
    }

    _attachPartListeners() {}

    _tearDown(options) {
      super._tearDown(options);
      this.#parts = {};
    }
  };
}
