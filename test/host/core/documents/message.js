// Evidence: foundryvtt issues 7909 and 11442; DCC's V14.md; dnd5e's basic-roll.mjs; Draw Steel's chat-message.mjs.
import { Roll } from "../dice/roll.js";
import { Document } from "../document.js";
import { flag, ForeignField, id, jsonList, number, optionalText, text, typed } from "../document-fields.js";
import { ArrayField, NumberField, SchemaField, StringField } from "../fields.js";
import { modeKey, readMode, setMode } from "../modes.js";
import { game, guarded, host, isV14, unmodelled } from "../state.js";

export class ChatMessage extends Document {
  static documentName = "ChatMessage";

  static defineSchema() {
    return {
      ...super.defineSchema(),
      ...typed("ChatMessage", "base"),
      style: number(),
      author: new ForeignField("users", { initial: () => game.userId }),
      timestamp: new NumberField({ initial: () => host.now() }),
      flavor: text(),
      content: text(),
      speaker: new SchemaField({ scene: id(), actor: id(), token: id(), alias: new StringField() }),
      whisper: new ArrayField(new ForeignField("users")),
      blind: flag(),
      rolls: jsonList(),
      sound: optionalText(),
    };
  }

  static applyRollMode(data, mode) {
    return isV14() ? unmodelled("ChatMessage.applyRollMode") : setMode(data, mode);
  }

  static applyMode(data, mode) {
    return isV14() ? setMode(data, mode) : unmodelled("ChatMessage.applyMode");
  }

  /** Given nobody, it speaks as the selected token, then as the user's character. */
  static getSpeaker({ scene, actor, token, alias } = {}) {
    if (!token && !actor) token = host.screen.controlledTokens()[0];
    token = token?.document ?? token ?? actor?.token ?? actor?.getActiveTokens(false, true)[0];
    if (token) {
      return { scene: token.parent?.id, token: token.id, actor: token.actor?.id ?? null, alias: alias ?? token.name };
    }
    actor ??= game.user.character;
    const sceneId = (scene ?? game.scenes.viewed)?.id ?? null;
    return { scene: sceneId, token: null, actor: actor?.id ?? null, alias: alias ?? actor?.name ?? game.user.name };
  }

  static getSpeakerActor(speaker) {
    const token = game.scenes.get(speaker?.scene)?.tokens.get(speaker.token);
    return token?.actor ?? game.actors.get(speaker?.actor) ?? null;
  }

  static getWhisperRecipients(name) {
    if (["GM", "DM"].includes(name.toUpperCase())) return game.users.filter((user) => user.isGM);
    return name.toLowerCase() === "players" ? game.users.players : game.users.filter((user) => user.name === name);
  }

  prepareDerivedData() {
    this.rolls = this._source.rolls.flatMap((json) => guarded("Reviving a roll", () => Roll.fromJSON(json)) ?? []);
  }

  get alias() {
    return this.speaker.alias ?? this.speakerActor?.name ?? this.author?.name ?? "";
  }

  get speakerActor() {
    return this.constructor.getSpeakerActor(this.speaker);
  }

  get isAuthor() {
    return this.author === game.user;
  }

  get isRoll() {
    return this.rolls.length > 0;
  }

  /** A whispered roll still shows to everyone, as "???". */
  get visible() {
    return !this.whisper.length || this.isRoll || this.isAuthor || this.whisper.includes(game.userId);
  }

  /** Unconfirmed, so the harsher reading: a message that a subclass keeps out of the log counts as private. */
  get isContentVisible() {
    if (!this.visible) return false;
    return !this.whisper.length || this.whisper.includes(game.userId) || (this.isAuthor && !this.blind);
  }

  async renderHTML(options = {}) {
    return host.screen.renderMessage(this, options);
  }

  /** Its entry in an exported log, whoever may see it. Evidence: pf2e issue 3906; cyphersystem issue 359. */
  export() {
    const rolls = this.rolls.map(({ formula, total }) => `${formula} = ${total}`);
    const header = `[${new Date(this.timestamp).toISOString()}] ${this.alias}`;
    return [header, this.content.replace(/<[^>]*>/g, ""), ...rolls].join("\n");
  }

  /** No mode applies unless one is given. */
  async _preCreate(data, options, user) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (readMode(options)) this.updateSource(setMode({ whisper: this.whisper }, options[modeKey()]));
  }
}
