/** The scale of Severity, on which Conditional Injury grades a wound. */

import { t } from "./language.mjs";

export const UNHURT = -7;
export const LIGHTEST_WOUND = -6;
export const WORST_WOUND = 6;

/** Every Severity, from the lowest. The rules list odds in this order. */
export const SEVERITIES = Array.from({ length: WORST_WOUND - UNHURT + 1 }, (_, index) => UNHURT + index);

/**
 * @param {number} severity
 * @returns {string}  Its number and its name.
 */
export const severityName = (severity) => t(`severity.${SEVERITIES.indexOf(severity)}`);

/**
 * @param {number} from
 * @returns {{value: string, label: string}[]}  Each Severity from there to the worst, as the options of a field.
 */
export function severityOptions(from) {
  const offered = SEVERITIES.filter((severity) => severity >= from);
  return offered.map((severity) => ({ value: String(severity), label: severityName(severity) }));
}
