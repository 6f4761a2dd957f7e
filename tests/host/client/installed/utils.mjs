/** foundry.utils, and the extensions of JavaScript's own types. */
import { randomID } from "../../changes.mjs";
import { escapeHTML } from "../core.mjs";

export function getType(value) {
  if (typeof value !== "object") return typeof value;
  if (value === null) return "null";
  if (!value.constructor || value.constructor === Object) return "Object";
  return [Array, Set, Map, Promise, Error, HTMLElement].find((type) => value instanceof type)?.name ?? "Unknown";
}
const isPlain = (value) => getType(value) === "Object";
export const duplicate = (value) => JSON.parse(JSON.stringify(value));
export const deepClone = (value) =>
  Array.isArray(value)
    ? value.map(deepClone)
    : isPlain(value)
      ? Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, deepClone(inner)]))
      : value;
export function getProperty(object, path) {
  if (!path || !object) return undefined;
  if (path in object) return object[path];
  return path
    .split(".")
    .reduce((value, key) => (value && ["object", "function"].includes(typeof value) ? value[key] : undefined), object);
}
export function setProperty(object, path, value) {
  const keys = path.split(".");
  const parent = keys.slice(0, -1).reduce((inner, key) => (inner[key] ??= {}), object);
  const isChanged = parent[keys.at(-1)] !== value;
  parent[keys.at(-1)] = value;
  return isChanged;
}
export function expandObject(object) {
  const out = {};
  for (const [key, value] of Object.entries(object))
    setProperty(out, key, isPlain(value) ? expandObject(value) : value);
  return out;
}
export function mergeObject(original, other = {}, { inplace = true, overwrite = true, insertKeys = true } = {}) {
  const target = inplace ? original : deepClone(original);
  for (const [key, value] of Object.entries(isPlain(other) ? expandObject(other) : (other ?? {}))) {
    if (isPlain(value) && ["Object", "Unknown"].includes(getType(target[key])))
      mergeObject(target[key], value, { overwrite, insertKeys });
    else if (key in target ? overwrite : insertKeys) target[key] = value;
  }
  return target;
}
function isNewerVersion(a, b, { majorOnly } = {}) {
  const [x, y] = [a, b].map((version) =>
    String(version)
      .split(".")
      .slice(0, majorOnly ? 1 : 9)
      .map(Number),
  );
  const at = x.findIndex((part, index) => part !== y[index]);
  return at >= 0 && (y[at] === undefined || x[at] > y[at]);
}
export const utils = {
  getType,
  duplicate,
  deepClone,
  getProperty,
  setProperty,
  expandObject,
  mergeObject,
  isNewerVersion,
  randomID,
  escapeHTML,
};

export function extendTypes() {
  const add = (owner, members) => {
    for (const [name, value] of Object.entries(members))
      Object.defineProperty(owner, name, { value, writable: true, configurable: true });
  };
  add(Set.prototype, {
    first() {
      return [...this][0];
    },
    find(test) {
      return [...this].find(test);
    },
    some(test) {
      return [...this].some(test);
    },
    map(change) {
      return new Set([...this].map(change));
    },
    filter(test) {
      return new Set([...this].filter(test));
    },
  });
  add(String.prototype, {
    capitalize() {
      return this.charAt(0).toUpperCase() + this.slice(1);
    },
    titleCase() {
      return this.toLowerCase().replace(/(^| )\w/g, (start) => start.toUpperCase());
    },
  });
  add(Number.prototype, {
    signedString() {
      return this < 0 ? `−${-this}` : `+${this}`;
    },
  });
  add(Number, {
    isNumeric: (value) => value !== "" && value !== null && !Array.isArray(value) && !Number.isNaN(+value),
  });
  add(Array, { fromRange: (length, first = 0) => Array.from({ length }, (_, index) => first + index) });
  add(Math, { clamp: (value, low, high) => Math.min(high, Math.max(low, value)) });
}
