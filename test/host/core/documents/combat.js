// Evidence: dnd5e's combat.mjs and combatant.mjs.
import { Document } from "../document.js";
import { flag, ForeignField, id, image, number, text } from "../document-fields.js";
import { modeKey } from "../modes.js";
import { CONFIG, game, isV14 } from "../state.js";
import { escapeHTML } from "../utils.js";

export class Combat extends Document {
  static documentName = "Combat";

  static defineSchema() {
    const scene = new ForeignField("scenes");
    return { ...super.defineSchema(), scene, active: flag(), round: number(), turn: number(null) };
  }

  get turns() {
    const initiative = (combatant) => combatant.initiative ?? -1e9;
    return this.combatants.contents.sort((a, b) => initiative(b) - initiative(a) || (a.id > b.id ? 1 : -1));
  }

  get started() {
    return this.round > 0;
  }

  get combatant() {
    return this.turns[this.turn];
  }

  async startCombat() {
    return this.update({ round: 1, turn: 0 });
  }

  async nextTurn() {
    const turn = (this.turn ?? -1) + 1;
    return this.update(turn < this.combatants.size ? { turn } : { round: this.round + 1, turn: 0 });
  }

  async rollInitiative(ids, { formula = null } = {}) {
    const ChatMessage = CONFIG.ChatMessage.documentClass;
    const [updates, messages] = [[], []];
    for (const combatant of [ids].flat().map((combatantId) => this.combatants.get(combatantId))) {
      if (!combatant?.isOwner) continue;
      const roll = await combatant.getInitiativeRoll(formula).evaluate();
      const { actor, token, name, hidden } = combatant;
      const flavor = game.i18n.format("COMBAT.RollsInitiative", { name: escapeHTML(name) });
      const data = { speaker: ChatMessage.getSpeaker({ actor, token, alias: name }), flavor };
      const mode = hidden ? { [modeKey()]: isV14() ? "gm" : "gmroll" } : {};
      updates.push({ _id: combatant.id, initiative: roll.total });
      messages.push(await roll.toMessage({ ...data, "flags.core.initiativeRoll": true }, { ...mode, create: false }));
    }
    await this.updateEmbeddedDocuments("Combatant", updates);
    await ChatMessage.create(messages);
    return this;
  }

  async rollAll(options) {
    const ids = this.combatants.filter((combatant) => combatant.initiative === null).map((combatant) => combatant.id);
    return this.rollInitiative(ids, options);
  }
}

export class Combatant extends Document {
  static documentName = "Combatant";

  static defineSchema() {
    const links = { actorId: id(), tokenId: id(), sceneId: id() };
    const face = { name: text(), img: image() };
    return { ...super.defineSchema(), ...links, ...face, initiative: number(null), hidden: flag(), defeated: flag() };
  }

  /** Its own name and picture come first. It keeps what it copied from its token until it is prepared again. */
  prepareDerivedData() {
    this.name ||= this.token?.name ?? this.actor?.name ?? "";
    this.img ||= this.token?._source.texture.src ?? this.actor?.img ?? null;
  }

  /** Its token's `hidden` does not count. Evidence: foundryvtt issue 11635. */
  get visible() {
    return this.isOwner || !this.hidden;
  }

  get combat() {
    return this.parent;
  }

  get token() {
    const scene = game.scenes.get(this.sceneId) ?? this.parent?.scene;
    return scene?.tokens.get(this.tokenId) ?? null;
  }

  get actor() {
    return this.token?.actor ?? game.actors.get(this.actorId) ?? null;
  }

  get isDefeated() {
    return this.defeated || Boolean(this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED));
  }

  _getInitiativeFormula() {
    return String(CONFIG.Combat.initiative.formula || game.system.initiative);
  }

  getInitiativeRoll(formula) {
    return CONFIG.Dice.rolls[0].create(formula || this._getInitiativeFormula(), this.actor?.getRollData() ?? {});
  }
}
