/** One update of an actor: the referee's edits to its ledger, with the totals and the tracker that follow from them. */

/** @import { LedgerUpdate, ManeuverBack } from "../../wasm/rules.mjs" */
/** @import { Totals } from "./totals.mjs" */

import { ID } from "../../core/id.mjs";
import { t } from "../../core/language.mjs";
import { warnOnce } from "../../core/problems.mjs";
import { flagUpdate } from "../../core/storage.mjs";
import { readLedger } from "../../foundry/actors.mjs";
import { adapter, host } from "../../systems/hosts.mjs";
import { pinCopies } from "./copies.mjs";
import { totalsFor } from "./totals.mjs";

/**
 * @param {Actor} actor
 * @param {Record<string, unknown>} changes  By their paths within its ledger.
 * @param {Partial<Pick<Totals, "update" | "items">>} [beside]  What else changes: by its path within the actor, or on Items.
 */
export async function writeLedger(actor, changes, { update: others = {}, items = [] } = {}) {
  const update = {
    ...others,
    ...(items.length > 0 && { items }),
    ...(Object.keys(changes).length > 0 && flagUpdate(actor, "ledger", changes)),
  };
  const outside = Object.keys(others).filter((path) => !path.startsWith(`flags.${ID}.ledger`));
  if (outside.length + items.length > 0) await pinCopies(actor, outside, items);
  // Foundry would leave out each value that equals this client's own, which may be out of date.
  if (Object.keys(update).length > 0) await actor.update(update, { diff: false, ...host().updateOptions?.(actor) });
}

/**
 * @template Value
 * @param {Iterable<[string, Value]>} entries
 * @param {(key: string) => string} pathOf
 * @returns {Record<string, Value>}
 */
export const byPath = (entries, pathOf) => Object.fromEntries([...entries].map(([key, value]) => [pathOf(key), value]));

/**
 * @param {string[]} statuses
 * @param {boolean} isClaimed
 * @returns {Record<string, boolean>}
 */
export const claims = (statuses, isClaimed) => Object.fromEntries(statuses.map((id) => [`claimed.${id}`, isClaimed]));

/**
 * @param {Actor} actor
 * @param {LedgerUpdate} update
 * @returns {Promise<Totals>}
 */
export async function applyUpdate(actor, { entries, lost, ceilings, worstWound, claims: claimed, isDamaged }) {
  if (isDamaged) warnOnce(t("notice.damagedWound", { name: actor.name }));
  const { tracker } = adapter();
  const totals = totalsFor(actor, { lost, ceilings });
  const changes = { ...byPath(Object.entries(entries), (id) => `entries.${id}`), ...claims(claimed, true) };
  const { mirrored } = readLedger(actor);
  if (!worstWound || (worstWound.severity === mirrored && tracker.agrees(actor, worstWound)))
    await writeLedger(actor, changes, totals);
  else {
    // The two are always written together, since a difference between them is read as a typed Severity.
    const update = { ...totals.update, ...tracker.update(actor, worstWound) };
    await writeLedger(actor, { ...changes, mirrored: worstWound.severity }, { ...totals, update });
  }
  return totals;
}

/**
 * Gives a token the maneuver that it had before an attack that is undone, unless that has been changed since.
 * @param {Actor} actor
 * @param {ManeuverBack | null} back
 */
export async function restoreManeuver(actor, back) {
  const { maneuvers } = adapter();
  const token = back && game.combats.get(back.combat)?.turns.find((combatant) => combatant.actor === actor)?.token;
  if (token && maneuvers?.idOn(token) === back.taken) await maneuvers.set(token, back.before);
}
