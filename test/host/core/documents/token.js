// Evidence: foundryvtt.wiki, "Actor"; foundryvtt issue 6892; Item Piles; dnd5e's token.mjs.
import { syntheticSource } from "../changes.js";
import { Collection } from "../collection.js";
import { constants } from "../constants.js";
import { SHARED } from "../data-model.js";
import { Document } from "../document.js";
import { filed, flag, id, image, number, open, optionalText, text } from "../document-fields.js";
import { ArrayField, ObjectField } from "../fields.js";
import { CONFIG, game, host, isV14, unmodelled } from "../state.js";
import { expandObject, getProperty } from "../utils.js";

const tokensByActor = new Map();

/** An actor's placed tokens, without a walk through every scene. */
export function tokensOf(actorId) {
  const tokens = tokensByActor.get(actorId) ?? new Set();
  for (const token of tokens) {
    const placed = game.scenes.get(token.parent.id)?.tokens.get(token.id) === token;
    if (!placed || token.actorId !== actorId) tokens.delete(token);
  }
  return [...tokens];
}

/** What a placed token and an actor's prototype share. */
export function tokenFields() {
  return {
    name: text(),
    actorLink: flag(),
    displayName: number(),
    displayBars: number(),
    disposition: number(constants.TOKEN_DISPOSITIONS.HOSTILE),
    lockRotation: flag(),
    rotation: number(),
    width: number(1),
    height: number(1),
    texture: open({ src: image(constants.DEFAULT_TOKEN) }),
    bar1: open({ attribute: optionalText(() => game.system.primaryTokenAttribute ?? null) }),
    bar2: open({ attribute: optionalText() }),
    sight: open({ enabled: flag() }),
    flags: new ObjectField(),
  };
}

export class TokenDocument extends Document {
  static documentName = "Token";

  static defineSchema() {
    const place = { x: number(), y: number(), hidden: flag(), actorId: id(), delta: new ObjectField() };
    return { ...super.defineSchema(), ...tokenFields(), ...place };
  }

  static _buildSchema() {
    return Object.assign(super._buildSchema(), { open: true });
  }

  _initialize(options) {
    const { _id, actorId, actorLink } = this._source;
    if (_id && this.parent) tokensByActor.set(actorId, (tokensByActor.get(actorId) ?? new Set()).add(this));
    if (actorLink || this._synthetic?.id !== actorId || !game.actors.has(actorId)) {
      Object.defineProperty(this, "_synthetic", { value: null, writable: true });
    }
    super._initialize(options);
    const updateSource = (delta) => super.updateSource({ delta });
    this.delta = isV14() && actorLink ? null : Object.assign(Object.create({ updateSource }), this._source.delta);
    if (!this._synthetic) return;
    this._synthetic._source = this._actorSource();
    this._synthetic.reset();
  }

  /** The delta is a document. On v13 only its own `updateSource` changes it here; on v14 it can be null. */
  updateSource(changes, options) {
    const own = expandObject(changes);
    if (!isV14() && !options?.dryRun) delete own.delta;
    return super.updateSource(own, options);
  }

  _actorSource() {
    const Actor = CONFIG.Actor.documentClass;
    return Actor.cleanData(Actor.migrateData(syntheticSource(this.baseActor._source, this._source.delta)));
  }

  get baseActor() {
    return game.actors.get(this.actorId) ?? null;
  }

  /** A synthetic actor has its base actor's id, and the UUID `Scene.s.Token.t.Actor.a`. */
  get actor() {
    if (this.actorLink || !this.baseActor) return this.baseActor;
    return (this._synthetic ??= new CONFIG.Actor.documentClass(this._actorSource(), { parent: this, [SHARED]: true }));
  }

  get isLinked() {
    return this.actorLink;
  }

  /** Evidence: dnd5e and Draw Steel float no text over such a token. */
  get isSecret() {
    return this.disposition === constants.TOKEN_DISPOSITIONS.SECRET && !this.isOwner;
  }

  /** The token on the canvas, which exists only while this client views its scene. */
  get object() {
    return host.screen.tokenObject(this);
  }

  /** Evidence: dnd5e and Crucible pass it `_source`. A hex token's true width is not modelled. */
  getCenterPoint({ x = this.x, y = this.y, width = this.width, height = this.height } = {}) {
    const { size } = this.parent.grid;
    return { x: x + (width * size) / 2, y: y + (height * size) / 2 };
  }

  get combatant() {
    return game.combat?.combatants.find((combatant) => combatant.token === this) ?? null;
  }

  get inCombat() {
    return Boolean(this.combatant);
  }

  getEmbeddedCollection(type) {
    if (type !== "Actor") return super.getEmbeddedCollection(type);
    return new Collection(this.actor ? [[this.actor.id, this.actor]] : []);
  }

  getBarAttribute(barName) {
    const { attribute } = this[barName];
    const bar = attribute && getProperty(this.actor?.system, attribute);
    return bar && typeof bar === "object" ? { type: "bar", attribute, value: bar.value, max: bar.max } : null;
  }

  async toggleCombatant({ active = !this.inCombat } = {}) {
    if (!active) await this.combatant?.delete();
    else if (!this.inCombat) {
      const combat = game.combat ?? (await CONFIG.Combat.documentClass.create({ scene: this.parent.id, active: true }));
      const data = { tokenId: this.id, sceneId: this.parent.id, actorId: this.actorId, hidden: this.hidden };
      await combat.createEmbeddedDocuments("Combatant", [data]);
    }
    return this.inCombat;
  }

  /** It turns to face its movement, and 0 is south. Evidence: foundryvtt issues 11850 and 12193. */
  async _preUpdate(changes, options, user) {
    const right = (changes.x ?? this._source.x) - this._source.x;
    const down = (changes.y ?? this._source.y) - this._source.y;
    const degrees = Math.round((Math.atan2(-right, down) * 180) / Math.PI);
    if ((right || down) && !this.lockRotation) changes.rotation ??= (degrees + 360) % 360;
    return super._preUpdate(changes, options, user);
  }

  _onUpdate(changes, options, userId) {
    super._onUpdate(changes, options, userId);
    if (changes.delta) this._synthetic?.render();
  }

  _onDelete(options, userId) {
    super._onDelete(options, userId);
    for (const app of Object.values(this._synthetic?.apps ?? {})) app.close();
  }
}

/** Stored only: it stops nothing here. Evidence: Crucible's packs, dungeondraw, FVTT-DD-Import, foundryvtt issue 13744. */
export class WallDocument extends Document {
  static documentName = "Wall";

  static defineSchema() {
    const blocks = { move: number(20), sight: number(20), light: number(20), sound: number(20) };
    const levels = isV14() && { levels: new ArrayField(text()) };
    return { ...super.defineSchema(), c: new ArrayField(number()), ...blocks, door: number(), ds: number(), ...levels };
  }
}

/** On v14 a `background` given at creation is lost. Evidence: foundry-vtt-mcp pull request 79. */
export class Scene extends Document {
  static documentName = "Scene";

  static defineSchema() {
    const background = () => open({ src: image() });
    return {
      ...super.defineSchema(),
      ...filed(),
      ...(isV14() ? { levels: new ArrayField(open({ background: background() })) } : { background: background() }),
      active: flag(),
      width: number(4000),
      height: number(3000),
      padding: number(0.25),
      // The manifest gives a new scene's scale. Evidence: foundryvtt issues 9999 and 11732.
      grid: open({
        size: number(100),
        type: number(1),
        distance: number(() => game.system.grid?.distance ?? 1),
        units: text(() => game.system.grid?.units ?? ""),
      }),
    };
  }

  static _buildSchema() {
    return Object.assign(super._buildSchema(), { open: true });
  }

  static migrateData(source) {
    delete source[isV14() ? "background" : "levels"];
    return source;
  }

  _configure(options) {
    super._configure(options);
    const other = isV14() ? "background" : "levels";
    Object.defineProperty(this, other, { get: () => unmodelled(`Scene#${other}`) });
  }

  /** Token coordinates count from the corner of the padding, which is a whole number of squares. */
  get dimensions() {
    const { size } = this.grid;
    const [sceneX, sceneY] = [this.width, this.height].map((side) => Math.ceil((side * this.padding) / size) * size);
    const [sceneWidth, sceneHeight] = [this.width, this.height];
    const [width, height] = [sceneWidth + 2 * sceneX, sceneHeight + 2 * sceneY];
    return { size, sceneX, sceneY, sceneWidth, sceneHeight, width, height };
  }

  get isView() {
    return game.scenes.viewed === this;
  }

  async view() {
    await host.screen.viewScene(this);
    return this;
  }

  async activate() {
    return this.update({ active: true });
  }
}
