/** An actor's statuses, in the rules' words and in the game system's. */

/** @import { Status } from "../../wasm/rules.mjs" */

import { adapter } from "../../systems/hosts.mjs";
import { entriesOf } from "../ledger/entries.mjs";
import { isUnshown } from "../ledger/statuses.mjs";

/**
 * @param {Status[]} statuses
 * @returns {string[]}  The game system's ids for them.
 */
export function hostStatuses(statuses) {
  return statuses.flatMap((status) => adapter().statusIds[status] ?? []);
}

/**
 * @param {Set<string>} ids
 * @returns {Status[]}
 */
export function statusesAmong(ids) {
  const known = /** @type {[Status, string][]} */ (Object.entries(adapter().statusIds));
  return known.filter(([, id]) => ids.has(id)).map(([status]) => status);
}

/**
 * Another client may write the statuses, so the next roll must not wait for the token to show them.
 * @param {Actor} actor
 * @returns {Status[]}  Those that are on, or that its ledger is about to turn on.
 */
export function statusesOf(actor) {
  const ids = new Set(actor.statuses);
  for (const { statuses = [], cleared = [] } of entriesOf(actor).filter(isUnshown)) {
    for (const id of cleared) ids.delete(id);
    for (const id of statuses) ids.add(id);
  }
  return statusesAmong(ids);
}

/**
 * @param {Actor} actor
 * @param {Status} status
 * @returns {boolean}
 */
export const isMarked = (actor, status) => statusesOf(actor).includes(status);
