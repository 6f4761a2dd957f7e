/** Making a change to an actor, and taking one back. Each is one update, with the totals that it changes. */

/** @import { Change, Entry } from "./entries.mjs" */

import { Problem } from "../../core/problems.mjs";
import { flagUpdate, readFlag } from "../../core/storage.mjs";
import { align, sendWhole } from "./align.mjs";
import { claimedStatuses, claimUpdate, derive } from "./derived.mjs";
import { allEntries, keeperOf, storedPart } from "./entries.mjs";
import { restoreManeuver } from "./maneuver.mjs";
import { foundBy } from "./statuses.mjs";
import { totalsFor } from "./totals.mjs";

/** @typedef {Record<string, Partial<Entry>>} Edits  What to merge into each entry, by its id. */

/**
 * @param {Actor} actor
 * @param {Edits} edits
 */
async function commit(actor, edits) {
  const after = allEntries(actor, edits);
  const totals = totalsFor(actor, after);
  const derived = derive(actor, after);
  // Format 1 claimed no statuses, so its own are claimed on the first write.
  const inherited = readFlag(actor, "ledger").version === 1 ? derive(actor, allEntries(actor)).statuses : [];
  const claimed = claimedStatuses(actor);
  const unclaimed = [...inherited, ...derived.statuses].filter((status) => !claimed.includes(status));
  const paths = Object.entries(edits).map(([id, edit]) => [`entries.${id}`, edit]);
  await sendWhole(actor, {
    ...flagUpdate(actor, "ledger", Object.fromEntries(paths)),
    ...totals.update,
    ...derived.update,
    ...claimUpdate(actor, unclaimed, true),
  });
  // Another module can veto an update without a word.
  const stored = storedPart(actor, "entries");
  const isMade = Object.entries(edits).every(([id, edit]) => stored[id] && (!edit.undone || stored[id].undone));
  if (!isMade) throw new Problem("notSaved", { name: actor.name });
  await totals.follow();
  await align(actor);
}

/**
 * Clocks differ between clients, but a later change must sort later.
 * @param {Entry[]} entries
 * @returns {number}  It leaves room for a Severity that was typed in between.
 */
const timeAfter = (entries) => Math.max(Date.now(), Math.floor(entries.at(-1)?.at ?? 0) + 2);

/**
 * Makes a change, unless it has been made already.
 * @param {Actor} actor
 * @param {string} id
 * @param {Change} change
 * @returns {Promise<boolean>}  False if it had.
 */
export async function record(actor, id, change) {
  const entries = allEntries(actor);
  if (entries.some((entry) => entry.id === id)) return false;
  const given = Object.fromEntries(Object.entries(change).filter(([, value]) => value !== undefined && value !== 0));
  const found = foundBy(actor, entries, change);
  await commit(actor, { [id]: { ...given, at: timeAfter(entries), keeper: keeperOf(actor), found } });
  return true;
}

/**
 * Adds to an entry the statuses that the game system changed along with it.
 * @param {Actor} actor
 * @param {string} id
 * @param {Pick<Change, "statuses" | "cleared">} change  All of them, with those that it has already.
 * @param {Iterable<string>} before  The statuses that were on before it.
 */
export async function amendStatuses(actor, id, change, before) {
  const others = allEntries(actor).filter((entry) => entry.id !== id);
  await commit(actor, { [id]: { ...change, found: foundBy(actor, others, change, before) } });
}

/**
 * @param {Actor} actor
 * @param {Entry} entry
 * @returns {Partial<Entry>}  An entry of format 1 is in the totals already, and counts in them only from now on.
 */
const adopted = (actor, entry) => (entry.keeper ? {} : { keeper: keeperOf(actor), isPrecounted: true });

/**
 * Takes changes back. Each entry stays, marked, so that its card can say so. A card that changed nothing gets one.
 * @param {Actor} actor
 * @param {...string} ids
 */
export async function takeBack(actor, ...ids) {
  const entries = allEntries(actor);
  /** @type {Edits} */
  const edits = {};
  for (const id of ids) {
    const entry = entries.find((own) => own.id === id);
    if (!entry) edits[id] = { at: timeAfter(entries), undone: true };
    else if (!entry.undone) edits[id] = { ...adopted(actor, entry), undone: true };
  }
  if (Object.keys(edits).length === 0) return;
  // The game system sets a maneuver only on a token in view, and this user is the likeliest to have it there.
  await restoreManeuver(actor, allEntries(actor, edits));
  await commit(actor, edits);
}

/**
 * Picks up the missiles that these entries threw, and gives back those that they used up.
 * @param {Actor} actor
 * @param {Entry[]} entries
 */
export async function recoverMissiles(actor, entries) {
  const edits = entries.map((entry) => [entry.id, { ...adopted(actor, entry), isRecovered: true }]);
  await commit(actor, Object.fromEntries(edits));
}
