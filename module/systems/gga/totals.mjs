/** The figures on GGA's sheet that the ledger changes. */

/** @import { Adapter } from "../types.js" */

import { ID } from "../../core/id.mjs";
import { hasOwnItem } from "../../foundry/actors.mjs";
import { onItems } from "../shared/items.mjs";
import { ggaSetting } from "./settings.mjs";
import { isCharacter, isV1, rowsWithPaths } from "./sheet.mjs";

/** @type {Adapter["pool"]} */
export function poolOf(actor, name) {
  if (!isCharacter(actor)) return null;
  const key = name.toUpperCase();
  const pool = actor.system[key];
  // In 1.0 the value is a getter. GGA's switch for reeling and tired sees only flat keys.
  const path = `system.${key}.${isV1(actor) ? "damage" : "value"}`;
  const value = Number(pool.value);
  if (!Number.isFinite(value)) return null;
  // The migration to 1.0 passes over unlinked tokens, whose own value it then no longer reads.
  const own = isV1(actor) ? actor.token?._source.delta?.system?.[key] : undefined;
  const isDropped = own?.damage === undefined && Number.isFinite(own?.value);
  return {
    value: isDropped ? own.value : value,
    isDropped,
    most: Number(pool.max) || undefined,
    paths: [path],
    update: (next) => ({ [path]: isV1(actor) ? Number(pool.damage) + value - next : next }),
  };
}

/**
 * @param {Actor} actor
 * @param {string} name
 * @returns {[string, Foreign][]}  The path and data of each carried row of that name.
 */
export function rowsNamed(actor, name) {
  const rows = rowsWithPaths(actor.system.equipment?.carried, "system.equipment.carried");
  return rows.filter(([, row]) => String(row.name).trim() === name);
}

/** The `uuid` of a row that this module has added begins with this. Only such a row is ever removed again. */
export const ADDED_ROW = `${ID}-`;

/**
 * The writer may remove an added row while another client's count is on its way. That count must bring the row back,
 * or it would land on no row while the ledger takes it for counted.
 * @param {[string, Foreign]} row  Its path and data.
 * @returns {[string, unknown][]}  What goes with a change of its count.
 */
function restoring([path, row]) {
  if (!String(row.uuid).startsWith(ADDED_ROW)) return [];
  const fields = ["name", "uuid", "weight", "cost", "carried", "equipped", "save"];
  return fields.map((field) => [`${path}.${field}`, row[field]]);
}

/**
 * @param {number[]} counts
 * @param {number} total
 * @returns {number[]}  Missiles are taken from the first rows, and given back to the first.
 */
function sharedOut(counts, total) {
  let left = total;
  const later = counts.slice(1).toReversed();
  const kept = later.map((count) => {
    const share = Math.min(count, left);
    left -= share;
    return share;
  });
  return [left, ...kept.toReversed()];
}

/** @type {Adapter["count"]} */
export function countOf(actor, name) {
  const rows = rowsNamed(actor, name);
  if (rows.length === 0) return null;
  const counts = rows.map(([, row]) => Number(row.count) || 0);
  const value = counts.reduce((sum, count) => sum + count);
  const survivesImport = ggaSetting("importer.auto-ignore-qty", "auto-ignore-qty");
  if (isV1(actor)) {
    // In 1.0 a row is only a view of its Item.
    const items = rows.map(([, row]) => row.equipmentV2);
    /** @param {number} total */
    const changesFor = (total) =>
      sharedOut(counts, total).map((count) => ({ count, ...(survivesImport && { ignoreImportQty: true }) }));
    const { token } = actor;
    // The migration passes over unlinked tokens, which then show their base actor's Items in place of their own rows.
    const hadOwnRows = Boolean(token?._source.delta?.system?.equipment?.carried);
    const isReset = hadOwnRows && !items.some(({ id }) => token && hasOwnItem(token, id));
    return { value, isReset, ...onItems(actor, items, "count", changesFor) };
  }
  const paths = rows.map(([path]) => `${path}.count`);
  /** @param {number} total */
  const update = (total) => {
    const shares = sharedOut(counts, total).map((count, index) => [paths[index], count]);
    const marks = survivesImport ? rows.map(([path]) => [`${path}.ignoreImportQty`, true]) : [];
    return Object.fromEntries([...shares, ...marks, ...rows.flatMap(restoring)]);
  };
  return { value, least: 0, paths, update };
}

/**
 * GGA's own `updateEqtCount` would do this too, but writes the row's count again, apart from the ledger.
 * @type {Adapter["mirrorCount"]}
 */
export async function mirrorCount(actor, name) {
  if (isV1(actor)) return;
  for (const [path, row] of rowsNamed(actor, name)) {
    const item = row.itemid ? actor.items.get(row.itemid) : undefined;
    if (item && item.system.eqt.count !== row.count) await item.update({ "system.eqt.count": row.count });
    // This adds up the row's cost and weight.
    await actor.updateParentOf(path, false);
  }
}
