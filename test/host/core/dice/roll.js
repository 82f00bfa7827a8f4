// Evidence: foundryvtt.wiki, "Roll"; dnd5e's basic-roll.mjs; Draw Steel's power.mjs and chat-message.mjs.
import { modeKey, modeMeanings, readMode, setMode } from "../modes.js";
import { CONFIG, game, host } from "../state.js";
import { getProperty } from "../utils.js";
import { diceOf, formulaOf, parse, reviveTerm, totalOf } from "./terms.js";

const REFERENCE = /@([a-z.0-9_-]+)/gi;

export class Roll {
  static CHAT_TEMPLATE = "templates/dice/roll.hbs";

  constructor(formula = "", data = {}, options = {}) {
    if (typeof formula !== "string") throw new Error("A roll's formula must be a string");
    this.data = data;
    this.options = options;
    this.terms = parse(Roll.replaceFormulaData(formula, data, { missing: "0" }));
    this._evaluated = false;
  }

  static create(formula, data, options) {
    return new CONFIG.Dice.rolls[0](formula, data, options);
  }

  static replaceFormulaData(formula, data, { missing } = {}) {
    return formula.replace(REFERENCE, (match, path) => String(getProperty(data, path) ?? missing ?? match).trim());
  }

  /** Says nothing of size: `999999d6` is valid here, and throws when it is rolled. */
  static validate(formula) {
    try {
      const { terms } = new Roll(formula.replace(REFERENCE, "1"));
      for (const die of diceOf(terms)) die.results = [{ result: 1, active: true }];
      return Number.isFinite(totalOf(terms));
    } catch {
      return false;
    }
  }

  /** The class is found by its name, and built with the plain constructor's arguments. */
  static fromData(data) {
    const Class = CONFIG.Dice.rolls.find((candidate) => candidate.name === (data.class ?? "Roll"));
    if (!Class) throw new Error(`Unable to recreate ${data.class} instance from provided data`);
    const roll = new Class(data.formula, data.data, data.options);
    return Object.assign(roll, { terms: data.terms.map(reviveTerm), _total: data.total, _evaluated: data.evaluated });
  }

  static fromJSON(json) {
    return this.fromData(JSON.parse(json));
  }

  get formula() {
    return formulaOf(this.terms);
  }

  get dice() {
    return diceOf(this.terms);
  }

  get total() {
    return this._total;
  }

  get result() {
    return this.terms.map((term) => (term.operator ? term.expression : term.total)).join("");
  }

  get isDeterministic() {
    return !this.dice.length;
  }

  /** A user who enters dice by hand makes this wait on a prompt. */
  async evaluate({ allowInteractive = true, ...options } = {}) {
    const byHand = allowInteractive && !options.minimize && !options.maximize && this.dice.length;
    const typed = byHand && game.settings.get("core", "manualDice") ? await host.screen.askDice(this) : undefined;
    return this._finish(options, typed);
  }

  evaluateSync(options = {}) {
    if (this.isDeterministic || options.minimize || options.maximize) return this._finish(options);
    throw new Error("This Roll contains terms that cannot be synchronously evaluated");
  }

  roll(options) {
    return this.evaluate(options);
  }

  _finish({ minimize, maximize }, typed) {
    if (this._evaluated)
      throw new Error(`The ${this.constructor.name} has already been evaluated and is now immutable`);
    this._evaluated = true;
    const faceOf = (die, index) => (minimize ? 1 : maximize ? die.faces : (typed?.get(die)[index] ?? die.randomFace()));
    for (const die of this.dice) die._throw(faceOf);
    this._total = totalOf(this.terms);
    if (!Number.isFinite(this._total)) throw new Error(`The formula "${this.formula}" did not produce a number`);
    return this;
  }

  async getTooltip() {
    return host.screen.renderTemplate("templates/dice/tooltip.hbs", { dice: this.dice });
  }

  async _prepareChatRenderContext({ flavor, isPrivate = false } = {}) {
    return {
      formula: isPrivate ? "???" : this.formula,
      flavor: isPrivate ? null : (flavor ?? this.options.flavor),
      user: game.userId,
      tooltip: isPrivate ? "" : await this.getTooltip(),
      total: isPrivate ? "?" : Math.round(this.total * 100) / 100,
    };
  }

  async render({ template = this.constructor.CHAT_TEMPLATE, isPrivate = false, ...options } = {}) {
    if (!this._evaluated) await this.evaluate({ allowInteractive: !isPrivate });
    return host.screen.renderTemplate(template, await this._prepareChatRenderContext({ ...options, isPrivate }));
  }

  async toMessage(messageData = {}, { create = true, ...options } = {}) {
    const ChatMessage = CONFIG.ChatMessage.documentClass;
    const mode = readMode(options) ?? game.settings.get("core", modeKey());
    if (!this._evaluated) await this.evaluate({ allowInteractive: modeMeanings()[mode] !== "blind" });
    const data = { author: game.userId, content: String(this.total), sound: CONFIG.sounds.dice, ...messageData };
    const source = new ChatMessage({ ...data, rolls: [this] }).toObject();
    return create ? ChatMessage.create(source, { [modeKey()]: mode }) : setMode(source, mode);
  }

  toJSON() {
    const { options, formula, total } = this;
    const terms = JSON.parse(JSON.stringify(this.terms));
    return { class: this.constructor.name, options, dice: [], formula, terms, total, evaluated: this._evaluated };
  }
}
