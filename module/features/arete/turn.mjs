/** What a fighter has declared and done since its own turn last began. It is kept in the ledger, so Undo gives it back. */

/** @import { Hold, Stance, Used } from "../../wasm/rules.mjs" */

import { actorOf } from "../../combat/actor/sheet.mjs";
import { entriesOf } from "../../combat/ledger/entries.mjs";
import { rules } from "../../core/engine.mjs";
import { footprintOf, gridOf, legsOf, turnOf } from "../../foundry/scene.mjs";

/**
 * One ledger entry's part in a fight.
 * @typedef {object} AreteTurn
 * @property {string | null} [turn]
 * @property {Declared} [declared]
 * @property {Used} [used]
 * @property {Hold & {holder: string, target: string, method: string, wasDown?: boolean}} [hold]  With the two tokens' UUIDs.
 * @property {string} [released]  The id of a hold of its own.
 * @property {{holder: string, id: string}} [escaped]
 * @property {string} [loosened]  The id of a hold on it.
 */

/**
 * What a fighter declares for its turn.
 * @typedef {object} Declared
 * @property {"stand" | "close" | "withdraw"} approach
 * @property {number | null} yardsPerSecond  A blank speed follows the token's move.
 * @property {Stance["allOut"]} allOut
 * @property {number | null} extra
 * @property {number | null} knowsFoe
 * @property {number | null} darkness
 * @property {number | null} height
 * @property {number | null} modifier
 */

/** @type {Declared} */
export const UNDECLARED = {
  approach: "stand",
  yardsPerSecond: null,
  allOut: null,
  extra: null,
  knowsFoe: null,
  darkness: null,
  height: null,
  modifier: null,
};

/**
 * @param {TokenDocument} token
 * @returns {AreteTurn[]}
 */
export function actionsThisTurn(token) {
  const turn = turnOf(token);
  return entriesOf(actorOf(token)).flatMap(({ arete }) => (turn && arete?.turn === turn ? [arete] : []));
}

/**
 * @param {TokenDocument} token
 * @param {string} hold
 * @returns {boolean}  A hold is loosened for this turn, or for good outside a combat.
 */
export function isLoosened(token, hold) {
  return entriesOf(actorOf(token)).some(({ arete }) => arete?.loosened === hold && arete.turn === turnOf(token));
}

/**
 * @param {TokenDocument} token
 * @returns {Declared}  Its modifier was for one roll, and is not kept.
 */
export function declaredBy(token) {
  return { ...UNDECLARED, ...actionsThisTurn(token).findLast(({ declared }) => declared)?.declared, modifier: null };
}

/**
 * @param {TokenDocument} token
 * @returns {number}  The length of its path this turn.
 */
export function measuredSpeed(token) {
  const from = footprintOf(token);
  return rules.measure({ grid: gridOf(token.parent), from, to: from, legs: legsOf(token) }).travelledYards;
}

/**
 * @param {TokenDocument} token
 * @param {Declared} declared
 * @returns {Stance}
 */
export function stanceFrom(token, { approach: _, yardsPerSecond, ...rest }) {
  // The rules take a null as a field left out.
  return /** @type {Stance} */ ({ ...rest, yardsPerSecond: yardsPerSecond ?? measuredSpeed(token) });
}
