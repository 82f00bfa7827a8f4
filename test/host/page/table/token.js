// A token on the scene, and its HUD. Evidence: Item Piles; Draw Steel's token.mjs; pf2e issue 20366.
import { DEFAULT_LEVEL, DISPLAY } from "../../core/constants.js";
import { Hooks } from "../../core/hooks.js";
import { CONFIG, game, isV14 } from "../../core/state.js";
import { followPointer, h, iconButton, say } from "../dom.js";
import { board, canvas } from "./board.js";

const animatedFields = ({ x, y, width, height, texture }) => ({ x, y, width, height, texture: { ...texture } });

/**
 * v13's palette follows the list. v14 sorts it by `order`, then by name, and here an entry with no `order` comes first.
 * Evidence: gurps issue 2888; dnd5e.
 */
function paletteEntries() {
  const entries = CONFIG.statusEffects.filter((entry) => entry.hud !== false);
  if (!isV14()) return entries;
  const orderOf = ({ order = Number.MIN_SAFE_INTEGER }) => order;
  const nameOf = ({ name }) => game.i18n.localize(name);
  return entries.sort((a, b) => orderOf(a) - orderOf(b) || nameOf(a).localeCompare(nameOf(b), game.i18n.lang));
}

export class Token {
  controlled = false;
  hover = false;
  #atRest;
  #animation;

  constructor(document) {
    this.document = document;
    this.#atRest = animatedFields(document);
    this._element = h("div", {
      class: "token",
      "data-token-id": document.id,
      onpointerdown: (event) => event.button === 0 && this.#press(event),
      ondblclick: (event) => this._canView(game.user, event) && this._onClickLeft2(event),
      oncontextmenu: (event) => this._canHUD(game.user, event) && this.#rightClick(),
      onpointerenter: (event) => this._onHoverIn(event, { hoverOutOthers: true }),
      onpointerleave: (event) => this._onHoverOut(event),
    });
  }

  get id() {
    return this.document.id;
  }

  get name() {
    return this.document.name;
  }

  get actor() {
    return this.document.actor;
  }

  get isOwner() {
    return this.document.isOwner;
  }

  get visible() {
    const isOnLevel = !isV14() || !canvas.level || (this.document.level ?? DEFAULT_LEVEL) === canvas.level.id;
    return isOnLevel && (!this.document.hidden || game.user.isGM);
  }

  get isTargeted() {
    return game.user.targets.has(this);
  }

  get center() {
    const { x, y, width, height } = this.document;
    return { x: x + (width * canvas.grid.size) / 2, y: y + (height * canvas.grid.size) / 2 };
  }

  control({ releaseOthers = true } = {}) {
    if (releaseOthers) for (const other of canvas.tokens.controlled) if (other !== this) other.release();
    if (this.isOwner && this.visible) this.#setControlled(true);
    return this.controlled;
  }

  release() {
    this.#setControlled(false);
    return true;
  }

  setTarget(targeted = true, { releaseOthers = true } = {}) {
    const { targets } = game.user;
    if (releaseOthers)
      for (const other of targets) if (other !== this) other.setTarget(false, { releaseOthers: false });
    if (targeted === this.isTargeted) return;
    targets[targeted ? "add" : "delete"](this);
    this._draw();
    Hooks.callAll("targetToken", game.user, this, targeted);
  }

  _canView(user) {
    return Boolean(this.actor?.testUserPermission(user, "LIMITED"));
  }

  _canHUD() {
    return this.isOwner;
  }

  /** It lights up a token that this user should not see, too: dnd5e and Draw Steel check before they call it. */
  _onHoverIn(event, { hoverOutOthers = false } = {}) {
    if (hoverOutOthers) for (const other of canvas.tokens.placeables) if (other !== this) other._onHoverOut(event);
    this._element.classList.toggle("hovered", (this.hover = true));
  }

  _onHoverOut() {
    this._element.classList.toggle("hovered", (this.hover = false));
  }

  _onClickLeft2() {
    this.actor?.sheet.render({ force: true });
  }

  /** Until it ends, the document's fields keep their old values. Evidence: foundryvtt issues 10427 and 11122. */
  _animate() {
    this._draw();
    clearTimeout(this.#animation);
    Object.assign(this.document, animatedFields(this.#atRest));
    this.#animation = setTimeout(() => {
      this.#atRest = animatedFields(this.document._source);
      Object.assign(this.document, animatedFields(this.#atRest));
    }, board.animation.duration);
  }

  _draw() {
    const { x, y, width, height, texture, hidden, displayName, displayBars } = this.document._source;
    const { size } = canvas.grid;
    const element = this._element;
    Object.assign(element.style, {
      left: `${x}px`,
      top: `${y}px`,
      width: `${width * size}px`,
      height: `${height * size}px`,
    });
    Object.assign(element, { hidden: !this.visible }).dataset.tokenName = this.name;
    const states = { controlled: this.controlled, targeted: this.isTargeted, concealed: hidden };
    for (const [name, on] of Object.entries(states)) element.classList.toggle(name, on);
    const bar = this.document.getBarAttribute("bar1");
    const effects = this.actor?.appliedEffects.filter((effect) => effect.statuses.size) ?? [];
    const status = ({ img, name, flags, statuses }) =>
      h("img", {
        class: flags.core?.overlay ? "token-overlay" : "token-status",
        src: img,
        alt: name,
        "data-status": [...statuses].join(" "),
      });
    // The image stays in place, so that a double click survives the redraw that its first click causes.
    const image =
      element.firstChild ?? element.appendChild(h("img", { class: "token-image", alt: "", draggable: "false" }));
    if (image.getAttribute("src") !== texture.src) image.src = texture.src ?? "";
    image.style.rotate = this.document.lockRotation ? "" : `${this.document.rotation}deg`;
    while (image.nextSibling) image.nextSibling.remove();
    element.append(...effects.map(status));
    if (bar)
      element.append(h("meter", { class: `token-bar ${this.#display(displayBars)}`, value: bar.value, max: bar.max }));
    element.append(h("span", { class: `token-name ${this.#display(displayName)}` }, this.name));
  }

  #display(mode) {
    const owners = mode === DISPLAY.OWNER || mode === DISPLAY.OWNER_HOVER;
    if (mode === DISPLAY.NONE || (owners && !this.isOwner) || (mode === DISPLAY.CONTROL && !this.controlled))
      return "hidden";
    return mode === DISPLAY.HOVER || mode === DISPLAY.OWNER_HOVER ? "on-hover" : "";
  }

  #setControlled(controlled) {
    if (this.controlled === controlled) return;
    this.controlled = controlled;
    this._draw();
    Hooks.callAll("controlToken", this, controlled);
  }

  #press(event) {
    if (board.tool === "target") return this.setTarget(!this.isTargeted, { releaseOthers: !event.shiftKey });
    if (event.shiftKey && this.controlled) return this.release();
    if (!this.control({ releaseOthers: !event.shiftKey })) return;
    if (game.paused && !game.user.isGM) return;
    const follow = (dx, dy) => (this._element.style.translate = `${dx / board.scale}px ${dy / board.scale}px`);
    followPointer(event, follow, async (dx, dy) => {
      const squares = (distance) => Math.round(distance / board.scale / canvas.grid.size) * canvas.grid.size;
      const { x, y } = this.document._source;
      if (squares(dx) || squares(dy)) await this.document.update({ x: x + squares(dx), y: y + squares(dy) });
      this._element.style.translate = "";
    });
  }

  /** A token of the selection keeps it whole, and any other replaces it. Evidence: pf2e pull request 6272. */
  #rightClick() {
    this.control({ releaseOthers: !this.controlled });
    this.#openHUD();
  }

  #openHUD(showsPalette = false) {
    const { document: token } = this;
    const control = (name, action, label, active, act) =>
      iconButton(name, label, {
        class: `control-icon${active ? " active" : ""}`,
        "data-action": action,
        onclick: () => act().then(() => hud.render()),
      });
    const hide = () => token.update({ hidden: !token.hidden });
    const visibility =
      game.user.isGM &&
      control("eye-slash", "visibility", say("Nascondi o mostra", "Hide or show"), token.hidden, hide);
    const mayFight = game.user.isGM || game.combat;
    const combat =
      mayFight &&
      control("shield-halved", "combat", say("Combattimento", "Combat"), token.inCombat, () => token.toggleCombatant());
    // Evidence: dnd5e's token HUD listeners, which look for `.effect-control[data-status-id]`.
    const status = ({ id, name, img }) =>
      h("img", {
        class: `effect-control${this.actor.statuses.has(id) ? " active" : ""}`,
        src: img,
        alt: game.i18n.localize(name),
        title: game.i18n.localize(name),
        "data-status-id": id,
        onclick: () => this.actor.toggleStatusEffect(id).then(() => palette.isConnected && this.#openHUD(true)),
      });
    const listed = this.actor ? paletteEntries() : [];
    const palette = h("div", { class: "palette status-effects" }, ...listed.map(status));
    palette.hidden = !showsPalette;
    const statuses = iconButton("person-rays", say("Stati", "Status effects"), {
      class: "control-icon",
      "data-action": "togglePalette",
      onclick: () => (palette.hidden = !palette.hidden),
    });
    const element = h(
      "form",
      { id: "token-hud", class: "placeable-hud" },
      h("div", { class: "col left" }),
      h("div", { class: "col right" }, visibility, statuses, palette, combat),
    );
    for (const side of ["left", "top", "width", "height"]) element.style[side] = this._element.style[side];
    const hud = {
      object: this,
      document: token,
      actor: this.actor,
      element,
      render: () => element.isConnected && this.#openHUD(),
      close: () => element.remove(),
    };
    board.closeHUD();
    board.hud.append(element);
    Hooks.callAll("renderTokenHUD", hud, element, {}, {});
  }
}
