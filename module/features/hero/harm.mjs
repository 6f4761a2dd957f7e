/** Changes to STUN and BODY. The game system changes statuses along with them, and Undo must know of those too. */

/** @import { Change } from "../../combat/actor/ledger.mjs" */

import { entriesOf, entryOf, record } from "../../combat/actor/ledger.mjs";
import { writeFlag } from "../../core/storage.mjs";

/** The system turns these on and off by itself as STUN and BODY change, and so it does on Undo too. */
const OUT = ["knockedOut", "dead"];

/** These it changes only on the way down. Any other, such as its natural healing, it keeps right by itself. */
const SIDE_EFFECTS = ["prone", "stunned", "bleeding"];

/**
 * @param {Actor} actor
 * @returns {boolean}
 */
export const isOut = (actor) => OUT.some((status) => actor.statuses.has(status));

/**
 * @param {Actor} actor
 * @param {string} id
 * @param {Change} change
 * @returns {Promise<boolean>}  False if it had been made already.
 */
export async function recordHarm(actor, id, change) {
  const before = new Set(actor.statuses);
  const stunnedBy = entriesOf(actor).findLast(({ statuses }) => statuses?.includes("stunned"))?.id;
  if (!(await record(actor, id, change))) return false;
  const after = actor.statuses;
  const isRefund = (change.stun ?? 0) < 0 || (change.body ?? 0) < 0;
  const statuses = SIDE_EFFECTS.filter((status) => after.has(status) && !before.has(status));
  const cleared = [...SIDE_EFFECTS, ...(isRefund ? [] : OUT)].filter(
    (status) => before.has(status) && !after.has(status),
  );
  const entry = entryOf(actor, id);
  const staysDown = isOut(actor) && before.has("prone");
  const amended = {
    statuses,
    cleared,
    shared: [...new Set([...(entry?.shared ?? []), ...(staysDown ? ["prone"] : [])])],
    ...(stunnedBy && cleared.includes("stunned") && { clearedFrom: { stunned: stunnedBy } }),
  };
  const lists = /** @type {const} */ (["statuses", "cleared", "shared"]);
  if (amended.clearedFrom || lists.some((list) => String(amended[list]) !== String(entry?.[list] ?? []))) {
    await writeFlag(actor, "ledger", { [`entries.${id}`]: amended });
  }
  return true;
}
