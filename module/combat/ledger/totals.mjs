/**
 * HP, FP, STUN, BODY and the counts of missiles, which follow from the ledger.
 *
 * A total is always written together with how much of the ledger it has counted. Whichever write comes last then
 * agrees with itself, and anyone who finds it behind the ledger adds the difference.
 */

/** @import { Total } from "../../systems/types.js" */
/** @import { Entry, Holder, Keeper } from "./entries.mjs" */

import { ID } from "../../core/id.mjs";
import { flagUpdate, keyFor } from "../../core/storage.mjs";
import { adapter, heroAdapter, isHero } from "../../systems/hosts.mjs";
import { keeperOf, POOLS, storedPart, summaryOf } from "./entries.mjs";

/** The name of a missile's total is this, and then the missile's own. */
const ITEM = "item ";

/** No write is on its way for longer than this. */
const IN_FLIGHT_MS = 30_000;

/**
 * For each total that someone has just typed: what it would be with nothing counted.
 * A write that was on its way at that moment replaces the typed figure, and this is what brings it back.
 * @type {Map<string, {start: number, at: number}>}
 */
const typed = new Map();

/**
 * @param {Actor} actor
 * @param {string} name
 * @returns {Total | null}
 */
function totalOf(actor, name) {
  if (name === "hp" || name === "fp") return isHero() ? null : adapter().pool(actor, name);
  if (name === "stun" || name === "body") return isHero() ? heroAdapter().pool(actor, name) : null;
  return adapter().count(actor, name.slice(ITEM.length));
}

/**
 * @param {Entry[]} entries  With those that no longer count.
 * @param {Keeper} keeper
 * @param {Record<string, number>} [before]
 * @returns {Record<string, number>}  What they take from each total, by its name.
 */
export function lostThrough(entries, keeper, before = {}) {
  const lost = { ...before };
  /**
   * @param {string} name
   * @param {number} amount
   */
  const add = (name, amount) => {
    lost[name] = (lost[name] ?? 0) + amount;
  };
  for (const entry of entries.filter((own) => own.keeper === keeper)) {
    const already = entry.isPrecounted ? 1 : 0;
    for (const name of POOLS) {
      const amount = entry[name] ?? 0;
      if (amount !== 0 && Number.isFinite(amount)) add(name, amount * (Number(!entry.undone) - already));
    }
    if (entry.used) add(ITEM + entry.used, Number(!entry.undone && !entry.isRecovered) - already);
  }
  return lost;
}

/**
 * @param {Holder} actor
 * @param {string} name
 * @returns {number}  How much of the ledger that total holds.
 */
function countedIn(actor, name) {
  return Number(storedPart(actor, "counted")[keeperOf(actor)]?.[keyFor(name)]?.lost) || 0;
}

/**
 * @param {Holder} actor
 * @param {Entry[]} entries
 * @returns {Record<string, number>}
 */
function lostBy(actor, entries) {
  const keeper = keeperOf(actor);
  return lostThrough(entries, keeper, summaryOf(actor).lost[keeper]);
}

/**
 * @param {Holder} actor
 * @param {Entry[]} entries
 * @returns {boolean}  Whether a total has yet to count some of them.
 */
export const isBehind = (actor, entries) =>
  Object.entries(lostBy(actor, entries)).some(([name, lost]) => lost !== countedIn(actor, name));

/**
 * @param {Actor} actor
 * @param {string} name
 * @param {Total} total
 * @returns {number}  What it would be with nothing counted.
 */
function startOf(actor, name, total) {
  const recent = typed.get(`${actor.uuid} ${name}`);
  return recent && Date.now() - recent.at < IN_FLIGHT_MS ? recent.start : total.value + countedIn(actor, name);
}

/**
 * @param {Actor} actor
 * @param {Entry[]} entries  As they will be once the update is made.
 * @returns {{update: Record<string, unknown>, follow: () => Promise<void>}}  The update is empty if all agree.
 */
export function totalsFor(actor, entries) {
  /** @type {Record<string, unknown>} */
  const update = {};
  /** @type {(() => Promise<void> | undefined)[]} */
  const followers = [];
  for (const [name, lost] of Object.entries(lostBy(actor, entries))) {
    const total = totalOf(actor, name);
    if (!total) continue;
    const start = startOf(actor, name, total);
    const { least = Number.NEGATIVE_INFINITY, most = Number.POSITIVE_INFINITY } = total;
    // What would go below the least stays owed. What would go above the most is forfeit.
    const owed = Math.max(start - lost, least);
    const value = Math.min(owed, Math.max(most, total.value));
    const counted = { lost: start - owed, isCut: value < owed };
    if (value === total.value && counted.lost === countedIn(actor, name)) continue;
    const path = `counted.${keeperOf(actor)}.${keyFor(name)}`;
    Object.assign(update, total.update(value), flagUpdate(actor, "ledger", { [path]: counted }));
    followers.push(() => total.follow?.(value));
  }
  const follow = async () => {
    for (const follower of followers) await follower();
  };
  return { update, follow };
}

/**
 * Notes each total that an update changed by itself, and not for the ledger.
 * @param {Actor} actor
 * @param {Record<string, Foreign>} changes
 * @param {Entry[]} entries
 */
export function noteTypedTotals(actor, changes, entries) {
  const counted = changes.flags?.[ID]?.ledger?.counted?.[keeperOf(actor)] ?? {};
  for (const name of new Set([...POOLS, ...Object.keys(lostBy(actor, entries))])) {
    const key = `${actor.uuid} ${name}`;
    const ours = counted[keyFor(name)];
    if (ours?.isCut) typed.delete(key);
    const total = ours ? null : totalOf(actor, name);
    if (total?.paths.some((path) => foundry.utils.getProperty(changes, path) !== undefined)) {
      typed.set(key, { start: total.value + countedIn(actor, name), at: Date.now() });
    }
  }
}
