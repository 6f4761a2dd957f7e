/** How wounds are worded. */

/** @import { Check } from "../../systems/types.js" */
/** @import { Option } from "../../ui/fields.mjs" */
/** @import { Due, Effect, Part } from "../../wasm/rules.mjs" */

import { locationName, number, t } from "../../core/language.mjs";
import { adapter } from "../../systems/hosts.mjs";
import { targetWith } from "../../systems/shared/dice.mjs";

/**
 * @param {{effect: Effect, severity: number}} wound
 * @returns {string}
 */
export function woundText({ effect, severity }) {
  return effect === "none"
    ? t("effect.none")
    : t("wound.named", { effect: t(`effect.${effect}`), severity: number(severity) });
}

/**
 * @param {Due} due
 * @returns {Check}
 */
export function checkFor({ check, level, isHt }) {
  return { kind: isHt ? "ht" : "skill", label: t(`check.${check}`), level };
}

/**
 * @param {TokenDocument} token
 * @param {Due} due
 * @returns {string}  With the number that it will be rolled against.
 */
export function dueText(token, due) {
  const check = checkFor(due);
  const target = targetWith(due.target, adapter().hostModifiers(token, check, {}));
  return t("wound.due", { check: check.label, target: number(target) });
}

/**
 * @param {number} from
 * @returns {Option[]}  Each Severity from there to 6.
 */
export function severityOptions(from) {
  return Array.from({ length: 7 - from }, (_, index) => ({
    value: String(from + index),
    label: t(`severity.${index + from + 7}`),
  }));
}

/**
 * @param {TokenDocument} token
 * @param {Parameters<typeof woundText>[0] & {location: string, part: Part, isGuess: boolean}} wound
 * @returns {string}
 */
export function previewText({ name }, wound) {
  const named = locationName(wound.location);
  const location = wound.isGuess ? t("wound.takenFor", { location: named, part: t(`part.${wound.part}`) }) : named;
  return t("wound.wouldBe", { name, location, wound: woundText(wound) });
}
