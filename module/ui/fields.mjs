/** Form fields from descriptions, so that every window labels and reads them alike. */

import { rules } from "../core/engine.mjs";
import { locationName, optional, t } from "../core/language.mjs";
import { fieldName, isRefusal, unlessRefused } from "../core/problems.mjs";
import { template } from "./templates.mjs";

const renderFields = template("ui/fields.hbs");
const renderPills = template("ui/pills.hbs");

/**
 * @typedef {object} Field
 * @property {string} name  The path of its value. Its last part finds the label and hint in the language file.
 * @property {"text" | "number" | "checkbox" | "select" | "color"} type
 * @property {string} [label]
 * @property {string} [hint]
 * @property {string} [example]
 * @property {string | number | null} [placeholder]  What counts when it is left blank.
 * @property {Option[]} [options]
 * @property {string} [unset]  What its pill says while nothing is picked, if not its blank option's label.
 * @property {boolean} [wide]  Whether it takes a whole row of a compact layout.
 */

/** @typedef {{value: string, label: string}} Option */

/**
 * @param {Field["type"]} type
 * @returns {(name: string, extra?: Partial<Field>) => Field}
 */
const fieldOf = (type) => (name, extra) => ({ name, type, ...extra });

export const textField = fieldOf("text");
export const numberField = fieldOf("number");
export const checkbox = fieldOf("checkbox");
export const colorField = fieldOf("color");

/**
 * @param {string} name
 * @param {Option[]} options
 * @param {Partial<Field>} [extra]
 * @returns {Field}
 */
export function select(name, options, extra) {
  return { name, type: "select", options, ...extra };
}

/**
 * @param {string} group  A group in the language file.
 * @param {readonly string[]} values
 * @returns {Option[]}
 */
export function terms(group, values) {
  return values.map((value) => ({ value, label: t(`${group}.${value}`) }));
}

/**
 * @param {string[]} names
 * @returns {Option[]}
 */
export function named(names) {
  return names.map((name) => ({ value: name, label: name }));
}

/**
 * @param {{name: string}[]} locations
 * @returns {Option[]}
 */
export function locationOptions(locations) {
  return locations.map(({ name }) => ({ value: name, label: locationName(name) }));
}

/**
 * @param {string} label
 * @param {Option[]} options
 * @returns {Option[]}  The options, after one that means none.
 */
export function orBlank(label, options) {
  return [{ value: "", label }, ...options];
}

/**
 * @param {Field} field
 * @returns {string}
 */
export const labelOf = ({ label, name }) => label ?? t(`field.${fieldName(name)}`);

/**
 * @param {Field[]} fields
 * @param {object} values
 * @param {{hints?: boolean}} [options]
 * @returns {string}  HTML.
 */
export function fieldsHtml(fields, values, { hints = true } = {}) {
  const prefix = foundry.utils.randomID();
  const views = fields.map((field) => {
    const value = foundry.utils.getProperty(values, field.name);
    return {
      ...field,
      id: `heave-ho-${prefix}-${field.name}`,
      label: labelOf(field),
      hint: field.hint ?? (hints ? optional(`hint.${fieldName(field.name)}`) : undefined),
      value,
      isCheckbox: field.type === "checkbox",
      // The browser's own number field reads "1,5" as 15, and drops a typographic minus.
      inputType: field.type === "number" ? "text" : field.type,
      options: field.options?.map((option) => ({ ...option, selected: option.value === String(value ?? "") })),
    };
  });
  return renderFields({ fields: views });
}

/**
 * Lists that stand among chips. Each shows only what is picked, and is lit unless that is its first option.
 * @param {Field[]} fields
 * @param {object} values
 * @returns {string}  HTML.
 */
export function pillsHtml(fields, values) {
  const pills = fields.map((field) => {
    const value = String(foundry.utils.getProperty(values, field.name) ?? "");
    const options = (field.options ?? []).map((option) => ({ ...option, selected: option.value === value }));
    const isSet = options.slice(1).some(({ selected }) => selected);
    if (!isSet) options[0].label = field.unset ?? options[0].label;
    return { name: field.name, label: labelOf(field), options, isSet };
  });
  return renderPills({ pills });
}

/**
 * @param {string} text
 * @returns {number}
 */
const readNumber = (text) => /** @type {{number: number}} */ (rules.readText({ kind: "number", text })).number;

/**
 * Copies a field's value into `values`. A blank is null, and a number that cannot be read stays as it was typed.
 * @param {HTMLElement} control
 * @param {object} values
 */
export function readInto(control, values) {
  const input = /** @type {HTMLInputElement} */ (control);
  /** @type {string | number | boolean | null} */
  let value = input.value.trim() === "" ? null : input.value;
  if (input.type === "checkbox") value = input.checked;
  else if (input.dataset.type === "number") value = unlessRefused(() => readNumber(input.value)) ?? value;
  foundry.utils.setProperty(values, input.name, value);
}

/**
 * Refuses the first number field that holds something else, by its own name.
 * @param {Field[]} fields
 * @param {object} values
 */
export function assertNumbers(fields, values) {
  for (const { name, type, label } of fields) {
    const value = foundry.utils.getProperty(values, name);
    try {
      if (type === "number" && typeof value === "string") readNumber(value);
    } catch (error) {
      throw isRefusal(error) ? Object.assign(error, { field: name, label }) : error;
    }
  }
}
