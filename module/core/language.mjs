/** Text for users: the language file, numbers, distances and a rule's working. */

/** @import { ShownLine, Value, WorkingLine } from "../wasm/rules.mjs" */

/** @typedef {{label: string, yardsPerUnit: number}} Units  A scene's unit of distance. A blank label is yards. */
/** @typedef {{key: string, values?: Record<string, Phrase | string>}} Phrase  Words to store: each viewer translates them. */

/**
 * @param {string} key  A key under HEAVEHO.
 * @param {object} [data]
 * @returns {string}  Plain text, which may hold a user's own and must be escaped.
 */
export function t(key, data) {
  return data ? game.i18n.format(`HEAVEHO.${key}`, data) : game.i18n.localize(`HEAVEHO.${key}`);
}

/** @param {string} key */
export const hasText = (key) => game.i18n.has(`HEAVEHO.${key}`);

/**
 * @param {string} key
 * @returns {string | undefined}
 */
export function optional(key) {
  return hasText(key) ? t(key) : undefined;
}

/**
 * @param {Phrase} phrase
 * @returns {string}
 */
export function phraseText({ key, values = {} }) {
  const texts = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === "string" ? value : phraseText(value),
  ]);
  // A stored card may have a key that a later version has dropped.
  return optional(key) ? t(key, Object.fromEntries(texts)) : String(key);
}

/**
 * @param {Phrase | null | undefined} phrase
 * @param {string} text  A name from a sheet, or what a card from the first release has in place of a phrase.
 * @returns {string}
 */
export const phraseOr = (phrase, text) => (phrase ? phraseText(phrase) : text);

/**
 * The ids of our own hit locations. Each is its English name, as the first release stored it.
 * Whatever else names a location is a sheet's or a user's own text.
 */
const OWN_LOCATION = /^(Eye|Skull|Face|Jaw|Nose|Head|Neck|Torso|Vitals|Groin|Hand|Foot|(Left|Right) (Arm|Leg))$/;

/**
 * @param {string} location
 * @returns {string}
 */
export function locationName(location) {
  return OWN_LOCATION.test(location) ? t(`human.${location.replace(" ", "")}`) : location;
}

/** @type {Intl.ListFormat | undefined} */
let listFormat;

/**
 * @param {string[]} items
 * @returns {string}  A list within a sentence.
 */
export function listText(items) {
  listFormat ??= new Intl.ListFormat(game.i18n.lang);
  return listFormat.format(items);
}

/**
 * One for each count of decimals; making them is slow.
 * @type {Intl.PluralRules[]}
 */
const pluralRules = [];

/**
 * @param {string} key  Of one string, or of a group with `other` and any of `zero`, `one`, `two`, `few` and `many`.
 * @param {number} count
 * @param {number} [decimals]  As many as are shown, since 1.04 days reads as "1 day".
 * @returns {string}  The key of the form for that count.
 */
export function pluralKey(key, count, decimals = 1) {
  if (optional(key)) return key;
  pluralRules[decimals] ??= new Intl.PluralRules(game.i18n.lang, { maximumFractionDigits: decimals });
  const form = `${key}.${pluralRules[decimals].select(count)}`;
  return optional(form) ? form : `${key}.other`;
}

/**
 * @param {string} key
 * @param {number} count  It is the string's `{count}`.
 * @param {object} [data]
 * @param {number} [decimals]
 * @returns {string}
 */
export function plural(key, count, data = {}, decimals = 1) {
  return t(pluralKey(key, count, decimals), { ...data, count: number(count, decimals) });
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
  formats[decimals] ??= new Intl.NumberFormat(game.i18n.lang, {
    maximumFractionDigits: decimals,
    // A figure that rounds to nothing has no sign.
    signDisplay: "negative",
  });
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
  return { label: "", yardsPerUnit: 1 };
}

/**
 * @param {Units} units
 * @returns {string}  The scene's own label. Yards are in the user's language, as in every other figure.
 */
export const unitName = ({ label }) => (/^(yds?|yards?)?$/i.test(label) ? t("unit.yards") : label);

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
  return t("unit.distance", { value: inUnits(yards, units), unit: unitName(units) });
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
 * The steps that have plural forms, and the value that chooses among them.
 * @type {Record<string, string>}
 */
export const WORKING_COUNTS = {
  aim: "turns",
  chartSegments: "segments",
  runSegments: "segments",
  tooSkilled: "points",
};

/**
 * @param {WorkingLine} step
 * @param {Units} [units]
 * @returns {string}
 */
export function workingText({ key, values }, units = yardUnits()) {
  const texts = Object.entries(values).map(([name, value]) => [
    name,
    name === "location" && typeof value === "string" ? locationName(value) : valueText(value, units),
  ]);
  const form = pluralKey(`step.${key}`, Number(values[WORKING_COUNTS[key]]), 2);
  // A stored card may have a key that a later version has dropped.
  if (!optional(form)) return [key, ...texts.map(([, text]) => text)].join(" ");
  return t(form, Object.fromEntries(texts));
}

/**
 * @param {WorkingLine[]} steps
 * @param {Units} [units]
 * @returns {string[]}
 */
export const workingTexts = (steps, units) => steps.map((step) => workingText(step, units));

/**
 * @param {WorkingLine[]} steps
 * @param {Units} [units]
 * @returns {ShownLine[]}
 */
export function workingLines(steps, units) {
  return steps.map((step) => ({
    text: workingText(step, units),
    amount: step.amount === null ? null : signed(step.amount),
    applied: step.applied,
  }));
}
