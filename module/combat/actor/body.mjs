/** An actor's hit locations, with what the GM has ruled about them. */

/** @import { Sheet } from "../../systems/types.js" */
/** @import { Mobility, Part, Ruling, TableRow } from "../../wasm/rules.mjs" */

import { rules } from "../../core/engine.mjs";
import { remembered } from "../../core/remembered.mjs";
import { readFlag, withDefaults } from "../../core/storage.mjs";
import { actorOf, requireSheet } from "./sheet.mjs";

/** @type {typeof rules.findLocation} */
const askLocation = remembered(50, (input) => rules.findLocation(input));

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
 * @param {Pick<TokenDocument, "actor" | "name">} token
 * @param {Sheet} [sheet]
 * @returns {TableRow[]}
 */
export function tableOf(token, sheet = requireSheet(token)) {
  const rulings = rulingsOn(sheet.locations, bodyOf(actorOf(token)).rulings);
  const table = sheet.locations.map(({ name, roll }) => {
    return { name, roll, ruling: rulingFrom(rulings.findLast(({ location }) => location === name) ?? BLANK_RULING) };
  });
  // The mass of a body with no torso stands for one, and nobody need be asked what it is.
  const { index, part, isGuess } = locationIn(table, null);
  if (isGuess) table[index].ruling.part = part;
  return table;
}

/**
 * @param {TableRow[]} locations
 * @param {string | null} name  As the attacker named it, in any language; null for the torso.
 * @returns {number}
 */
export function indexIn(locations, name) {
  return askLocation({ name, locations }).index;
}

/**
 * @param {TableRow[]} locations
 * @param {string | null} name
 * @returns {ReturnType<typeof rules.findLocation>}
 */
export const locationIn = (locations, name) => askLocation({ name, locations });

/**
 * @template {{name: string}} Row
 * @param {Row[]} locations
 * @param {string | null} name  It may have been stored for another body, or for a sheet in another language.
 * @returns {Row | undefined}  The same location, however it is spelled.
 */
export function samePlaceIn(locations, name) {
  if (!name) return undefined;
  const { index } = rules.findPlace({ name, names: locations.map((row) => row.name) });
  return index === null ? undefined : locations[index];
}

/**
 * @param {{name: string}[]} locations
 * @param {StoredRuling[]} rulings
 * @returns {StoredRuling[]}  Each under the name that its location has now.
 */
export function rulingsOn(locations, rulings) {
  return rulings.map((ruling) => ({
    ...ruling,
    location: samePlaceIn(locations, ruling.location)?.name ?? ruling.location,
  }));
}
