/** Dice, which a test or the practice table's strip can load. */

/** Faces that have been asked for. They come up before any other. */
export const queuedDice = [];

/** A browser test supplies `seededRandom`, so that the dice it leaves unloaded fall the same way on every run. */
export function nextFace(faces) {
  const random = globalThis.seededRandom ?? Math.random;
  return queuedDice.shift() ?? 1 + Math.floor(random() * faces);
}

export class Roll {
  constructor(formula) {
    if (!/^\d+(d6)?$/.test(formula)) throw new Error(`The stand-in rolls only Nd6, not ${formula}`);
    this.formula = formula;
  }

  async evaluate() {
    const count = Number.parseInt(this.formula, 10);
    const isDice = this.formula.endsWith("d6");
    const faces = Array.from({ length: isDice ? count : 0 }, () => nextFace(6));
    this.dice = isDice ? [{ results: faces.map((result) => ({ result })) }] : [];
    this.total = isDice ? faces.reduce((sum, face) => sum + face, 0) : count;
    return this;
  }
}
