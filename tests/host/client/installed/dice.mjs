/** Rolls made of sums of dice and numbers, with terms that a system can subclass. */

// biome-ignore-all lint/complexity/noThisInStatic: a system's subclass makes instances of itself

import { nextFace } from "../dice.mjs";

export class RollTerm {
  static fromData(data) {
    const type = { NumericTerm, OperatorTerm }[data.class] ?? Die;
    return new type(data);
  }

  constructor({ options = {} } = {}) {
    this.options = options;
  }

  get flavor() {
    return this.options.flavor ?? "";
  }

  toJSON() {
    return { ...this, class: this.constructor.name };
  }
}

export class NumericTerm extends RollTerm {
  constructor({ number, options }) {
    super({ options });
    this.number = number;
  }

  get total() {
    return this.number;
  }
}

export class OperatorTerm extends RollTerm {
  constructor({ operator, options }) {
    super({ options });
    this.operator = operator;
  }

  get total() {
    return this.operator;
  }
}

export class DiceTerm extends RollTerm {
  constructor({ number = 1, faces = 6, modifiers = [], results = [], options } = {}) {
    super({ options });
    Object.assign(this, { number, faces, modifiers, results });
  }

  get total() {
    return this.results.reduce((sum, { result }) => sum + result, 0);
  }

  roll() {
    this.results.push({ result: nextFace(this.faces), active: true });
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
}

export class Die extends DiceTerm {
  static DENOMINATION = "d";
}

function parseTerms(formula) {
  const withoutFlavor = String(formula).replace(/\[[^\]]*\]|\s/g, "");
  const withSingleSigns = withoutFlavor.replace(/\+-|-\+/g, "-").replace(/\+\+/g, "+");
  const texts = withSingleSigns.split(/([+-])/).filter(Boolean);
  return texts.map((text) => {
    if (text === "+" || text === "-") return new OperatorTerm({ operator: text });
    if (/^\d+$/.test(text)) return new NumericTerm({ number: Number(text) });
    const dice = /^(?<number>\d*)d(?<faces>\d+)$/.exec(text)?.groups;
    if (!dice) throw new Error(`The stand-in cannot roll ${formula}`);
    return new CONFIG.Dice.terms.d({ number: Number(dice.number || 1), faces: Number(dice.faces) });
  });
}

export class Roll {
  static create(...args) {
    return new CONFIG.Dice.rolls[0](...args);
  }

  static fromTerms(terms, options) {
    const roll = new this("", {}, options);
    roll.terms = terms;
    roll.formula = terms.map((term) => (term.faces ? `${term.number}d${term.faces}` : term.total)).join(" ");
    return roll;
  }

  static fromData({ terms, options, total }) {
    const roll = this.fromTerms(terms.map(RollTerm.fromData), options);
    roll.total = total;
    return roll;
  }

  constructor(formula, data = {}, options = {}) {
    this.formula = formula;
    this.options = options;
    this.data = this._prepareData(data);
    this.terms = parseTerms(formula);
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
    let sign = 1;
    this.total = 0;
    for (const term of this.terms) {
      if (term.operator) sign = term.operator === "-" ? -1 : 1;
      else this.total += sign * term.total;
    }
    return this;
  }

  roll(options) {
    return this.evaluate(options);
  }

  toJSON() {
    return {
      terms: this.terms.map((term) => term.toJSON()),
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
