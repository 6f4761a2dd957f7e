/** Whose turns have begun in a combat's round. A place in the tracker tells that only until the GM reorders it. */

import { readFlag } from "../core/storage.mjs";

/** @typedef {{round: number, turn: number | null, combatantId: string | null}} TurnState  As `combatTurnChange` gives it. */

/**
 * @param {Combat} combat
 * @returns {string[] | null}  The ids of those combatants, if the tracker has been reordered in this round.
 */
export function storedBegun(combat) {
  const { round, ids } = readFlag(combat, "begun");
  return round === combat.round && Array.isArray(ids) ? ids : null;
}

/**
 * @param {Combatant} combatant
 * @returns {boolean}
 */
export function hasBegun(combatant) {
  const { turns, turn } = combatant.parent;
  const stored = storedBegun(combatant.parent);
  if (!stored) return turns.indexOf(combatant) <= (turn ?? 0);
  return stored.includes(combatant.id) || turns[turn ?? 0] === combatant;
}

/**
 * @param {TurnState} prior
 * @param {TurnState} current
 * @returns {number}  Above 0 if play has gone on, below 0 if it was wound back, and 0 if only the order has changed.
 */
export function directionOf(prior, current) {
  if (prior.round !== current.round) return current.round - prior.round;
  if (prior.combatantId === current.combatantId) return 0;
  return (current.turn ?? 0) < (prior.turn ?? 0) ? -1 : 1;
}
