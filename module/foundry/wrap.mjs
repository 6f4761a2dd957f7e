/** Wrapping a host's function, through libWrapper where it is active. */

import { ID } from "../core/id.mjs";
import { globalAt } from "./look-up.mjs";

/**
 * @param {string} path  From the global object, such as `CONFIG.Actor.documentClass.prototype.update`.
 * @param {(this: Foreign, original: (...args: Foreign[]) => Foreign, ...args: Foreign[]) => unknown} wrapper
 * @param {{keepsKind?: boolean}} [options]  Whether the host asks if the function is async. Only a proxy answers as it did.
 * @returns {boolean}  False if there is no such function.
 */
export function wrap(path, wrapper, { keepsKind = false } = {}) {
  const dot = path.lastIndexOf(".");
  const owner = globalAt(path.slice(0, dot));
  const name = path.slice(dot + 1);
  const original = owner?.[name];
  if (typeof original !== "function") return false;
  if (game.modules.get("lib-wrapper")?.active && !keepsKind) {
    libWrapper.register(ID, `${path.slice(0, dot)}["${name}"]`, wrapper, "MIXED");
  } else {
    owner[name] = new Proxy(original, { apply: (_, self, args) => wrapper.call(self, original.bind(self), ...args) });
  }
  return true;
}
