/** The kinds of card that a Hero game system makes of its own attacks. */

/** @import { CardKind } from "../../ui/cards/card.mjs" */

import { cardKind } from "../../ui/cards/card.mjs";

/**
 * Says that a roll to hit, which is its parent, was for knockback.
 * @type {CardKind<{attacker: string, targets: string[]}>}
 */
export const DECLARATION = cardKind("declaration");

/**
 * @typedef {object} KnockbackData
 * @property {string} target  Its token's UUID.
 * @property {string | null} attacker  Its actor's id, if the card says.
 * @property {number | null} inches  Null if the hit left none.
 * @property {number} stun  Taken, after defenses.
 * @property {number} body
 * @property {number} multiplier  From Double Knockback.
 * @property {true} fromSheet
 */

/**
 * A hit that the game system has applied. It is read from that message, and never stored.
 * @type {CardKind<KnockbackData>}
 */
export const KNOCKBACK = cardKind("knockback");

/**
 * The game system's own damage for the knockback of a hit. It is never stored either.
 * @type {CardKind<{fromSheet: true}>}
 */
export const KNOCKBACK_IMPACT = cardKind("knockbackImpact");
