/** Changes to STUN and BODY. The game system changes statuses along with them, and Undo must know of those too. */

/** @import { Change } from "../../combat/ledger/entries.mjs" */

import { amendStatuses, record } from "../../combat/ledger/write.mjs";

/** The system turns these on and off by itself as STUN and BODY change, and so it does on Undo too. */
const OUT = ["knockedOut", "dead"];

/** These it changes only on the way down. Any other, such as its natural healing, it keeps right by itself. */
const SIDE_EFFECTS = ["prone", "stunned", "bleeding"];

/**
 * @param {Actor} actor
 * @returns {boolean}
 */
const isOut = (actor) => OUT.some((status) => actor.statuses.has(status));

/**
 * @param {Actor} actor
 * @param {string} id
 * @param {Change} change
 * @returns {Promise<boolean>}  False if it had been made already.
 */
export async function recordHarm(actor, id, change) {
  const before = new Set(actor.statuses);
  if (!(await record(actor, id, change))) return false;
  const after = actor.statuses;
  const isRefund = (change.stun ?? 0) < 0 || (change.body ?? 0) < 0;
  const statuses = SIDE_EFFECTS.filter((status) => after.has(status) && !before.has(status));
  const cleared = [...SIDE_EFFECTS, ...(isRefund ? [] : OUT)].filter(
    (status) => before.has(status) && !after.has(status),
  );
  // Whoever is knocked out stays down for this blow's sake too.
  if (isOut(actor) && before.has("prone")) statuses.push("prone");
  const { statuses: ownStatuses = [], cleared: ownCleared = [] } = change;
  const all = {
    statuses: [...new Set([...ownStatuses, ...statuses])],
    cleared: [...new Set([...ownCleared, ...cleared])],
  };
  if (all.statuses.length > ownStatuses.length || all.cleared.length > ownCleared.length) {
    await amendStatuses(actor, id, all, before);
  }
  return true;
}
