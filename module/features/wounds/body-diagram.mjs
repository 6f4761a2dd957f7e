/** A picture of a body, laid out from its own hit locations, so that it suits any body plan. */

/** @import { BodyPart, Effect, Part } from "../../wasm/rules.mjs" */

/** @typedef {"head" | "trunk" | "upper" | "hand" | "lower" | "foot" | "eye"} Region */
/** @typedef {{x: number, y: number, width: number, height: number, turn: string, effect?: Effect}} Shape */

/** @type {Record<Part, Region>} */
const REGIONS = {
  skull: "head",
  face: "head",
  neck: "head",
  torso: "trunk",
  abdomen: "trunk",
  vitals: "trunk",
  groin: "trunk",
  eye: "eye",
  arm: "upper",
  wing: "upper",
  fin: "upper",
  tentacle: "upper",
  antenna: "upper",
  hand: "hand",
  leg: "lower",
  tail: "lower",
  foot: "foot",
};

/** More limbs than this, above or below, would hide each other. */
const MOST_LIMBS = 8;

/**
 * @param {{x: number, y: number, degrees: number}} joint
 * @param {number} length
 * @param {Effect | undefined} effect
 * @param {{effect?: Effect} | undefined} end  Its hand or foot.
 * @returns {Shape[]}
 */
function limb({ x, y, degrees }, length, effect, end) {
  const turn = `rotate(${degrees} ${x} ${y})`;
  const own = { x: x - 5.5, y, width: 11, height: length, turn, effect };
  return end ? [own, { x: x - 5.5, y: y + length + 2, width: 11, height: 11, turn, effect: end.effect }] : [own];
}

/**
 * @param {BodyPart[]} body
 * @returns {Shape[]}  In a box of 130 by 170. It faces the viewer, and a sheet lists the right side first.
 */
export function bodyDiagram(body) {
  const parts = body.map(({ part, effect }) => ({ part, region: REGIONS[part], effect: effect ?? undefined }));
  /** @param {Region} region */
  const partsIn = (region) => parts.filter((own) => own.region === region).slice(0, MOST_LIMBS);
  /** @param {Region} region */
  const effectIn = (region) => partsIn(region).find(({ effect }) => effect)?.effect;
  /**
   * A sheet may list one row for all of a kind, and that is drawn on both sides.
   * @param {Region} region
   */
  const limbsIn = (region) => {
    const rows = partsIn(region);
    return rows.length === 1 && rows[0].part !== "tail" ? [rows[0], rows[0]] : rows;
  };
  /**
   * @param {Region} region
   * @param {number} place
   */
  const endOf = (region, place) => partsIn(region)[place % partsIn(region).length];

  /** @type {Shape[]} */
  const shapes = [{ x: 47, y: 30, width: 36, height: 58, turn: "", effect: effectIn("trunk") }];
  if (partsIn("head").length > 0) {
    shapes.push({ x: 53, y: 3, width: 24, height: 24, turn: "", effect: effectIn("head") });
  }
  if (effectIn("eye")) shapes.push({ x: 57, y: 11, width: 16, height: 6, turn: "", effect: effectIn("eye") });
  for (const [place, { part, effect }] of limbsIn("upper").entries()) {
    const side = place % 2 === 0 ? -1 : 1;
    const joint = { x: 65 + side * 25, y: 33, degrees: -side * (8 + 32 * Math.floor(place / 2)) };
    shapes.push(...limb(joint, place < 2 ? 46 : 32, effect, part === "arm" ? endOf("hand", place) : undefined));
  }
  const lower = limbsIn("lower");
  for (const [place, { part, effect }] of lower.entries()) {
    const offset = place - (lower.length - 1) / 2;
    const joint = { x: 65 + (offset * 32) / Math.max(lower.length, 2), y: 91, degrees: -offset * 9 };
    shapes.push(...limb(joint, 60, effect, part === "leg" ? endOf("foot", place) : undefined));
  }
  return shapes;
}
