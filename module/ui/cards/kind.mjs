/** The parts of a card that other cards read. Anyone can write a flag, and one bad card must not break the rest. */

import { isRecord } from "../../core/storage.mjs";

const PARTY = { uuid: "string" };
const ROLLED = { roll: "number", target: "number" };
const POINT = { x: "number", y: "number" };

/** @type {Record<string, object | undefined>} A list stands for any number of its one entry. */
const SHAPES = {
  attack: { targets: [PARTY], result: {}, rolled: ROLLED },
  contest: { foes: [PARTY], rolled: ROLLED },
  damage: { hits: ["number"], targets: [PARTY] },
  flight: { scene: "string", throw: {}, from: POINT, toward: POINT },
  landing: { caught: [{ party: PARTY }] },
  location: { target: PARTY },
  resistance: { rolled: ROLLED },
};

/** @param {Foreign} shape @param {unknown} value @returns {boolean} */
function fits(shape, value) {
  if (typeof shape === "string") return typeof value === shape;
  if (Array.isArray(shape)) return Array.isArray(value) && value.every((entry) => fits(shape[0], entry));
  return isRecord(value) && Object.entries(shape).every(([key, own]) => fits(own, value[key]));
}

/** @param {Record<string, Foreign>} card @returns {boolean} */
export function hasItsShape(card) {
  return fits({ kind: "string", by: PARTY, data: SHAPES[card.kind] ?? {} }, card);
}
