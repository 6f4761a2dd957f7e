/** What GGA has against a roll, which it says in its confirmation dialog. */

/** @import { RollCheck } from "../../wasm/rules.mjs" */

import { notify } from "../../core/problems.mjs";
import { worldSettings } from "../../core/settings.mjs";
import { isAllOut } from "./maneuvers.mjs";

/**
 * The answer of GGA's `canRoll`. Each warning has a key of its own, and `message` is the one about the maneuver.
 * @typedef {{canRoll: boolean, message?: string | false, maxAttackMessage?: string | false}} Warnings
 */

/**
 * @param {Warnings} warnings
 * @param {string[]} keys
 * @returns {Warnings}
 */
function without({ canRoll, ...warnings }, keys) {
  const others = Object.entries(warnings).filter(([key]) => !keys.includes(key));
  const hasOtherWarning = others.some(([key, text]) => /message$/i.test(key) && text);
  return { ...Object.fromEntries(others), canRoll: canRoll || !hasOtherWarning };
}

/**
 * GGA takes a fighter who has yet to pick a maneuver for one who cannot defend. Only an All-Out Attack bars a defense.
 * @param {Warnings} warnings
 * @param {Actor} actor
 * @param {RollCheck} check
 * @returns {Warnings}
 */
export function withoutFalseAlarm(warnings, actor, { kind }) {
  if (!warnings.message || !["dodge", "parry", "block"].includes(kind) || isAllOut(actor)) return warnings;
  return without(warnings, ["message"]);
}

/**
 * GGA still has the last turn's maneuver, such as Aim.
 * @param {Warnings} warnings
 * @returns {Warnings}  Those for a roll that takes a maneuver of its own.
 */
export const withoutOldManeuver = (warnings) => without(warnings, ["message"]);

/**
 * GGA allows one attack a turn, whatever the maneuver or the sheet's Extra Attack.
 * @param {Warnings} warnings
 * @returns {Warnings}  Those for a blow that the turn has room for.
 */
export const withoutAttackLimit = (warnings) => without(warnings, ["maxAttackMessage", "maxActionMessage"]);

/**
 * For a roll that skips the dialog. Our rows have warned of all else already, and ARETE counts attacks its own way.
 * @param {Warnings} warnings
 */
export function showAttackLimit(warnings) {
  const { maxAttackMessage } = warnings;
  if (warnings.canRoll && maxAttackMessage && !worldSettings().arete.enabled) notify("warn", maxAttackMessage);
}
