// The parts of a formula. Evidence: dnd5e's dice classes.
import { CONFIG } from "../state.js";

export class RollTerm {
  constructor(data) {
    Object.assign(this, { options: {} }, data);
  }

  get formula() {
    return this.options.flavor ? `${this.expression}[${this.options.flavor}]` : this.expression;
  }

  /** The lists of terms nested in this one. */
  get groups() {
    return [];
  }

  toJSON() {
    return { class: this.constructor.name, ...this };
  }
}

export class NumericTerm extends RollTerm {
  get expression() {
    return String(this.number);
  }

  get total() {
    return this.number;
  }
}

export class OperatorTerm extends RollTerm {
  get expression() {
    return ` ${this.operator} `;
  }
}

/** A word parses, and fails only when it is evaluated. */
export class StringTerm extends RollTerm {
  get expression() {
    return this.term;
  }

  get total() {
    throw new Error(`Unresolved StringTerm ${this.term} requested for evaluation`);
  }
}

const FUNCTIONS = ["min", "max", "floor", "ceil", "round", "abs"];

/** Parentheses, with or without a function's name before them. */
export class ParentheticalTerm extends RollTerm {
  get groups() {
    return this.terms;
  }

  get expression() {
    return `${this.fn}(${this.terms.map(formulaOf).join(", ")})`;
  }

  get total() {
    if (this.fn && !FUNCTIONS.includes(this.fn)) throw new Error(`The function "${this.fn}" is not registered`);
    return this.fn ? Math[this.fn](...this.terms.map(totalOf)) : totalOf(this.terms[0]);
  }
}

export class Die extends RollTerm {
  constructor(data) {
    super({ number: 1, faces: 6, modifiers: [], results: [], ...data });
  }

  get expression() {
    return `${this.number}d${this.faces}${this.modifiers.join("")}`;
  }

  get values() {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }

  get total() {
    return this.results.length || !this.number ? this.values.reduce((sum, value) => sum + value, 0) : undefined;
  }

  /** A low random number is a high face. Evidence: three open end-to-end suites. */
  randomFace() {
    return Math.ceil((1 - CONFIG.Dice.randomUniform()) * this.faces);
  }

  _throw(faceOf) {
    if (this.number > 999) throw new Error("You may not evaluate a DiceTerm with more than 999 requested results");
    this.results = Array.from({ length: this.number }, (_, index) => ({ result: faceOf(this, index), active: true }));
    for (const modifier of this.modifiers) {
      const [, low, count] = /^k(?:h|(l))?(\d*)$/i.exec(modifier);
      const order = this.results.toSorted((a, b) => (low ? a.result - b.result : b.result - a.result));
      for (const dropped of order.slice(Number(count || 1))) Object.assign(dropped, { active: false, discarded: true });
    }
  }
}

const CLASSES = { NumericTerm, OperatorTerm, StringTerm, ParentheticalTerm, Die };

export function reviveTerm({ class: name, terms, ...data }) {
  return new CLASSES[name]({ ...data, ...(terms && { terms: terms.map((group) => group.map(reviveTerm)) }) });
}

export const formulaOf = (terms) =>
  terms
    .map((term) => term.formula)
    .join("")
    .replace(/ +/g, " ")
    .trim();

export const diceOf = (terms) => terms.flatMap((term) => (term instanceof Die ? term : term.groups.flatMap(diceOf)));

export function totalOf(terms) {
  let [sum, product, sign, pending] = [0, null, 1, null];
  for (const term of terms) {
    if (term.operator === "*" || term.operator === "/") pending = term.operator;
    else if (term.operator) {
      if (!pending) [sum, product] = [sum + (product ?? 0), null];
      if (term.operator === "-") sign = -sign;
    } else {
      const value = sign * term.total;
      product = pending === "*" ? product * value : pending === "/" ? product / value : value;
      [sign, pending] = [1, null];
    }
  }
  return sum + (product ?? 0);
}

const TOKEN = /\s*(?:(\d*)d(\d+)((?:k[hl]?\d*)*)(?![\w.])|(\d+(?:\.\d+)?)(?![\w.])|(\w*)\(|([^\s()[\],+*/-]+)|(\S))/iy;

export function parse(formula) {
  let position = 0;
  const fail = () => {
    throw new SyntaxError(`Cannot parse the formula "${formula}"`);
  };
  const take = (pattern) => {
    pattern.lastIndex = position;
    const match = pattern.exec(formula);
    if (match) position = pattern.lastIndex;
    return match;
  };
  const operand = () => {
    const [, count, faces, modifiers, number, fn, word] = take(TOKEN) ?? fail();
    if (faces)
      return new Die({ number: Number(count || 1), faces: +faces, modifiers: modifiers.match(/k[hl]?\d*/gi) ?? [] });
    if (number) return new NumericTerm({ number: Number(number) });
    if (word) return new StringTerm({ term: word });
    if (fn === undefined) fail();
    const terms = [list()];
    while (fn && take(/\s*,/y)) terms.push(list());
    return take(/\s*\)/y) ? new ParentheticalTerm({ fn, terms }) : fail();
  };
  const list = () => {
    const terms = [];
    for (let match; ; terms.push(new OperatorTerm({ operator: match[1] }))) {
      while ((match = take(/\s*([+-])/y))) terms.push(new OperatorTerm({ operator: match[1] }));
      terms.push(operand());
      if ((match = take(/\[([^\]]*)\]/y))) terms.at(-1).options.flavor = match[1];
      if (!(match = take(/\s*([+*/-])/y))) return terms;
    }
  };
  const terms = formula.trim() ? list() : [];
  return formula.slice(position).trim() ? fail() : terms;
}
