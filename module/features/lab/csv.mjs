/** A figure as a file for a spreadsheet, with the inputs that made it. */

/** @import { FieldGroup } from "../../ui/chooser.mjs" */
/** @import { Cell, Figure } from "./chart.mjs" */

import { labelOf } from "../../ui/fields.mjs";

/** Further decimals are only the noise of floating point. */
const DECIMALS = 6;

/**
 * @param {Cell} value
 * @returns {string | number}
 */
function csvCell(value) {
  if (value === null) return "";
  if (typeof value === "number") return Number(value.toFixed(DECIMALS));
  // A spreadsheet runs text that starts like a formula, even in quotes.
  const harmless = value.replace(/^[=+\-@\t\r]/, "'$&");
  return `"${harmless.replaceAll('"', '""')}"`;
}

/**
 * @param {FieldGroup[]} groups
 * @param {object} values
 * @returns {Cell[][]}  One row for each field.
 */
function inputRows(groups, values) {
  return groups.flatMap(({ legend, fields }) =>
    fields.map((field) => {
      const value = foundry.utils.getProperty(values, field.name) ?? null;
      const chosen = field.options?.find((option) => option.value === String(value ?? ""));
      return [legend, labelOf(field), chosen?.label ?? value];
    }),
  );
}

/**
 * @param {Figure} figure
 * @param {FieldGroup[]} groups
 * @param {object} values
 * @returns {string}
 */
export function csvOf({ title, head, summary = [], rows }, groups, values) {
  const lines = [[title], head, ...rows, ...summary, [], ...inputRows(groups, values)];
  return lines.map((row) => row.map(csvCell).join(",")).join("\r\n");
}
