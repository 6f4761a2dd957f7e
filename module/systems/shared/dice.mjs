/** Rolls with Foundry's own dice: for any game system, and where a host's dialog would be in the way. */

/** @import { Modifier } from "../../wasm/rules.mjs" */

import { rules } from "../../core/engine.mjs";
import { isRollingBlind } from "../../foundry/compat.mjs";

/**
 * @param {string} formula
 * @returns {Promise<Roll>}
 */
export function rollDice(formula) {
  return new Roll(formula).evaluate({ allowInteractive: !isRollingBlind() });
}

/**
 * @param {Roll} roll
 * @returns {number[]}
 */
export function facesOf(roll) {
  return roll.dice.flatMap((die) => die.results.map(({ result }) => result));
}

/**
 * Adds up a roll's modifiers, as the game system would.
 * @param {number} level
 * @param {Modifier[]} modifiers
 * @returns {number}
 */
export function targetWith(level, modifiers) {
  return rules.rollTarget({ level, modifiers }).target;
}
