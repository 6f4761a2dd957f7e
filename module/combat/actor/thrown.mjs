/** The missiles that an actor has thrown, and not picked up. */

/** @import { Sheet } from "../../systems/types.js" */
/** @import { Entry } from "../ledger/entries.mjs" */

import { worldSettings } from "../../core/settings.mjs";
import { entriesOf } from "../ledger/entries.mjs";

/**
 * @param {Actor} actor
 * @returns {Entry[]}  The throws that used a missile up, or left one on the ground.
 */
export const unrecovered = (actor) =>
  entriesOf(actor).filter((entry) => (entry.used || entry.lying) && !entry.isRecovered);

/**
 * @param {Actor} actor
 * @param {Sheet} sheet
 * @param {string} name
 * @returns {boolean}  Whether it has thrown its last of that name. A weapon with no count is the only one.
 */
export function isAllThrown(actor, { items }, name) {
  if (!worldSettings().missiles.useUp || items.some((item) => item.name === name && item.count > 0)) return false;
  return unrecovered(actor).some(({ used, lying }) => (used ?? lying?.name) === name);
}
