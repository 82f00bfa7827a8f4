// Evidence: dnd5e's and Draw Steel's Actor and Item classes.
import { constants } from "../constants.js";
import { Document } from "../document.js";
import { filed, flag, image, open, typed } from "../document-fields.js";
import { Hooks } from "../hooks.js";
import { CONFIG, game, isV14 } from "../state.js";
import { deepClone, expandObject, getProperty, mergeObject } from "../utils.js";
import { applyChange, changesOf } from "./effect.js";
import { tokenFields, tokensOf } from "./token.js";

export class Actor extends Document {
  static documentName = "Actor";
  static DEFAULT_ICON = constants.DEFAULT_TOKEN;

  static defineSchema() {
    return {
      ...super.defineSchema(),
      ...filed(),
      ...typed("Actor"),
      img: image((source) => this.implementation.getDefaultArtwork(source).img),
      prototypeToken: open({ ...tokenFields(), appendNumber: flag() }),
    };
  }

  static getDefaultArtwork() {
    return { img: this.DEFAULT_ICON, texture: { src: this.DEFAULT_ICON } };
  }

  static cleanData(data) {
    const source = super.cleanData(data);
    source.prototypeToken.name ||= source.name ?? "";
    return source;
  }

  _configure(options) {
    super._configure(options);
    Object.assign(this, { overrides: {}, statuses: new Set() });
  }

  get token() {
    return this.parent;
  }

  get isToken() {
    return Boolean(this.parent);
  }

  get itemTypes() {
    return Object.fromEntries(game.documentTypes.Item.map((type) => [type, this.items.filter((i) => i.type === type)]));
  }

  get appliedEffects() {
    return [...this.allApplicableEffects()].filter((effect) => effect.active);
  }

  *allApplicableEffects() {
    yield* this.effects;
    if (!isV14() && CONFIG.ActiveEffect.legacyTransferral) return;
    for (const item of this.items) yield* item.effects.filter((effect) => effect.transfer);
  }

  prepareData() {
    super.prepareData();
    if (isV14()) this.applyActiveEffects("final");
  }

  /** On v14 an override that skips this breaks every actor. Evidence: swnr pull request 231. */
  prepareBaseData() {
    if (isV14()) Object.assign(this, { overrides: {}, statuses: new Set(), _appliedPhases: new Set() });
  }

  prepareEmbeddedDocuments() {
    super.prepareEmbeddedDocuments();
    this.applyActiveEffects("initial");
  }

  applyActiveEffects(phase) {
    if (!isV14()) Object.assign(this, { overrides: {}, statuses: new Set() });
    else if (this._appliedPhases?.has(phase) !== false) throw new Error(`Effect phase "${phase}" was not reset`);
    else this._appliedPhases.add(phase);
    const effects = this.appliedEffects;
    for (const effect of effects) for (const status of effect.statuses) this.statuses.add(status);
    const changes = effects.flatMap(changesOf).filter((change) => change.key && (!isV14() || change.phase === phase));
    for (const change of changes.sort((a, b) => a.priority - b.priority)) {
      mergeObject(this.overrides, expandObject(applyChange(this, change)));
    }
  }

  /** The live model, not a copy. */
  getRollData() {
    return this.system;
  }

  getDependentTokens({ scenes, linked = false } = {}) {
    if (this.isToken) return [this.token];
    const wanted = (token) => (!linked || token.actorLink) && (!scenes || [scenes].flat().includes(token.parent));
    return this.pack ? [] : tokensOf(this.id).filter(wanted);
  }

  getActiveTokens(linked = false, document = false) {
    const tokens = game.scenes.viewed ? this.getDependentTokens({ linked, scenes: game.scenes.viewed }) : [];
    return document ? tokens : tokens.map((token) => token.object).filter(Boolean);
  }

  /** Evidence for "Name (n)": dnd5e's token placement. How n is chosen is open, so here it can repeat after a deletion. */
  async getTokenDocument(data = {}, options = {}) {
    const { appendNumber, ...prototype } = deepClone(this._source.prototypeToken);
    if (appendNumber && !prototype.actorLink) prototype.name += ` (${this.getActiveTokens(false, true).length + 1})`;
    const source = mergeObject({ ...prototype, actorId: this.id }, data);
    return new CONFIG.Token.documentClass(source, options);
  }

  async toggleStatusEffect(statusId, { active, overlay = false } = {}) {
    const status = CONFIG.statusEffects.find((entry) => entry.id === statusId);
    if (!status) throw new Error(`Invalid status ID "${statusId}" provided to Actor#toggleStatusEffect`);
    const matches = (effect) =>
      status._id ? effect.id === status._id : effect.statuses.size === 1 && effect.statuses.has(statusId);
    const existing = this.effects.filter(matches).map((effect) => effect.id);
    if (existing.length) {
      if (!active) await this.deleteEmbeddedDocuments("ActiveEffect", existing);
      return Boolean(active);
    }
    if (active === false) return undefined;
    const effect = await CONFIG.ActiveEffect.documentClass.fromStatusEffect(statusId);
    if (overlay) effect.updateSource({ "flags.core.overlay": true });
    return CONFIG.ActiveEffect.documentClass.create(effect, { parent: this, keepId: true });
  }

  async modifyTokenAttribute(attribute, value, isDelta = false, isBar = true) {
    const stored = getProperty(this.system, attribute);
    const next = isDelta ? (isBar ? stored.value : stored) + value : value;
    const updates = isBar
      ? { [`system.${attribute}.value`]: Math.min(Math.max(next, 0), stored.max) }
      : { [`system.${attribute}`]: next };
    return Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this)
      ? this.update(updates)
      : this;
  }

  async _preCreate(data, options, user) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (this.prototypeToken.texture.src !== constants.DEFAULT_TOKEN) return undefined;
    const art = this.constructor.getDefaultArtwork(this.toObject());
    this.updateSource({ "prototypeToken.texture.src": this.img === art.img ? art.texture.src : this.img });
  }

  /** A new portrait reaches the prototype only while that has the default art. Evidence: Draw Steel pull request 1953. */
  async _preUpdate(changes, options, user) {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    if (!changes.img || this.isToken || changes.prototypeToken?.texture?.src) return undefined;
    if (this.prototypeToken.texture.src === this.constructor.getDefaultArtwork(this._source).texture.src)
      mergeObject(changes, { prototypeToken: { texture: { src: changes.img } } });
  }

  /** Unlinked tokens inherit live. */
  _refreshDependents({ render }) {
    for (const token of this.getDependentTokens()) {
      if (token.actorLink || !token._synthetic) continue;
      token.reset();
      if (render) token.actor?.render();
    }
  }
}

export class Item extends Document {
  static documentName = "Item";
  static DEFAULT_ICON = "icons/svg/item-bag.svg";

  static defineSchema() {
    const img = image((source) => this.implementation.getDefaultArtwork(source).img);
    return { ...super.defineSchema(), ...filed(), ...typed("Item"), img };
  }

  static getDefaultArtwork() {
    return { img: this.DEFAULT_ICON };
  }

  get actor() {
    return this.parent;
  }

  get isOwned() {
    return this.isEmbedded;
  }

  getRollData() {
    return this.system;
  }
}
