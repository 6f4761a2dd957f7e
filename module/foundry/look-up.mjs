/** Finding a host's functions by name. */

/**
 * Foundry's own `getProperty` is promised for objects and arrays only, and these paths go through classes.
 * @param {string} path  From the global object, such as `CONFIG.Actor.documentClass.prototype`.
 * @returns {Foreign}  Undefined if there is nothing there.
 */
export function globalAt(path) {
  return path.split(".").reduce((/** @type {Foreign} */ owner, key) => owner?.[key], globalThis);
}
