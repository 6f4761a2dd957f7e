/** Text for users: the language file, numbers, distances and a rule's working. */

/** @import { Modifier, Step, Value } from "../wasm/rules.mjs" */

/** @typedef {{label: string, yardsPerUnit: number}} Units  A scene's unit of distance. */
/** @typedef {{text: string, amount: string | null, applied: boolean}} WorkingLine */

/**
 * @param {string} key  A key under HEAVEHO.
 * @param {object} [data]
 * @returns {string}  Plain text, which may hold a user's own and must be escaped.
 */
export function t(key, data) {
  return data ? game.i18n.format(`HEAVEHO.${key}`, data) : game.i18n.localize(`HEAVEHO.${key}`);
}

/**
 * @param {string} key
 * @returns {string | undefined}
 */
export function optional(key) {
  return game.i18n.has(`HEAVEHO.${key}`) ? t(key) : undefined;
}

/**
 * One for each count of decimals; making them is slow.
 * @type {Intl.NumberFormat[]}
 */
const formats = [];

/**
 * @param {number} value
 * @param {number} [decimals]
 * @returns {string}
 */
export function number(value, decimals = 1) {
  formats[decimals] ??= new Intl.NumberFormat(game.i18n.lang, { maximumFractionDigits: decimals });
  return formats[decimals].format(value).replace("-", "−");
}

/**
 * @param {number} value
 * @returns {string}
 */
export function signed(value) {
  return value < 0 ? number(value) : `+${number(Math.abs(value))}`;
}

/**
 * @param {number} chance  From 0 to 1.
 * @returns {string}
 */
export function percent(chance) {
  return t("unit.percent", { value: number(chance * 100, chance > 0 && chance < 0.01 ? 1 : 0) });
}

/** @returns {Units} */
export function yardUnits() {
  return { label: t("unit.yards"), yardsPerUnit: 1 };
}

/**
 * @param {number} yards
 * @param {Units} units
 * @returns {string}  The figure alone.
 */
export function inUnits(yards, units) {
  return number(yards / units.yardsPerUnit, units.yardsPerUnit > 100 ? 3 : 1);
}

/**
 * @param {number} yards
 * @param {Units} units
 * @returns {string}
 */
export function distance(yards, units) {
  return t("unit.distance", { value: inUnits(yards, units), unit: units.label });
}

/**
 * @param {Value} value
 * @param {Units} units
 * @returns {string}
 */
function valueText(value, units) {
  if (typeof value === "string") return value;
  if (typeof value === "number") return number(value, 2);
  if ("signed" in value) return signed(value.signed);
  return "yards" in value ? distance(value.yards, units) : t(value.term);
}

/**
 * @param {Step} step
 * @param {Units} [units]
 * @returns {string}
 */
export function stepText({ key, values }, units = yardUnits()) {
  const texts = Object.entries(values).map(([name, value]) => [name, valueText(value, units)]);
  // A stored card may have a key that a later version has dropped.
  if (!optional(`step.${key}`)) return [key, ...texts.map(([, text]) => text)].join(" ");
  return t(`step.${key}`, Object.fromEntries(texts));
}

/**
 * @param {Step[]} steps
 * @param {Units} [units]
 * @returns {WorkingLine[]}
 */
export function workingLines(steps, units) {
  return steps.map((step) => ({
    text: stepText(step, units),
    amount: step.amount === null ? null : signed(step.amount),
    applied: step.applied,
  }));
}

/**
 * @param {Step[]} steps
 * @param {Units} [units]
 * @returns {Modifier[]}  Our own modifiers among them, for a roll.
 */
export function modifiersIn(steps, units) {
  const own = steps.filter((step) => step.applied && step.amount && step.key !== "host");
  return own.map((step) => ({ label: stepText(step, units), amount: step.amount ?? 0 }));
}

/**
 * @param {Step[]} steps
 * @returns {string}  For a tooltip.
 */
export function workingText(steps) {
  return workingLines(steps)
    .map(({ amount, text }) => `${amount ?? ""} ${text}`.trim())
    .join("\n");
}
