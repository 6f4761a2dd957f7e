/**
 * What each card changed on an actor, stored under the card's id in the same update as the change.
 * So doing it twice changes nothing, two different changes both stay, and one can be taken back.
 */

/** @import { Deed } from "../../features/arete/turn.mjs" */
/** @import { Answer, Care, Maneuver, Wound } from "../../wasm/rules.mjs" */

import { ID } from "../../core/id.mjs";
import { Problem } from "../../core/problems.mjs";
import { flagUpdate, isRecord, readFlag } from "../../core/storage.mjs";
import { deletion, setStatuses } from "../../foundry/compat.mjs";
import { adapter, heroAdapter } from "../../systems/hosts.mjs";
import { features } from "../features.mjs";

/** Entries that hold nothing lasting are dropped beyond this many, oldest first. */
const KEPT = 100;

/**
 * @typedef {object} Change
 * @property {number} [fp]  FP lost.
 * @property {number} [hp]  HP lost.
 * @property {number} [stun]  Hero STUN lost.
 * @property {number} [body]  Hero BODY lost.
 * @property {string[]} [cleared]  Statuses that it turned off.
 * @property {Record<string, string>} [clearedFrom]  For such a status, the id of the entry that had turned it on.
 * @property {{maneuver: Maneuver, before: string | null, combat: string, round: number}} [stance]
 * @property {string[]} [statuses]  Statuses that it turned on.
 * @property {string[]} [shared]  Statuses that it would have turned on, had they been off.
 * @property {string} [turn]  The combat turn in which it caused shock.
 * @property {string | null} [used]  The name of a missile that was used up, until it is recovered.
 * @property {Wound} [wound]
 * @property {Answer} [answer]
 * @property {Care} [care]
 * @property {Deed} [arete]
 */

/** @typedef {Change & {id: string, at: number, undone: boolean}} Entry */

/**
 * What follows from the entries, whichever way they came to be as they are.
 * @typedef {object} Derived
 * @property {Record<string, unknown>} update  Empty if the actor already agrees.
 * @property {string[]} statuses  Those that must be on.
 * @property {(entry: Entry) => boolean} needs  Whether an entry must be kept.
 */

/**
 * @param {Actor} actor
 * @param {Entry[]} entries
 * @returns {Derived}
 */
function derive(actor, entries) {
  const all = features().flatMap((feature) => feature.derive?.(actor, entries) ?? []);
  return {
    update: Object.assign({}, ...all.map(({ update }) => update)),
    statuses: all.flatMap(({ statuses }) => statuses),
    needs: (entry) => !entry.undone && (Boolean(entry.used) || all.some(({ needs }) => needs(entry))),
  };
}

/**
 * @param {Actor} actor
 * @returns {Entry[]}  Oldest first, those taken back included.
 */
export function allEntries(actor) {
  const { entries } = readFlag(actor, "ledger");
  const records = Object.entries(isRecord(entries) ? entries : {}).filter(([, entry]) => isRecord(entry));
  return records.map(([id, entry]) => ({ ...entry, id })).sort((a, b) => a.at - b.at || a.id.localeCompare(b.id));
}

/**
 * @param {Actor} actor
 * @returns {Entry[]}  Those in force, oldest first.
 */
export const entriesOf = (actor) => allEntries(actor).filter((entry) => !entry.undone);

/**
 * @param {Actor} actor
 * @param {string} id
 * @returns {Entry | undefined}
 */
export function entryOf(actor, id) {
  const entry = readFlag(actor, "ledger").entries?.[id];
  return isRecord(entry) ? /** @type {Entry} */ ({ ...entry, id }) : undefined;
}

/**
 * An id that every client gives to the same deed, so that two clicks at once make one entry.
 * @param {Actor} actor
 * @param {string} deed
 * @returns {{id: string, isDone: boolean, wasUndone: boolean}}  The id of the try in force, or of the next.
 */
export function idForDeed(actor, deed) {
  for (let tries = 0; ; tries += 1) {
    const entry = entryOf(actor, `${deed}~${tries}`);
    if (!entry?.undone) return { id: `${deed}~${tries}`, isDone: Boolean(entry), wasUndone: tries > 0 };
  }
}

/**
 * Brings what is derived up to date.
 * @param {Actor} actor
 * @param {string[]} [earlier]  Statuses derived before.
 */
export async function reconcile(actor, earlier = []) {
  const { update, statuses } = derive(actor, entriesOf(actor));
  if (Object.keys(update).length > 0) await actor.update(update);
  await setStatuses(
    actor,
    earlier.filter((status) => !statuses.includes(status)),
    false,
  );
  await setStatuses(actor, statuses, true);
}

/**
 * @param {Actor} actor
 * @param {Derived} before
 * @param {Entry[]} after  The entries in force once `update` is made.
 * @param {Record<string, unknown>} update
 * @param {() => boolean} isMade
 */
async function commit(actor, before, after, update, isMade) {
  await actor.update({ ...update, ...derive(actor, after).update });
  // Another module can veto an update without a word.
  if (!isMade()) throw new Problem("notSaved", { name: actor.name });
  // Someone else may have written in the meantime, and each of us saw only our own change.
  await reconcile(actor, before.statuses);
}

/**
 * @param {Actor} actor
 * @param {Change} lost
 * @param {1 | -1} sign
 * @returns {Record<string, unknown>}
 */
function poolUpdate(actor, { fp = 0, hp = 0, stun = 0, body = 0 }, sign) {
  return {
    ...((fp || hp) && adapter().poolUpdate(actor, { fp: sign * fp, hp: sign * hp })),
    ...((stun || body) && heroAdapter().poolUpdate(actor, { stun: sign * stun, body: sign * body })),
  };
}

/**
 * Makes a change, unless the card has made it already.
 * @param {Actor} actor
 * @param {string} id
 * @param {Change} change
 * @returns {Promise<boolean>}  False if it had.
 */
export async function record(actor, id, change) {
  if (entryOf(actor, id)) return false;
  const entries = allEntries(actor);
  const before = derive(actor, entriesOf(actor));
  const expired = entries.filter((entry) => !before.needs(entry)).slice(0, -KEPT);
  const statuses = change.statuses?.filter((status) => !actor.statuses.has(status)) ?? [];
  const shared = change.statuses?.filter((status) => actor.statuses.has(status)) ?? [];
  // Clocks differ between clients, but a later change must sort later.
  const at = Math.max(Date.now(), (entries.at(-1)?.at ?? 0) + 1);
  const entry = { ...change, statuses, ...(shared.length > 0 && { shared }), at, undone: false };
  const update = {
    ...poolUpdate(actor, change, -1),
    ...flagUpdate(actor, "ledger", { [`entries.${id}`]: entry }),
    ...Object.assign({}, ...expired.map((old) => deletion(`flags.${ID}.ledger.entries`, old.id))),
  };
  await commit(actor, before, [...entriesOf(actor), { ...entry, id }], update, () => Boolean(entryOf(actor, id)));
  await setStatuses(actor, statuses, true);
  await setStatuses(actor, change.cleared ?? [], false);
  return true;
}

/**
 * @param {Entry} entry
 * @returns {string[]}  The statuses that it calls for, whoever turned them on.
 */
export const statusesIn = ({ statuses = [], shared = [] }) => [...statuses, ...shared];

/**
 * @param {Actor} actor
 * @param {Entry} entry
 * @returns {string[]}  The statuses that are on for its sake alone.
 */
function owedTo(actor, entry) {
  const entries = allEntries(actor);
  return statusesIn(entry).filter((status) => {
    const since = entries.findLastIndex(({ statuses }) => statuses?.includes(status));
    const causes = entries.slice(since).filter((other) => !other.undone && statusesIn(other).includes(status));
    return since >= 0 && causes.length === 1 && causes[0].id === entry.id;
  });
}

/**
 * Takes a change back. The entry stays, marked, so that its card can say so.
 * @param {Actor} actor
 * @param {string} id
 */
export async function takeBack(actor, id) {
  const entry = entryOf(actor, id);
  if (!entry || entry.undone) return;
  const owed = owedTo(actor, entry);
  // Once its shock has run out, so has the milder shock that it displaced.
  const isOver = entry.turn && !owed.some((status) => actor.statuses.has(status));
  const update = {
    ...poolUpdate(actor, entry, 1),
    ...flagUpdate(actor, "ledger", { [`entries.${id}.undone`]: true }),
  };
  await commit(
    actor,
    derive(actor, entriesOf(actor)),
    entriesOf(actor).filter((other) => other.id !== id),
    update,
    () => Boolean(entryOf(actor, id)?.undone),
  );
  await setStatuses(actor, owed, false);
  /** @param {string} status */
  const hasCause = (status) => !entryOf(actor, entry.clearedFrom?.[status] ?? "")?.undone;
  if (!isOver) await setStatuses(actor, entry.cleared?.filter(hasCause) ?? [], true);
  if (entry.used) await adapter().addItems(actor, entry.used, 1);
}
