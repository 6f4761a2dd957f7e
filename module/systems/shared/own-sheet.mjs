/** What a user types into our own form: a whole sheet in any other system, or corrections to GGA's. */

/** @import { Figures } from "../types.js" */

import { readFlag, withDefaults } from "../../core/storage.mjs";

/** @type {readonly (keyof Figures)[]} */
export const FIGURE_NAMES = [
  "st",
  "dx",
  "ht",
  "will",
  "hp",
  "maxHp",
  "fp",
  "maxFp",
  "basicMove",
  "basicSpeed",
  "dodge",
  "encumbrance",
  "size",
];

export const BLANK_SKILL = { name: "", level: 10 };
export const BLANK_WEAPON = {
  name: "",
  level: 10,
  range: "x1/x1.5",
  damage: "thr imp",
  accuracy: 0,
  bulk: 0,
  rof: "1",
  recoil: "",
  thrown: true,
};
export const BLANK_MELEE = {
  name: "",
  level: 10,
  damage: "sw cut",
  reach: "1",
  parry: /** @type {number | null} */ (null),
  block: /** @type {number | null} */ (null),
};

/**
 * @typedef {object} OwnSheet
 * @property {Record<keyof Figures, number | null>} figures  Null where nothing was typed.
 * @property {(typeof BLANK_SKILL)[]} skills
 * @property {(typeof BLANK_WEAPON)[]} weapons
 * @property {(typeof BLANK_MELEE)[]} melee
 */

const BLANK = {
  figures: Object.fromEntries(FIGURE_NAMES.map((name) => [name, null])),
  skills: [],
  weapons: [],
  melee: [],
};

/**
 * @param {unknown} stored
 * @returns {OwnSheet}  With a default in place of each blank.
 */
export function completed(stored) {
  const { figures, skills, weapons, melee } = withDefaults(BLANK, stored);
  return {
    figures: /** @type {OwnSheet["figures"]} */ (figures),
    skills: skills.map((skill) => withDefaults(BLANK_SKILL, skill)),
    weapons: weapons.map((weapon) => withDefaults(BLANK_WEAPON, weapon)),
    melee: melee.map((weapon) => withDefaults(BLANK_MELEE, weapon)),
  };
}

/**
 * @param {Actor} actor
 * @returns {OwnSheet}
 */
export function ownSheet(actor) {
  return completed(readFlag(actor, "sheet"));
}
