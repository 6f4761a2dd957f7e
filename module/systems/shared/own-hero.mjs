/** What a user types into our Hero form: a whole sheet in any other system, or corrections to the Hero system's. */

/** @import { HeroFigures } from "../types.js" */

import { readFlag, withDefaults } from "../../core/storage.mjs";

/**
 * A normal human.
 * @type {Readonly<HeroFigures>}
 */
export const NORMAL_HUMAN = {
  str: 10,
  dex: 10,
  con: 10,
  ocv: 3,
  dcv: 3,
  pd: 2,
  body: 10,
  stun: 20,
  massKg: 100,
  acrobatics: null,
  breakfall: null,
};

/** @typedef {Record<keyof HeroFigures | "flight" | "bodyLost", number | null>} OwnHeroFigures */

/**
 * @param {Actor} actor
 * @returns {OwnHeroFigures}  Null where nothing was typed.
 */
export function ownHeroFigures(actor) {
  const blank = Object.fromEntries([...Object.keys(NORMAL_HUMAN), "flight", "bodyLost"].map((name) => [name, null]));
  return /** @type {OwnHeroFigures} */ (withDefaults(blank, readFlag(actor, "hero")));
}
