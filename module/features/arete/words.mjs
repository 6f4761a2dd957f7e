/** How ARETE's methods, defenses and declarations are worded. */

/** @import { Response } from "../../wasm/rules.mjs" */
/** @import { Declared } from "./turn.mjs" */

import { number, t } from "../../core/language.mjs";

/**
 * @param {string} method
 * @returns {string}
 */
export const methodName = (method) => t(`method.${method.replaceAll(" ", "-")}`);

/**
 * @param {Response} row
 * @returns {string}
 */
export function responseName({ used: { action, limb }, name }) {
  const kind = t(`defense.${action}`);
  return action === "parry" || action === "block"
    ? t("defense.named", { kind, name: name || t(`limb.${limb}`) })
    : kind;
}

/**
 * @param {Response} row
 * @returns {string}  For a button.
 */
export function responseLabel({ used, target, left }) {
  return t("assault.response", { kind: t(`defense.${used.action}`), target: number(target), left });
}

/**
 * @param {Declared} declared
 * @param {number} speed
 * @returns {string}
 */
export function declarationText({ approach, allOut }, speed) {
  return [t(`approach.${approach}`), t("assault.speed", { speed: number(speed) }), allOut && t(`allOut.${allOut}`)]
    .filter(Boolean)
    .join(" · ");
}
