/**
 * The cards that this browser has posted, and whose changes it has not yet seen stored. A ledger alone cannot tell a
 * change that was cut short from one that a restored export has taken away.
 */

/** @import { Card } from "../../ui/cards/card.mjs" */

import { ID } from "../../core/id.mjs";

/** @param {Card} card */
const keyOf = ({ id }) => `${ID}.pending.${id}`;

/** @param {Card} card */
export function notePending(card) {
  if (card.change) localStorage.setItem(keyOf(card), "true");
}

/** @param {Card} card */
export const forgetPending = (card) => localStorage.removeItem(keyOf(card));

/**
 * @param {Card} card
 * @returns {boolean}
 */
export const isPending = (card) => localStorage.getItem(keyOf(card)) !== null;
