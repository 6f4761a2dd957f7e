/** The members of `foundry.utils` that systems use and the module does not. Every export becomes one. */

export function getType(value) {
  if (typeof value !== "object") return typeof value;
  if (value === null) return "null";
  if (!value.constructor || value.constructor === Object) return "Object";
  return [Array, Set, Map, Promise, Error, HTMLElement].find((type) => value instanceof type)?.name ?? "Unknown";
}

export const isPlainObject = (value) => getType(value) === "Object";

export const isEmpty = (value) => (value?.size ?? Object.keys(value ?? {}).length) === 0;

export const duplicate = (value) => JSON.parse(JSON.stringify(value));

export function deepClone(value) {
  if (Array.isArray(value)) return value.map(deepClone);
  if (!isPlainObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, deepClone(inner)]));
}

/** Foundry promises to pass only through objects and arrays, so this stops at a class. */
export function getProperty(object, path) {
  if (!path || !object) return undefined;
  if (path in object) return object[path];
  return path.split(".").reduce((value, key) => (typeof value === "object" ? value?.[key] : undefined), object);
}

export const hasProperty = (object, path) => getProperty(object, path) !== undefined;

export function setProperty(object, path, value) {
  const keys = path.split(".");
  const last = keys.pop();
  let parent = object;
  for (const key of keys) {
    parent[key] ??= {};
    parent = parent[key];
  }
  const isChanged = parent[last] !== value;
  parent[last] = value;
  return isChanged;
}

export function deleteProperty(object, path) {
  const keys = path.split(".");
  const last = keys.pop();
  const parent = keys.length > 0 ? getProperty(object, keys.join(".")) : object;
  return Boolean(parent) && delete parent[last];
}

export function expandObject(object) {
  const expanded = {};
  for (const [path, value] of Object.entries(object)) {
    setProperty(expanded, path, isPlainObject(value) ? expandObject(value) : value);
  }
  return expanded;
}

export function flattenObject(object) {
  const entries = Object.entries(object).flatMap(([key, value]) => {
    if (!isPlainObject(value) || isEmpty(value)) return [[key, value]];
    return Object.entries(flattenObject(value)).map(([path, inner]) => [`${key}.${path}`, inner]);
  });
  return Object.fromEntries(entries);
}

export const isSubclass = (type, parent) => type === parent || Object.prototype.isPrototypeOf.call(parent, type);

export function mergeObject(original, other = {}, { inplace = true, overwrite = true, insertKeys = true } = {}) {
  const target = inplace ? original : deepClone(original);
  const changes = isPlainObject(other) ? expandObject(other) : (other ?? {});
  for (const [key, value] of Object.entries(changes)) {
    const isNested = isPlainObject(value) && ["Object", "Unknown"].includes(getType(target[key]));
    if (isNested) mergeObject(target[key], value, { overwrite, insertKeys });
    else if (key in target ? overwrite : insertKeys) target[key] = value;
  }
  return target;
}

/** The part of `other` that would change `original`. */
export function diffObject(original, other) {
  const difference = {};
  for (const [key, value] of Object.entries(other)) {
    if (value?.__delete) {
      if (key in original) difference[key] = value;
    } else if (isPlainObject(value) && isPlainObject(original[key])) {
      const inner = diffObject(original[key], value);
      if (!isEmpty(inner)) difference[key] = inner;
    } else if (JSON.stringify(value) !== JSON.stringify(original[key])) {
      difference[key] = value;
    }
  }
  return difference;
}

export function isNewerVersion(version, other, { majorOnly = false } = {}) {
  const partsOf = (text) => String(text).split(".", majorOnly ? 1 : undefined);
  const parts = partsOf(version).map(Number);
  const otherParts = partsOf(other).map(Number);
  const first = parts.findIndex((part, index) => part !== otherParts[index]);
  return first >= 0 && (otherParts[first] === undefined || parts[first] > otherParts[first]);
}

export function parseUuid(uuid) {
  if (!uuid) return null;
  const parts = uuid.split(".");
  return { uuid, type: parts.at(-2), id: parts.at(-1), primaryId: parts[1], embedded: parts.slice(2) };
}

export function debounce(run, milliseconds) {
  let timer;
  return function (...args) {
    clearTimeout(timer);
    timer = setTimeout(() => run.apply(this, args), milliseconds);
  };
}

export function logCompatibilityWarning() {}
