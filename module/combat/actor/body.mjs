/** What the GM has ruled about an actor's body. */

/** @import { Mobility, Part, Ruling } from "../../wasm/rules.mjs" */

import { rules } from "../../core/engine.mjs";
import { readFlag, withDefaults } from "../../core/storage.mjs";

/**
 * @typedef {object} StoredRuling
 * @property {string} location
 * @property {Part | null} part
 * @property {Mobility | null} mobility
 * @property {"true" | "false" | null} hasEyes
 * @property {number | null} penalty
 * @property {boolean} barred
 */

/** @type {StoredRuling} */
export const BLANK_RULING = { location: "", part: null, mobility: null, hasEyes: null, penalty: null, barred: false };

const BLANK_BODY = {
  hindrance: 0,
  noRetreat: false,
  shield: /** @type {number | null} */ (null),
  shieldOnRight: false,
  rulings: [],
};

/** @param {unknown} stored */
export function completedBody(stored) {
  const body = withDefaults(BLANK_BODY, stored);
  return { ...body, rulings: body.rulings.map((ruling) => withDefaults(BLANK_RULING, ruling)) };
}

/** @param {Actor} actor */
export const bodyOf = (actor) => completedBody(readFlag(actor, "body"));

/**
 * @param {StoredRuling} stored
 * @returns {Ruling}
 */
export function rulingFrom({ part, mobility, hasEyes, penalty, barred }) {
  return { part, mobility, hasEyes: hasEyes === null ? null : hasEyes === "true", penalty, barred };
}

/**
 * @param {{name: string}[]} locations
 * @param {StoredRuling[]} rulings  They may have been stored for a sheet in another language.
 * @returns {StoredRuling[]}  Each under the name that its location has now.
 */
export function rulingsOn(locations, rulings) {
  const names = locations.map(({ name }) => name);
  return rulings.map((ruling) => {
    const { index } = rules.findPlace({ name: ruling.location, names });
    return { ...ruling, location: index === null ? ruling.location : names[index] };
  });
}
