/** Foundry's rules for an update, shared by the stand-in's server and clients. */

/** What `_del` becomes on the wire. */
export const DELETE = Object.freeze({ __delete: true });

/** What an object becomes on the wire if it is to replace the stored one whole. */
export const replacement = (value) => ({ __replace: value });

const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** Foundry promises this for objects and arrays only, so a path through a class or a function finds nothing. */
export function getProperty(object, path) {
  return path.split(".").reduce((value, key) => (typeof value === "object" ? value?.[key] : undefined), object);
}

export function setProperty(object, path, value) {
  const keys = path.split(".");
  const parent = keys.slice(0, -1).reduce((inner, key) => {
    inner[key] ??= {};
    return inner[key];
  }, object);
  parent[keys.at(-1)] = value;
  return true;
}

/** Dots in keys nest, at every depth. */
export function expand(changes) {
  const expanded = {};
  for (const [path, value] of Object.entries(changes)) {
    const nested = {};
    setProperty(nested, path, isObject(value) && !value.__delete ? expand(value) : value);
    merge(expanded, nested, { keepDeletions: true });
  }
  return expanded;
}

/** Objects merge, so a key left out stays. Arrays are replaced whole. */
export function merge(target, changes, { keepDeletions = false } = {}) {
  for (const [key, value] of Object.entries(changes)) {
    if (key === "__proto__") continue;
    if (!keepDeletions && (key.startsWith("-=") || value?.__delete)) delete target[key.replace(/^-=/, "")];
    else if (!keepDeletions && value?.__replace) target[key] = structuredClone(value.__replace);
    else if (isObject(value) && !value.__delete) {
      target[key] = merge(isObject(target[key]) ? target[key] : {}, value, { keepDeletions });
    } else {
      target[key] = typeof value === "object" ? structuredClone(value) : value;
    }
  }
  return target;
}

export function randomID() {
  const letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
  return Array.from({ length: 16 }, () => letters[Math.floor(Math.random() * letters.length)]).join("");
}

export const LEVELS = { NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 };

export function levelOf(actorSource, user) {
  return user.isGM ? LEVELS.OWNER : (actorSource?.ownership?.[user._id] ?? actorSource?.ownership?.default ?? 0);
}
