/** The statuses that follow from the ledger. Each is a document of its own, so one client alone writes them. */

/** @import { Found, StatusPlan } from "../../wasm/rules.mjs" */
/** @import { Change, Entry } from "./entries.mjs" */

import { rules } from "../../core/engine.mjs";
import { unlessRefused } from "../../core/problems.mjs";
import { setStatuses } from "../../foundry/compat.mjs";
import { adapter } from "../../systems/hosts.mjs";
import { claimedStatuses } from "./derived.mjs";
import { phaseOf } from "./entries.mjs";

const SHOCKS = /** @type {const} */ (["shock1", "shock2", "shock3", "shock4"]);

/** @returns {string[]}  The game system's ids for the levels of shock, mildest first. */
export const shockStatuses = () => SHOCKS.flatMap((shock) => adapter().statusIds[shock] ?? []);

/**
 * @param {Change} change
 * @returns {string[]}
 */
const statusesIn = ({ statuses = [], cleared = [] }) => [statuses, cleared].flat();

/**
 * @param {Iterable<string>} on
 * @param {Entry[]} entries
 * @param {string[]} next
 * @returns {StatusPlan}  A damaged entry leaves every status as it is.
 */
function planFor(on, entries, next) {
  const changes = entries
    .filter((entry) => statusesIn(entry).length > 0)
    .map((entry) => ({
      at: entry.at,
      sets: entry.statuses ?? [],
      clears: entry.cleared ?? [],
      found: entry.found ?? [],
      undone: entry.undone,
      shown: entry.shown === phaseOf(entry),
    }));
  const plan = unlessRefused(() => rules.planStatuses({ changes, on: [...on], ladder: shockStatuses(), next }));
  return plan ?? { turnOn: [], turnOff: [], found: [] };
}

/**
 * @param {Actor} actor
 * @param {Entry[]} entries
 * @param {Change} change
 * @param {Iterable<string>} [on]  The statuses before the change.
 * @returns {Found[]}  What the change must note of statuses that were set or ended by hand.
 */
export function foundBy(actor, entries, change, on = actor.statuses) {
  // A lasting status is the ledger's own, even in the moment between the end of its cause and its removal.
  const claimed = claimedStatuses(actor);
  const next = statusesIn(change).filter((status) => !claimed.includes(status));
  return next.length > 0 ? planFor(on, entries, next).found : [];
}

/**
 * @param {Entry} entry
 * @returns {boolean}  Whether it has changed something that cannot be written in the same update as itself.
 */
export function isUnshown(entry) {
  const hasSideEffects =
    statusesIn(entry).length > 0 || Boolean(entry.used ?? entry.move) || Boolean(entry.stance && entry.undone);
  return hasSideEffects && entry.shown !== phaseOf(entry);
}

/**
 * Two clients can each take themselves for the writer for a moment, as when a GM connects.
 * @param {Actor} actor
 * @param {string[]} statuses
 */
async function removeTwins(actor, statuses) {
  for (const status of new Set(statuses)) {
    const effects = actor.effects.contents.filter(
      (effect) => effect.statuses.size === 1 && effect.statuses.has(status),
    );
    const [first, ...others] = effects.sort((a, b) => (a.id < b.id ? -1 : 1));
    for (const twin of others.filter(({ name }) => name === first.name)) await twin.delete();
  }
}

/**
 * @param {Actor} actor
 * @param {Entry[]} entries
 * @param {{now: string[], ended: string[]}} lasting  Those that last as long as their cause, as a wound's do.
 */
export async function showStatuses(actor, entries, lasting) {
  const { turnOn, turnOff } = entries.some(isUnshown)
    ? planFor(actor.statuses, entries, [])
    : { turnOn: [], turnOff: [] };
  await setStatuses(actor, [...turnOn, ...lasting.now], true);
  // An entry can take a status over from what caused it, as when a dead body's wounds become lost HP.
  const takenOver = entries
    .filter((entry) => !entry.undone && isUnshown(entry))
    .flatMap(({ statuses = [] }) => statuses);
  const ended = lasting.ended.filter((status) => !takenOver.includes(status));
  const surplus = [...turnOff, ...ended].filter((status) => !lasting.now.includes(status));
  await setStatuses(actor, surplus, false);
  await removeTwins(actor, [...entries.flatMap(({ statuses = [] }) => statuses), ...lasting.now]);
}
