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
 * GGA takes a fighter who has yet to pick a maneuver for one who cannot defend. Only an All-Out Attack bars a defense.
 * @param {Warnings} warnings
 * @param {Actor} actor
 * @param {RollCheck} check
 * @returns {Warnings}
 */
export function withoutFalseAlarm(warnings, actor, { kind }) {
  const { message, ...others } = warnings;
  if (!message || !["dodge", "parry", "block"].includes(kind) || isAllOut(actor)) return warnings;
  const hasOtherWarning = Object.entries(others).some(([key, text]) => key.endsWith("Message") && text);
  return { ...others, canRoll: warnings.canRoll || !hasOtherWarning };
}

/**
 * For a roll that skips the dialog. Our rows have warned of all else already, and ARETE counts attacks its own way.
 * @param {Warnings} warnings
 */
export function showAttackLimit(warnings) {
  const { maxAttackMessage } = warnings;
  if (warnings.canRoll && maxAttackMessage && !worldSettings().arete.enabled) notify("warn", maxAttackMessage);
}
