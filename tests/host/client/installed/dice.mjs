/** Rolls made of sums of dice and numbers, with terms that a game system can subclass. */
import { queuedDice } from "../core.mjs";

export class RollTerm {
  static fromData(term) {
    return new ({ NumericTerm, OperatorTerm }[term.class] ?? Die)(term);
  }
  get flavor() {
    return this.options.flavor ?? "";
  }
  toJSON() {
    return { ...this, class: this.constructor.name };
  }
}
export class NumericTerm extends RollTerm {
  constructor({ number, options = {} }) {
    super();
    Object.assign(this, { number, options });
  }
  get total() {
    return this.number;
  }
}
export class OperatorTerm extends RollTerm {
  constructor({ operator, options = {} }) {
    super();
    Object.assign(this, { operator, options });
  }
  get total() {
    return this.operator;
  }
}
export class DiceTerm extends RollTerm {
  constructor({ number = 1, faces = 6, modifiers = [], results = [], options = {} } = {}) {
    super();
    Object.assign(this, { number, faces, modifiers, results, options });
  }
  roll() {
    this.results.push({ result: queuedDice.shift() ?? 1 + Math.floor(Math.random() * this.faces), active: true });
    return this.results.at(-1);
  }
  evaluate(options) {
    return this._evaluate(options);
  }
  async _evaluate(options) {
    return this._evaluateSync(options);
  }
  _evaluateSync(options) {
    while (this.results.length < this.number) this.roll(options);
    return this;
  }
  get total() {
    return this.results.reduce((sum, { result }) => sum + result, 0);
  }
}
export class Die extends DiceTerm {
  static DENOMINATION = "d";
}

export class Roll {
  static create(...args) {
    return new CONFIG.Dice.rolls[0](...args);
  }
  static fromTerms(terms, options) {
    return Object.assign(new this("", {}, options), {
      terms,
      formula: terms.map((term) => (term.faces ? `${term.number}d${term.faces}` : term.total)).join(" "),
    });
  }
  static fromData({ terms, options, total }) {
    return Object.assign(this.fromTerms(terms.map(RollTerm.fromData), options), { total });
  }
  constructor(formula, data = {}, options = {}) {
    Object.assign(this, { formula, options, data: this._prepareData(data) });
    const bare = String(formula)
      .replace(/\[[^\]]*\]|\s/g, "")
      .replace(/\+-|-\+/g, "-")
      .replace(/\+\+/g, "+");
    this.terms = bare
      .split(/([+-])/)
      .filter(Boolean)
      .map((text) => {
        const [, number, isDice, faces] = /^(\d*)(d)?(\d*)$/.exec(text) ?? [];
        if (/^[+-]$/.test(text)) return { operator: text, total: text };
        if (number === undefined) throw new Error(`The stand-in cannot roll ${formula}`);
        return isDice
          ? new CONFIG.Dice.terms.d({ number: Number(number || 1), faces: Number(faces) })
          : { total: Number(number) };
      });
  }
  _prepareData(data) {
    return data;
  }
  get dice() {
    return this.terms.filter((term) => term instanceof DiceTerm);
  }
  get result() {
    return this.terms.map(({ total }) => total).join(" ");
  }
  async evaluate(options = {}) {
    for (const die of this.dice) await die.evaluate(options);
    this.total = this.terms.reduce(
      (sum, term, at) => (term.operator ? sum : sum + (this.terms[at - 1]?.operator === "-" ? -1 : 1) * term.total),
      0,
    );
    return this;
  }
  roll(options) {
    return this.evaluate(options);
  }
  toJSON() {
    return {
      terms: JSON.parse(JSON.stringify(this.terms)),
      options: this.options,
      formula: this.formula,
      total: this.total,
      dice: this.dice.map(({ results }) => ({ results })),
    };
  }
  toMessage(data = {}) {
    return ChatMessage.create({ content: String(this.total), ...data, rolls: [this] });
  }
}
