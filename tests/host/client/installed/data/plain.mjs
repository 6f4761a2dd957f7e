/** Plain data, as it is stored and sent. */

import { isPlainObject } from "../utils.mjs";

export function mapValues(object, change) {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));
}

/** Makes a copy in which each model is its source, and each set is an array. */
export function toPlain(value) {
  if (value?._source && value.toObject) return value.toObject();
  if (Array.isArray(value) || value instanceof Set) return [...value].map(toPlain);
  return isPlainObject(value) ? mapValues(value, toPlain) : value;
}
