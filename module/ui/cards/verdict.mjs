/** How a success roll reads on a card. */

import { t } from "../../core/language.mjs";

/**
 * @param {import("../../wasm/rules.mjs").Outcome} outcome
 * @param {string} [group]  The group in the language file that words it.
 * @returns {NonNullable<import("./view.mjs").Section["verdict"]>}
 */
export function verdictOf(outcome, group = "outcome") {
  return {
    text: t(`${group}.${outcome}`),
    tone: outcome === "success" || outcome === "criticalSuccess" ? "good" : "bad",
  };
}

/**
 * @param {ChatMessage} message
 * @param {import("../../systems/types.js").Rolled | null} rolled
 * @returns {string[]}  The roll, unless the game system's own text already gives it.
 */
export function rollLines(message, rolled) {
  return rolled && message.content.includes("heave-ho-fallback") ? [t("card.rolled", rolled)] : [];
}
