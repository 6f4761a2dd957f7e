/** Lists each field of each sheet, and each scene's unit, that cannot be read. */

/** @import { TextKind } from "../../wasm/rules.mjs" */

import { sheetOf } from "../../combat/actor/sheet.mjs";
import { askReferee } from "../../combat/table/referee.mjs";
import { rules } from "../../core/engine.mjs";
import { ID } from "../../core/id.mjs";
import { t } from "../../core/language.mjs";
import { explain, isRefusal, refusalText } from "../../core/problems.mjs";
import { faultIn } from "../../core/storage.mjs";
import { ownActors } from "../../foundry/actors.mjs";
import { isHero } from "../../systems/hosts.mjs";
import { heroSheetOf } from "../hero/_module.mjs";

/** A blank or a mark such as "spec." is the sheet's way to say that there is no figure. */
const DELIBERATE = ["empty", "special", "negligible", "notInjury"];

/**
 * @param {string} row
 * @param {TextKind} kind
 * @param {string | number} text
 * @returns {string[]}
 */
function faultsIn(row, kind, text) {
  if (typeof text === "number") return [];
  try {
    rules.readText({ kind, text });
    return [];
  } catch (error) {
    if (isRefusal(error) && (DELIBERATE.includes(error.code) || text === "0")) return [];
    if (isRefusal(error)) error.field = kind;
    return [t("selfCheck.inRow", { row, fault: explain(error) })];
  }
}

/**
 * @param {Actor} actor
 * @returns {string[]}
 */
function gurpsFaults(actor) {
  const sheet = sheetOf(actor);
  if (!sheet) return [];
  const unruled = askReferee("listUnruled", actor.uuid);
  return [
    ...sheet.unreadable.map(({ field, text }) => refusalText(t(`field.${field}`), { code: "unreadable", text })),
    ...sheet.ranged.flatMap(({ name, range }) => faultsIn(name, "range", range)),
    ...[...sheet.melee, ...sheet.ranged].flatMap(({ name, damage }) => faultsIn(name, "damage", damage)),
    ...sheet.items.flatMap(({ name, weight }) => faultsIn(name, "weight", weight)),
    ...sheet.locations.flatMap(({ name, dr }) => faultsIn(name, "dr", dr)),
    ...unruled.flatMap((name) => faultsIn(name, "location", name)),
  ];
}

/**
 * @param {Actor} actor
 * @returns {string[]}
 */
function faultsOf(actor) {
  const faults = [];
  for (const [name, stored] of Object.entries(actor.flags[ID] ?? {})) {
    const fault = faultIn(stored, name);
    if (fault) faults.push(t(`notice.${fault}`, { name }));
  }
  try {
    // A Hero sheet has no text to read, so its only fault is that reading it throws.
    if (isHero()) heroSheetOf(actor);
    else faults.push(...gurpsFaults(actor));
  } catch (error) {
    faults.push(explain(error));
  }
  return faults;
}

/** @returns {string[]}  For the actors that this user owns. A copy is listed only for what its original lacks. */
export function unreadableFields() {
  const sheetFaults = ownActors().flatMap((actor) =>
    faultsOf(actor).map((fault) => t("selfCheck.inRow", { row: actor.name, fault })),
  );
  const scenes = game.user.isGM ? game.scenes.contents : [];
  const sceneFaults = scenes.flatMap(({ name, grid }) => faultsIn(name, "gridUnit", grid.units));
  return [...new Set([...sheetFaults, ...sceneFaults])];
}
