/** Hero's distances and dice, in words. */

import { number, t } from "../../core/language.mjs";

/**
 * @param {number} inches
 * @returns {string}  In inches and in metres, since a table may use either.
 */
export const inchesText = (inches) => t("hero.distance", { inches: number(inches), metres: number(inches * 2) });

/**
 * @param {number} dice
 * @returns {string}
 */
export const diceText = (dice) => t("hero.dice", { dice: String(dice).replace(/^0?\.5|\.5/, "½") });
