/**
 * HP, FP, STUN, BODY and the counts of missiles, which follow from the ledger.
 *
 * A total is always written together with how much of the ledger it has counted. Whichever write comes last then
 * agrees with itself, and anyone who finds it behind the ledger adds the difference.
 */

/** @import { Total } from "../../systems/types.js" */
/** @import { CountedOn } from "../../wasm/rules.mjs" */

import { ID } from "../../core/id.mjs";
import { flagUpdate, keyFor, readFlag } from "../../core/storage.mjs";
import { adapter, heroAdapter, isHero } from "../../systems/hosts.mjs";

/** The points that a change can take from an actor. */
const POOLS = ["hp", "fp", "stun", "body"];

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

/** @typedef {Record<string, number>} Lost  What a ledger takes from each total, by the total's name. */

/**
 * An unlinked token sees its base actor's counts through its own, and must keep the two apart.
 * @param {Actor} actor
 * @returns {CountedOn}
 */
const countedOn = (actor) => (actor.token ? "token" : "actor");

/**
 * @param {Foreign} ledger  As it is stored.
 * @param {CountedOn} on
 * @param {string} name
 * @returns {number}  How much of the ledger that total holds.
 */
export const countedIn = (ledger, on, name) => Number(ledger?.counted?.[on]?.[keyFor(name)]?.lost) || 0;

/**
 * @param {Actor} actor
 * @param {string} name
 * @returns {number}
 */
const countedBy = (actor, name) => countedIn(readFlag(actor, "ledger"), countedOn(actor), name);

/**
 * @param {Actor} actor
 * @param {string} name
 * @param {Total} total
 * @returns {number}  What it would be with nothing counted.
 */
function startOf(actor, name, total) {
  const recent = typed.get(`${actor.uuid} ${name}`);
  return recent && Date.now() - recent.at < IN_FLIGHT_MS ? recent.start : total.value + countedBy(actor, name);
}

/**
 * @param {Actor} actor
 * @param {Lost} allLost  As it will be once the update is made.
 * @returns {{update: Record<string, unknown>, follow: () => Promise<void>}}  The update is empty if all agree.
 */
export function totalsFor(actor, allLost) {
  /** @type {Record<string, unknown>} */
  const update = {};
  /** @type {(() => Promise<void> | undefined)[]} */
  const followers = [];
  for (const [name, lost] of Object.entries(allLost)) {
    const total = totalOf(actor, name);
    if (!total) continue;
    const start = startOf(actor, name, total);
    const { least = Number.NEGATIVE_INFINITY, most = Number.POSITIVE_INFINITY } = total;
    // Carry a loss below the minimum forward. A gain above the maximum is forfeit.
    const owed = Math.max(start - lost, least);
    const value = Math.min(owed, Math.max(most, total.value));
    const counted = { lost: start - owed, isCut: value < owed };
    if (value === total.value && counted.lost === countedBy(actor, name)) continue;
    const path = `counted.${countedOn(actor)}.${keyFor(name)}`;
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
 * @param {Lost} allLost
 */
export function noteTypedTotals(actor, changes, allLost) {
  const counted = changes.flags?.[ID]?.ledger?.counted?.[countedOn(actor)] ?? {};
  for (const name of new Set([...POOLS, ...Object.keys(allLost)])) {
    const key = `${actor.uuid} ${name}`;
    const ours = counted[keyFor(name)];
    if (ours?.isCut) typed.delete(key);
    const total = ours ? null : totalOf(actor, name);
    if (total?.paths.some((path) => foundry.utils.getProperty(changes, path) !== undefined)) {
      typed.set(key, { start: total.value + countedBy(actor, name), at: Date.now() });
    }
  }
}
