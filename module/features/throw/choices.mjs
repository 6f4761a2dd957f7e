/** What a user picks for one throw, and the part of it that is remembered for each missile. */

/** @import { Corrections, Loadout, Missile } from "./loadout.mjs" */

import { withDefaults, writeFlag } from "../../core/storage.mjs";

/**
 * Null is a field left blank.
 * @typedef {object} Choices
 * @property {string | null} missile  Its key, or that of a melee weapon.
 * @property {string | null} deceptive
 * @property {string | null} weight  For an object by weight.
 * @property {string | number | null} effort  In percent.
 * @property {string | null} location
 * @property {string | null} sport
 * @property {number | null} run  In the scene's units. Blank follows the token's move.
 * @property {Point | null} spot
 * @property {number | null} spotElevation  In the scene's units. Blank leaves it to the rules.
 * @property {boolean} forDistance
 * @property {string | null} technique
 * @property {boolean} aloft
 * @property {boolean} overWalls
 * @property {number | null} cover
 * @property {number | null} darkness
 * @property {number | null} figures
 * @property {number | null} shots  Blank fires all that the weapon can.
 * @property {Partial<Corrections>} typed  What is corrected about an object by weight.
 * @property {number | null} turns
 * @property {number | null} speed
 * @property {number | null} modifier
 * @property {boolean} motivated
 * @property {boolean} readied
 * @property {Record<string, boolean>} applies  False under the key of each overruled modifier.
 */

const REMEMBERED = { weight: null, effort: null, location: null, sport: null };

/**
 * @param {Missile | undefined} missile
 * @returns {Choices}  A plain throw.
 */
export function plainChoices(missile) {
  const once = {
    deceptive: null,
    run: null,
    spot: null,
    spotElevation: null,
    forDistance: false,
    technique: null,
    aloft: false,
    overWalls: false,
    cover: null,
    darkness: null,
    figures: null,
    shots: null,
    typed: {},
    turns: null,
    speed: null,
    modifier: null,
    motivated: false,
    readied: false,
  };
  return { ...REMEMBERED, ...once, missile: missile?.key ?? null, applies: {} };
}

/**
 * @param {Loadout} loadout
 * @param {string | null} key
 * @returns {Pick<Choices, keyof typeof REMEMBERED>}
 */
export function rememberedChoices(loadout, key) {
  return withDefaults(REMEMBERED, key && loadout.stored.choicesFor(key));
}

/**
 * @param {Actor} actor
 * @param {Choices} choices
 */
export async function rememberChoices(actor, { missile, weight, effort, location, sport }) {
  await writeFlag(actor, "throwing", { last: missile, [`choices.${missile}`]: { weight, effort, location, sport } });
}
