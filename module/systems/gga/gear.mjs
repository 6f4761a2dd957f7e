/**
 * Rows of equipment that come and go as things change hands. GGA's own way deletes the whole list and writes it again,
 * so that a lost write would cost a character all its gear.
 */

/** @import { Adapter } from "../types.js" */

import { deletion } from "../../foundry/compat.mjs";
import { ggaSetting } from "./settings.mjs";
import { isV1 } from "./sheet.mjs";
import { ADDED_ROW, rowsNamed } from "./totals.mjs";

const CARRIED = "system.equipment.carried";

/** What a copied row does not take from its original. `save` keeps it through an import. */
const FRESH_ROW = { count: 0, costsum: 0, weightsum: 0, carried: true, equipped: true, save: true, parentuuid: "" };

/**
 * @param {Actor} actor
 * @returns {string}  The path of a row after the last.
 */
function nextPath(actor) {
  const places = Object.keys(actor.system.equipment?.carried ?? {}).map(Number);
  return `${CARRIED}.${String(Math.max(-1, ...places) + 1).padStart(5, "0")}`;
}

/**
 * @param {Actor} actor
 * @param {Foreign} row
 * @param {Foreign} original  The giver's Item, if it has one.
 * @returns {Promise<string>}  The id of the row's Item. A try that was cut short may have made that already.
 */
async function itemFor(actor, row, original) {
  const made = actor.items.contents.find(
    ({ type, name, system }) => type === "equipment" && name === row.name && system.eqt.count === 0,
  );
  const system = { ...original?.toObject().system, eqt: row, carried: true, equipped: true };
  const data = { name: row.name, type: "equipment", img: original?.img, system };
  return (made ?? (await actor.createEmbeddedDocuments("Item", [data]))[0]).id;
}

/** @type {Adapter["addRow"]} */
export async function addRow(actor, name, { giver, alongside }) {
  if (rowsNamed(actor, name).length > 0) return;
  const [[, original = {}] = []] = giver ? rowsNamed(giver, name) : [];
  if (isV1(actor)) {
    const { img, system } = original.equipmentV2?.toObject() ?? {};
    const data = { name, type: "equipment", img, system: { ...system, count: 0, _carried: true, containedBy: null } };
    return void (await actor.createEmbeddedDocuments("Item", [data]));
  }
  const item = giver?.items?.get(original.itemid);
  const row = { cost: 0, weight: 0, notes: "", ...original, ...FRESH_ROW, name, contains: {}, collapsed: {} };
  Object.assign(row, { uuid: ADDED_ROW + foundry.utils.randomID(), itemid: "", itemInfo: {} });
  if (item || ggaSetting("use-foundry-items")) row.itemid = await itemFor(actor, row, item);
  await actor.update({ [nextPath(actor)]: row, ...alongside }, { diff: false });
}

/** @type {Adapter["removeEmptyRow"]} */
export async function removeEmptyRow(actor, name, alongside) {
  const [path, row] = rowsNamed(actor, name).findLast(([, own]) => Number(own.count) === 0) ?? [];
  if (!path) return;
  if (isV1(actor)) return row.equipmentV2.delete();
  if (row.itemid) await actor.items.get(row.itemid)?.delete();
  const dot = path.lastIndexOf(".");
  await actor.update({ ...deletion(path.slice(0, dot), path.slice(dot + 1)), ...alongside }, { diff: false });
}
