/** What a user types into our Hero form: a whole sheet in any other system, or corrections to the Hero system's. */

/** @import { HeroFigures } from "../types.js" */

import { readFlag, withDefaults } from "../../core/storage.mjs";

const NAMES = [
  "str",
  "dex",
  "con",
  "ocv",
  "dcv",
  "pd",
  "body",
  "stun",
  "massKg",
  "acrobatics",
  "breakfall",
  "flight",
  "bodyLost",
];

/** @typedef {Record<keyof HeroFigures | "flight" | "bodyLost", number | null>} OwnHeroFigures */

/**
 * @param {Actor} actor
 * @returns {OwnHeroFigures}  Null where nothing was typed.
 */
export function ownHeroFigures(actor) {
  const blank = Object.fromEntries(NAMES.map((name) => [name, null]));
  return /** @type {OwnHeroFigures} */ (withDefaults(blank, readFlag(actor, "hero")));
}
