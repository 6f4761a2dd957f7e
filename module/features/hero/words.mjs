/** Hero's distances and dice, in words. */

/** @import { HeroFlight } from "../../wasm/rules.mjs" */

import { heroTables } from "../../core/catalog.mjs";
import { number, plural, t } from "../../core/language.mjs";

/**
 * @param {number} inches
 * @returns {string}  In inches and in metres, since a table may use either.
 */
export const inchesText = (inches) =>
  t("hero.distance", { inches: number(inches), metres: number(inches * heroTables().metresPerInch) });

/**
 * @param {number} dice
 * @returns {string}
 */
export const diceText = (dice) => t("hero.dice", { dice: String(dice).replace(/^0?\.5|\.5/, "½") });

/**
 * @param {HeroFlight} flight
 * @returns {string}  Its velocity, Segments and distance.
 */
export function figuresText({ velocity, segments, inches }) {
  return plural("flight.figures", segments, { velocity, distance: inchesText(inches) }, 2);
}
