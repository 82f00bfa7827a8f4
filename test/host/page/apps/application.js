// ApplicationV2. Evidence: foundryvtt.wiki, "ApplicationV2"; DCC's V13.md; dnd5e's and Draw Steel's applications.
import { Hooks } from "../../core/hooks.js";
import { game, isV14, reportError, ui, unmodelled } from "../../core/state.js";
import { deepClone, isPlain } from "../../core/utils.js";
import { closeDetached, openDetached } from "./detached.js";
import { buildFrame, placeWindow, updateFrame } from "./frame.js";
import { FormDataExtended } from "./ux.js";

export const instances = new Map();

const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 };
let lastId = 0;

/** Objects merge and arrays add up. */
function mergeOptions(target, source) {
  for (const [key, value] of Object.entries(source)) {
    if (Array.isArray(target[key]) && Array.isArray(value)) target[key].push(...deepClone(value));
    else if (isPlain(target[key]) && isPlain(value)) mergeOptions(target[key], value);
    else target[key] = deepClone(value);
  }
  return target;
}

export class ApplicationV2 extends EventTarget {
  static RENDER_STATES = STATES;
  static TABS = {};
  /** The one counter from which windows take their z-index. Evidence: Calendaria. */
  static _maxZ = 100;
  static DEFAULT_OPTIONS = {
    id: "app-{id}",
    classes: [],
    tag: "div",
    window: {
      frame: true,
      positioned: true,
      title: "",
      icon: "",
      controls: [],
      resizable: false,
      contentTag: "section",
      contentClasses: [],
    },
    actions: {},
    form: { handler: undefined, submitOnChange: false, closeOnSubmit: false },
    position: { width: "auto", height: "auto" },
  };

  #element = null;
  #window = {};
  #state = STATES.NONE;
  #queue = Promise.resolve();
  tabGroups = Object.fromEntries(
    Object.entries(this.constructor.TABS).map(([group, tabs]) => [group, tabs.initial ?? null]),
  );

  constructor(options = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
  }

  static *inheritanceChain() {
    for (let Class = this; Class !== EventTarget; Class = Object.getPrototypeOf(Class)) yield Class;
  }

  _initializeApplicationOptions(options) {
    const classes = [...this.constructor.inheritanceChain()].filter((Class) => Object.hasOwn(Class, "DEFAULT_OPTIONS"));
    const merged = [...classes.reverse().map((Class) => Class.DEFAULT_OPTIONS), options].reduce(mergeOptions, {});
    merged.classes = [...new Set([...(merged.window.frame ? ["application"] : []), ...merged.classes])];
    return { ...merged, uniqueId: String(++lastId) };
  }

  get id() {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }

  get title() {
    return game.i18n.localize(this.options.window.title);
  }

  get element() {
    return this.#element;
  }

  get window() {
    return this.#window;
  }

  get form() {
    return this.options.tag === "form" ? this.#element : null;
  }

  get state() {
    return this.#state;
  }

  get rendered() {
    return this.#state === STATES.RENDERED;
  }

  get hasFrame() {
    return this.options.window.frame;
  }

  get minimized() {
    return Boolean(this.#element?.classList.contains("minimized"));
  }

  /** There is no animation, so `minimizing` and `maximizing` are never seen. */
  async minimize() {
    this.#element?.classList.add("minimized");
  }

  async maximize() {
    this.#element?.classList.remove("minimized");
  }

  /** Moves the application to a browser window of its own, which closes with it. */
  async detachWindow() {
    if (!isV14()) unmodelled("ApplicationV2#detachWindow");
    const { body } = await openDetached(this.id);
    body.append(this.#element);
    this.setPosition({ left: 0, top: 0 });
    this.addEventListener("close", () => closeDetached(this.id), { once: true });
  }

  #inTurn(step) {
    const result = this.#queue.then(step);
    this.#queue = result.catch(() => {});
    return result.then(() => this);
  }

  /** Renders and closes run one at a time, so awaiting one from inside another never ends. */
  render(options = {}, more = {}) {
    return this.#inTurn(() =>
      this.#render(typeof options === "boolean" ? { ...more, force: options } : { ...options }),
    );
  }

  async #render(options) {
    options.isFirstRender = this.#state <= STATES.NONE;
    if (options.isFirstRender && !options.force) return;
    try {
      if (this._canRender(options) === false) return;
    } catch (error) {
      return ui.notifications.warn(error.message);
    }
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (options.isFirstRender) await this._preFirstRender(context, options);
    await this._preRender(context, options);
    const result = await this._renderHTML(context, options);
    if (options.isFirstRender) {
      this.#element = await this._renderFrame(options);
      this._attachFrameListeners();
    }
    this._replaceHTML(result, this.#window.content ?? this.#element, options);
    if (options.isFirstRender) this._insertElement(this.#element);
    instances.set(this.id, this);
    if (this.hasFrame) updateFrame(this, options.window);
    this.#state = STATES.RENDERED;
    if (options.isFirstRender) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    if (options.position) this.setPosition(options.position);
    if (options.force) this.bringToFront();
    this.#emit("render", this.#element, context, options);
    await this._postRender(context, options);
  }

  #emit(name, ...args) {
    this.dispatchEvent(new Event(name));
    for (const Class of this.constructor.inheritanceChain()) Hooks.callAll(`${name}${Class.name}`, this, ...args);
  }

  close(options = {}) {
    return this.#inTurn(async () => {
      if (!this.#element) return;
      await this._preClose(options);
      this.#element.remove();
      [this.#element, this.#window, this.#state] = [null, {}, STATES.CLOSED];
      if (instances.get(this.id) === this) instances.delete(this.id);
      this._tearDown(options);
      this._onClose(options);
      this.#emit("close");
    });
  }

  _canRender() {}

  /** The title is set on the first render only, unless a render asks for it. */
  _configureRenderOptions(options) {
    if (!options.isFirstRender) return;
    options.window = { title: this.title, icon: this.options.window.icon, controls: true, ...options.window };
    options.position = { ...this.position, ...options.position };
  }

  async _prepareContext() {
    const groups = Object.keys(this.constructor.TABS);
    return groups.length === 1 ? { tabs: this._prepareTabs(groups[0]) } : {};
  }

  async _renderHTML() {
    throw new Error(`${this.constructor.name} is not renderable: it lacks _renderHTML`);
  }

  _replaceHTML() {
    throw new Error(`${this.constructor.name} is not renderable: it lacks _replaceHTML`);
  }

  async _renderFrame() {
    const { element, parts } = buildFrame(this);
    this.#window = parts;
    return element;
  }

  /** A second window with the same id takes the first one's place. */
  _insertElement(element) {
    document.getElementById(element.id)?.remove();
    document.body.append(element);
  }

  _getHeaderControls() {
    return [...this.options.window.controls];
  }

  async _preFirstRender() {}
  async _preRender() {}
  async _onFirstRender() {}
  async _onRender() {}
  async _postRender() {}
  async _preClose() {}
  _tearDown() {}
  _onClose() {}
  _onClickAction() {}

  setPosition(position = {}) {
    if (this.#element && this.options.window.positioned)
      placeWindow(this.#element, Object.assign(this.position, position));
    return this.position;
  }

  /** An application with no frame takes no turn. Evidence: Calendaria's panels, which raise the counter themselves. */
  bringToFront() {
    if (this.#element && this.hasFrame) this.#element.style.zIndex = this.position.zIndex = ++ApplicationV2._maxZ;
  }

  _getTabsConfig(group) {
    return this.constructor.TABS[group] ?? null;
  }

  _prepareTabs(group) {
    const { tabs = [], initial = null, labelPrefix } = this._getTabsConfig(group) ?? {};
    this.tabGroups[group] ??= initial;
    const prepare = (tab) => {
      const active = this.tabGroups[group] === tab.id;
      const cssClass = [tab.cssClass, active && "active"].filter(Boolean).join(" ");
      return [tab.id, { label: labelPrefix && `${labelPrefix}.${tab.id}`, ...tab, group, active, cssClass }];
    };
    return Object.fromEntries(tabs.map(prepare));
  }

  /** The navigation must be inside a `.tabs` element. */
  changeTab(tab, group, { force = false } = {}) {
    if (this.tabGroups[group] === tab && !force) return;
    const links = [...this.#element.querySelectorAll(`.tabs [data-group="${group}"]`)];
    if (!links.some((link) => link.dataset.tab === tab)) throw new Error(`No tab "${tab}" in group "${group}"`);
    for (const element of [...links, ...this.#element.querySelectorAll(`.tab[data-group="${group}"]`)]) {
      element.classList.toggle("active", element.dataset.tab === tab);
      if (element.matches("button")) element.ariaPressed = String(element.dataset.tab === tab);
    }
    this.tabGroups[group] = tab;
  }

  _onClickTab(event) {
    const { tab, group } = event.target.closest("[data-tab]").dataset;
    this.changeTab(tab, group, { event });
  }

  _attachFrameListeners() {
    this.#element.addEventListener("pointerdown", () => this.bringToFront(), { capture: true });
    for (const type of ["click", "auxclick"]) this.#element.addEventListener(type, (event) => this.#onClick(event));
    if (this.options.tag !== "form") return;
    this.#element.addEventListener("submit", (event) => this._onSubmitForm(this.options.form, event));
    this.#element.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
  }

  #onClick(event) {
    const target = event.target.closest("[data-action]");
    if (!target) return;
    const { action } = target.dataset;
    const entry = this.options.actions[action];
    const { handler, buttons = [0] } = typeof entry === "function" ? { handler: entry } : (entry ?? {});
    if (!buttons.includes(event.button)) return;
    if (action === "close") this.close();
    else if (action === "tab") this._onClickTab(event);
    else if (handler) handler.call(this, event, target);
    else this._onClickAction(event, target);
  }

  _onChangeForm(formConfig, event) {
    if (formConfig.submitOnChange) this._onSubmitForm(formConfig, event);
  }

  /** The form is the event's `currentTarget`, which is gone after an await. */
  async _onSubmitForm({ handler, closeOnSubmit }, event) {
    event.preventDefault();
    const form = event.currentTarget;
    const formData = new FormDataExtended(form);
    try {
      await handler?.call(this, event, form, formData);
    } catch (error) {
      ui.notifications.error(error);
      return reportError(`Submitting ${this.constructor.name}`, error);
    }
    if (closeOnSubmit) await this.close({ submitted: true });
  }

  async submit(options = {}) {
    return this.options.form.handler.call(
      this,
      new SubmitEvent("submit"),
      this.form,
      new FormDataExtended(this.form),
      options,
    );
  }
}
