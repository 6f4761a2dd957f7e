/** Translates between the rules' states of a character and the game system's statuses. */

/** @import { HeroStatus, HeroVictim } from "../../wasm/rules.mjs" */

import { heroAdapter } from "../../systems/hosts.mjs";
import { heroSheetOf } from "./sheet.mjs";

/**
 * @param {Actor} actor
 * @returns {HeroStatus[]}
 */
export function statusesOf(actor) {
  const { statusIds } = heroAdapter();
  const known = /** @type {HeroStatus[]} */ (Object.keys(statusIds));
  return known.filter((status) => actor.statuses.has(statusIds[status]));
}

/**
 * @param {Actor} actor
 * @returns {HeroVictim}
 */
export function victimOf(actor) {
  const { con, stun, takesStun, canBeStunned } = heroSheetOf(actor);
  return { con, stun, takesStun, canBeStunned, statuses: statusesOf(actor) };
}
