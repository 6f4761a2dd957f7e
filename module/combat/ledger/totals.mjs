/**
 * HP, FP, STUN, BODY and the counts of missiles, which follow from the ledger.
 *
 * A total is always written together with how much of the ledger it has counted. Whichever write comes last then
 * agrees with itself, and anyone who finds it behind the ledger adds the difference.
 */

/** @import { Total } from "../../systems/types.js" */
/** @import { CountedOn } from "../../wasm/rules.mjs" */

import { ID } from "../../core/id.mjs";
import { t } from "../../core/language.mjs";
import { flagUpdate, keyFor } from "../../core/storage.mjs";
import { readLedger } from "../../foundry/actors.mjs";
import { adapter, heroAdapter, isHero } from "../../systems/hosts.mjs";

/** The points that a change can take from an actor. */
const POOLS = ["hp", "fp", "stun", "body"];

/** The name of a missile's total is this, and then the missile's own. */
const ITEM = "item ";

/** And that of a Hero defense's wear is this, and then its id. */
const ABLATION = "ablation ";

/**
 * For each total of an actor's that someone has typed: that value, what it would be with nothing counted, and how it
 * stood when this client last heard of it. A write that was on its way replaces the typed value, and this brings it back.
 * @type {WeakMap<Actor, Map<string, {value: number, start: number, standing: string}>>}
 */
const typed = new WeakMap();

/**
 * @param {Actor} actor
 * @param {string} name
 * @returns {Total | null}
 */
function totalOf(actor, name) {
  if (name === "hp" || name === "fp") return isHero() ? null : adapter().pool(actor, name);
  if (name === "stun" || name === "body") return isHero() ? heroAdapter().pool(actor, name) : null;
  if (name.startsWith(ABLATION)) return isHero() ? heroAdapter().ablation(actor, name.slice(ABLATION.length)) : null;
  return adapter().count(actor, name.slice(ITEM.length));
}

/** @typedef {Record<string, number>} Lost  What a ledger takes from each total, by the total's name. */

/**
 * A ledger can be copied between an actor and an unlinked token, whose counts are kept apart.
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
const countedBy = (actor, name) => countedIn(readLedger(actor), countedOn(actor), name);

/**
 * @param {Actor} actor
 * @param {string} name
 * @param {Total} total
 * @returns {string}  It differs once anything has changed the total.
 */
const standingOf = (actor, name, { value, most }) => `${value} ${most} ${countedBy(actor, name)}`;

/**
 * @param {Actor} actor
 * @param {string} name
 * @returns {number | undefined}  What its latest throw of that missile found, had the ledger used none.
 */
function lastStockOf(actor, name) {
  const entries = Object.values(readLedger(actor).entries ?? {});
  const throws = entries.filter((entry) => ITEM + entry?.used === name && Number.isFinite(entry.stock));
  return throws.sort((a, b) => a.at - b.at).at(-1)?.stock;
}

/**
 * @param {Actor} actor
 * @param {string} name
 * @param {Total} total
 * @returns {number}  What it would be with nothing counted.
 */
function startOf(actor, name, total) {
  const last = typed.get(actor)?.get(name);
  if (last?.standing === standingOf(actor, name, total)) return last.start;
  return (total.isReset ? lastStockOf(actor, name) : undefined) ?? total.value + countedBy(actor, name);
}

/**
 * @param {Actor} actor
 * @param {string} missile
 * @returns {number | null}  How many there would be, had the ledger used none.
 */
export function stockOf(actor, missile) {
  const total = totalOf(actor, ITEM + missile);
  return total && startOf(actor, ITEM + missile, total);
}

/**
 * Adding or removing a row may overwrite another client's count, so it too says how much of the ledger it holds.
 * @param {Actor} actor
 * @param {string} item
 * @returns {Record<string, unknown>}  The update that goes with adding or removing the row of an item.
 */
export function countedByRow(actor, item) {
  const counted = { lost: countedBy(actor, ITEM + item), isCut: false };
  return flagUpdate(actor, "ledger", { [`counted.${countedOn(actor)}.${keyFor(ITEM + item)}`]: counted });
}

/**
 * @typedef {object} Totals
 * @property {Record<string, unknown>} update  It is empty if all agree with the ledger.
 * @property {{_id: string}[]} items  The changes to its Items, which go in the same update.
 * @property {{total: string, given: number, due: number}[]} shortfalls  The gains that a maximum has cut.
 */

/**
 * @param {Actor} actor
 * @param {{lost: Lost, ceilings: Lost}} ledger  As it will be once the update is made.
 * @returns {Totals}
 */
export function totalsFor(actor, { lost: allLost, ceilings }) {
  /** @type {Totals} */
  const totals = { update: {}, items: [], shortfalls: [] };
  for (const [name, lost] of Object.entries(allLost)) {
    const total = totalOf(actor, name);
    if (!total) continue;
    const start = startOf(actor, name, total);
    const { least = Number.NEGATIVE_INFINITY, most = ceilings[name] ?? Number.POSITIVE_INFINITY } = total;
    // Carry a loss below the minimum forward. A gain above the maximum is forfeit, but a figure may be typed above it.
    const owed = Math.max(start - lost, least);
    const typedValue = typed.get(actor)?.get(name)?.value ?? total.value;
    const value = Math.min(owed, Math.max(most, total.value, Math.min(typedValue, start - countedBy(actor, name))));
    const counted = { lost: start - owed, isCut: value < owed };
    if (value === total.value && counted.lost === countedBy(actor, name) && !counted.isCut && !total.isDropped)
      continue;
    const path = `counted.${countedOn(actor)}.${keyFor(name)}`;
    totals.items.push(...(total.itemUpdates?.(value) ?? []));
    Object.assign(totals.update, total.update?.(value), flagUpdate(actor, "ledger", { [path]: counted }));
    const label = POOLS.includes(name) ? t(`pool.${name}`) : name.slice(ITEM.length);
    if (counted.isCut) totals.shortfalls.push({ total: label, given: value - total.value, due: owed - total.value });
  }
  return totals;
}

/**
 * Notes each total that an update changed by itself, and not for the ledger.
 * @param {Actor} actor
 * @param {Record<string, Foreign>} changes
 * @param {Lost} allLost
 * @param {string[]} missilesInUse  Their first entry in its ledger may be on its way.
 */
export function noteTypedTotals(actor, changes, allLost, missilesInUse) {
  const counted = changes.flags?.[ID]?.ledger?.counted?.[countedOn(actor)] ?? {};
  const memory = typed.get(actor) ?? new Map();
  typed.set(actor, memory);
  for (const name of new Set([...POOLS, ...Object.keys(allLost), ...missilesInUse.map((missile) => ITEM + missile)])) {
    const [ours, last] = [counted[keyFor(name)], memory.get(name)];
    const total = ours && !last ? null : totalOf(actor, name);
    if (!total) continue;
    const standing = standingOf(actor, name, total);
    const isTyped = !ours && total.paths.some((path) => foundry.utils.getProperty(changes, path) !== undefined);
    if (isTyped) memory.set(name, { value: total.value, start: total.value + countedBy(actor, name), standing });
    else if (ours && !ours.isCut) last.standing = standing;
    else if (ours || last?.standing !== standing) memory.delete(name);
  }
}

/** @param {Actor} actor  One whose whole data has been replaced, as by a restored export. */
export const forgetTypedTotals = (actor) => void typed.delete(actor);
