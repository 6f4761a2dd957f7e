/** The scale of Severity, on which Conditional Injury grades a wound. */

import { catalog } from "./catalog.mjs";
import { t } from "./language.mjs";

/** @returns {number[]}  Every Severity, from the lowest. The rules list odds in this order. */
export function severities() {
  const { unhurt, worst } = catalog().severity;
  return Array.from({ length: worst - unhurt + 1 }, (_, index) => unhurt + index);
}

/**
 * @param {number} severity
 * @returns {string}  Its number and its name.
 */
export const severityName = (severity) => t(`severity.${severities().indexOf(severity)}`);

/**
 * @param {"unhurt" | "lightest"} from
 * @returns {{value: string, label: string}[]}  Each Severity from there to the worst, as the options of a field.
 */
export function severityOptions(from) {
  const offered = severities().filter((severity) => severity >= catalog().severity[from]);
  return offered.map((severity) => ({ value: String(severity), label: severityName(severity) }));
}
