/** Brings an actor into line with its ledger. It can be cut short and repeated at any point, by any owner. */

/** @import { Entry } from "./entries.mjs" */

import { ID } from "../../core/id.mjs";
import { faultIn, flagUpdate } from "../../core/storage.mjs";
import { isWriterFor } from "../../foundry/scene.mjs";
import { adapter } from "../../systems/hosts.mjs";
import { claimedStatuses, claimUpdate, derive } from "./derived.mjs";
import { allEntries, phaseOf } from "./entries.mjs";
import { foldUpdate } from "./fold.mjs";
import { isHandingOver } from "./handover.mjs";
import { restoreManeuver } from "./maneuver.mjs";
import { showMoves } from "./moves.mjs";
import { retryOrReport } from "./retry.mjs";
import { isUnshown, showStatuses } from "./statuses.mjs";
import { totalsFor } from "./totals.mjs";

/**
 * For each actor that is being brought into line: the run, and whether something has changed since it began.
 * @type {Map<string, {run: Promise<void>, isStale: boolean}>}
 */
const runs = new Map();

/**
 * @param {Actor} actor
 * @param {Record<string, unknown>} update
 */
export async function sendWhole(actor, update) {
  // Foundry would leave out each value that equals this client's own, which may be out of date.
  if (Object.keys(update).length > 0) await actor.update(update, { diff: false });
}

/**
 * An earlier writer may still turn on what has been undone, or turn off what a later entry has set again.
 * @param {Entry[]} unshown
 * @returns {Entry[]}  Those that no such write can spoil.
 */
function undisputed(unshown) {
  const disputed = unshown.filter(({ undone }) => undone).flatMap(({ statuses = [] }) => statuses);
  return unshown.filter(({ undone, statuses = [] }) => !undone && !statuses.some((id) => disputed.includes(id)));
}

/**
 * Writes what lies outside the actor's own document, and then notes that it has.
 * @param {Actor} actor
 * @param {Entry[]} entries
 * @param {string[]} lasting
 */
async function showEntries(actor, entries, lasting) {
  const ended = claimedStatuses(actor).filter((status) => !lasting.includes(status));
  const unshown = entries.filter(isUnshown);
  await showStatuses(actor, entries, { now: lasting, ended });
  await restoreManeuver(actor, entries);
  await showMoves(actor, entries);
  for (const name of new Set(unshown.flatMap(({ used }) => used ?? []))) await adapter().mirrorCount(actor, name);
  // What has ended is looked at again once no earlier writer can bring it back.
  const isProvisional = isHandingOver(actor) || !isWriterFor(actor);
  const shown = isProvisional ? undisputed(unshown) : unshown;
  const marks = Object.fromEntries(shown.map((entry) => [`entries.${entry.id}.shown`, phaseOf(entry)]));
  await sendWhole(actor, {
    ...claimUpdate(actor, isProvisional ? [] : ended, false),
    ...(shown.length > 0 && flagUpdate(actor, "ledger", marks)),
  });
}

/** @param {Actor} actor */
async function alignOnce(actor) {
  const entries = allEntries(actor);
  const totals = totalsFor(actor, entries);
  if (!isWriterFor(actor)) {
    await sendWhole(actor, totals.update);
    return totals.follow();
  }
  const derived = derive(actor, entries);
  const claimed = claimedStatuses(actor);
  const unclaimed = derived.statuses.filter((status) => !claimed.includes(status) && !actor.statuses.has(status));
  await sendWhole(actor, { ...totals.update, ...derived.update, ...claimUpdate(actor, unclaimed, true) });
  await totals.follow();
  await showEntries(actor, entries, derived.statuses);
  const current = allEntries(actor);
  if (!current.some(isUnshown)) await sendWhole(actor, foldUpdate(actor, current, derived.needs));
}

/**
 * It never rejects: a failure is tried again, and then reported.
 * @param {Actor} actor
 * @param {number} [failures]
 * @returns {Promise<void>}
 */
export function align(actor, failures = 0) {
  const ledger = actor.flags[ID]?.ledger;
  if (!ledger || faultIn(ledger, "ledger") || !actor.isOwner) return Promise.resolve();
  const running = runs.get(actor.uuid);
  if (running) {
    running.isStale = true;
    return running.run;
  }
  const state = { run: Promise.resolve(), isStale: true };
  const run = async () => {
    try {
      while (state.isStale) {
        state.isStale = false;
        await alignOnce(actor);
      }
    } catch (error) {
      retryOrReport(error, failures, () => align(actor, failures + 1));
    }
    runs.delete(actor.uuid);
  };
  runs.set(actor.uuid, state);
  state.run = run();
  return state.run;
}
