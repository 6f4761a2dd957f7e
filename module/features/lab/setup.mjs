/** What the lab's fields hold, and the same as the rules take it. */

/** @import { Blow, DamageTable, DamageType, InjuryQuery, Scale, Stroke, System, Target } from "../../wasm/rules.mjs" */

/**
 * @typedef {object} Fighter  What only a duel asks of each side.
 * @property {number} ht
 * @property {number} skill
 * @property {number | null} defense
 */

/**
 * @typedef {object} Setup
 * @property {string} view
 * @property {string} against  What a curve's x axis is: ST or body weight.
 * @property {System} system
 * @property {string} names  Who the attacker and the target are, while their figures are those of the tokens.
 * @property {number} st
 * @property {Scale} scale
 * @property {DamageTable | null} table
 * @property {Stroke} stroke
 * @property {number} adds
 * @property {string | null} weaponWeight
 * @property {DamageType} type
 * @property {string} location
 * @property {number} hp
 * @property {Scale} hpScale
 * @property {string | null} dr
 * @property {Partial<Target>} body  What else a target that was taken from a token brings, such as Injury Tolerance.
 * @property {number} hits
 * @property {Fighter & {hp: number, dr: string | null}} attacker
 * @property {Fighter & {st: number}} target
 */

/** @returns {Setup} */
export function defaultSetup() {
  return {
    view: "hits",
    against: "st",
    system: "conditional",
    names: "",
    st: 12,
    scale: "basic",
    table: null,
    stroke: "swing",
    adds: 1,
    weaponWeight: "3 lb",
    type: "cut",
    location: "Torso",
    hp: 10,
    hpScale: "basic",
    dr: "2",
    body: {},
    hits: 12,
    attacker: { hp: 12, dr: "2", ht: 10, skill: 13, defense: 9 },
    target: { st: 10, ht: 10, skill: 13, defense: 9 },
  };
}

/**
 * @param {number} from
 * @param {number} count
 * @returns {number[]}
 */
export const countFrom = (from, count) => Array.from({ length: count }, (_, index) => from + index);

/**
 * @param {Setup} setup
 * @returns {Blow}
 */
export function blowOf({ st, scale, table, stroke, adds, weaponWeight, type, location }) {
  return { st, strengthScale: scale, damageTable: table, kind: stroke, adds, weaponWeight, type, location };
}

/**
 * @param {Pick<Setup, "hp" | "hpScale" | "dr" | "body">} setup
 * @returns {Target}
 */
export const bodyOf = ({ hp, hpScale, dr, body }) => ({ ...body, hp, hpScale, dr: dr?.split(";") });

/**
 * @param {Setup} setup
 * @param {System} system
 * @returns {InjuryQuery}
 */
export const queryOf = (setup, system) => ({ system, blow: blowOf(setup), target: bodyOf(setup) });
