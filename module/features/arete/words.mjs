/** How ARETE's methods, defenses and declarations are worded. */

/** @import { Phrase } from "../../core/language.mjs" */
/** @import { AreteDefense } from "../../wasm/rules.mjs" */
/** @import { Declared } from "./turn.mjs" */

import { number, phraseText, plural, t } from "../../core/language.mjs";

/**
 * @param {string} method
 * @returns {Phrase}
 */
export const methodPhrase = (method) => ({ key: `method.${method.replaceAll(" ", "-")}` });

/**
 * @param {string} method
 * @returns {string}
 */
export const methodName = (method) => phraseText(methodPhrase(method));

/**
 * @param {AreteDefense} row
 * @returns {Phrase}
 */
export function defensePhrase({ used: { action, limb }, name }) {
  const kind = { key: `defense.${action}` };
  return action === "parry" || action === "block"
    ? { key: "defense.named", values: { kind, name: name || { key: `limb.${limb}` } } }
    : kind;
}

/**
 * @param {AreteDefense} row
 * @returns {string}
 */
export const defenseName = (row) => phraseText(defensePhrase(row));

/**
 * @param {AreteDefense} row
 * @returns {string}  For a button.
 */
export function defenseLabel(row) {
  // A weapon is what a player expects to parry with, so only a bare limb is named.
  const kind = row.name ? t(`defense.${row.used.action}`) : defenseName(row);
  return plural("assault.response", row.left, { kind, target: number(row.target) });
}

/**
 * @param {Declared} declared
 * @param {number} speed
 * @returns {string}
 */
export function declarationText({ approach, allOut }, speed) {
  const parts = [t(`approach.${approach}`), t("assault.speed", { speed: number(speed) })];
  if (allOut) parts.push(t(`allOut.${allOut}`));
  return parts.join(" · ");
}
