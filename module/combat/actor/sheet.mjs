/** An actor's sheet: the game system's, under whatever was typed into our own form. */

/** @import { Sheet } from "../../systems/types.js" */

import { Problem } from "../../core/problems.mjs";
import { once } from "../../core/reading.mjs";
import { adapter } from "../../systems/hosts.mjs";
import { FIGURE_NAMES, ownSheet } from "../../systems/shared/own-sheet.mjs";

/**
 * @param {Pick<TokenDocument, "actor" | "name">} token
 * @returns {Actor}
 */
export function actorOf(token) {
  if (!token.actor) throw new Problem("tokenGone", { name: token.name });
  return token.actor;
}

/**
 * @param {Actor | null} actor
 * @returns {Sheet | null}
 */
export const sheetOf = (actor) => actor && once(`sheet ${actor.uuid}`, () => readSheet(actor));

/**
 * @param {Actor} actor
 * @returns {Sheet | null}
 */
function readSheet(actor) {
  const sheet = adapter().read(actor);
  if (!sheet) return null;
  const own = ownSheet(actor);
  const typed = FIGURE_NAMES.map((name) => [name, own.figures[name]]).filter(([, value]) => typeof value === "number");
  /** @param {unknown} value */
  const asText = (value) => String(value ?? "");
  return {
    ...sheet,
    ...Object.fromEntries(typed),
    unreadable: sheet.unreadable.filter(({ field }) => own.figures[field] === null),
    skills: [...sheet.skills, ...own.skills],
    melee: [...sheet.melee, ...own.melee.map((row) => ({ ...row, mode: "", listedParry: "", onHostSheet: false }))],
    ranged: [
      ...sheet.ranged,
      ...own.weapons.map(({ name, level, damage, range, accuracy, bulk, rof, recoil, thrown }) => ({
        name,
        level,
        damage,
        range,
        rof,
        recoil,
        mode: "",
        st: "",
        shots: "",
        isThrown: thrown,
        accuracy: asText(accuracy),
        bulk: asText(bulk),
        onHostSheet: false,
      })),
    ],
  };
}

/**
 * @param {Pick<TokenDocument, "actor" | "name">} token
 * @returns {Sheet}
 */
export function requireSheet(token) {
  const sheet = sheetOf(actorOf(token));
  if (!sheet) throw new Problem("noSheet", { name: token.name });
  return sheet;
}
