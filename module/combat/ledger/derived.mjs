/** What the features make of a ledger, whichever way its entries came to be as they are. */

/** @import { Entry } from "./entries.mjs" */

import { flagUpdate } from "../../core/storage.mjs";
import { features } from "../features.mjs";
import { storedPart } from "./entries.mjs";

/**
 * @typedef {object} Derived
 * @property {Record<string, unknown>} [update]  What the actor lacks.
 * @property {string[]} [statuses]  Those that must be on for as long as this says so.
 * @property {(entry: Entry) => boolean} [needs]  Whether an entry must outlast its turn to be folded.
 */

/**
 * @param {Actor} actor
 * @param {Entry[]} entries  With those that no longer count.
 * @returns {Required<Derived>}
 */
export function derive(actor, entries) {
  const inForce = entries.filter(({ undone }) => !undone);
  const all = features().flatMap((feature) => feature.derive?.(actor, inForce) ?? []);
  return {
    update: Object.assign({}, ...all.map(({ update }) => update)),
    statuses: all.flatMap(({ statuses = [] }) => statuses),
    needs: (entry) => all.some(({ needs }) => needs?.(entry)),
  };
}

/**
 * @param {Actor} actor
 * @returns {string[]}  The lasting statuses that may be on for the ledger's sake.
 */
export function claimedStatuses(actor) {
  const claims = Object.entries(storedPart(actor, "claimed"));
  return claims.filter(([, isClaimed]) => isClaimed).map(([status]) => status);
}

/**
 * A lasting status is claimed before it is turned on, so that it is turned off even if nobody saw its cause end.
 * @param {Actor} actor
 * @param {string[]} statuses
 * @param {boolean} isClaimed
 * @returns {Record<string, unknown>}
 */
export function claimUpdate(actor, statuses, isClaimed) {
  if (statuses.length === 0) return {};
  return flagUpdate(actor, "ledger", Object.fromEntries(statuses.map((status) => [`claimed.${status}`, isClaimed])));
}
