/** Wrapping a host's function, through libWrapper where it is running. */

import { ID } from "../core/id.mjs";
import { globalAt } from "./look-up.mjs";

/**
 * libWrapper warns the GM whenever a wrapper answers a call itself, as ours does for a dialog that need not open.
 * @param {string} target
 */
function excuseAnswers(target) {
  Hooks.on("libWrapper.ConflictDetected", (id, _other, _name, names) => id !== ID || !names.includes(target));
}

/**
 * @param {string} path  From the global object, such as `CONFIG.Actor.documentClass.prototype.update`.
 * @param {(this: Foreign, original: (...args: Foreign[]) => Foreign, ...args: Foreign[]) => unknown} wrapper
 * @param {object} [options]
 * @param {boolean} [options.keepsKind]  Whether the host asks if the function is async. Only a proxy answers as it did.
 * @param {boolean} [options.replaces]  Whether it may do the function's work in its own way, which another module would miss.
 * @returns {boolean}  False if there is no such function.
 */
export function wrap(path, wrapper, { keepsKind = false, replaces = false } = {}) {
  const dot = path.lastIndexOf(".");
  const owner = globalAt(path.slice(0, dot));
  const name = path.slice(dot + 1);
  const original = owner?.[name];
  if (typeof original !== "function") return false;
  // What libWrapper holds for another module is async no longer, and it warns of any assignment there.
  const needsProxy = keepsKind && original.constructor.name === "AsyncFunction";
  if (game.modules.get("lib-wrapper")?.active && globalAt("libWrapper") && !needsProxy) {
    const target = `${path.slice(0, dot)}["${name}"]`;
    libWrapper.register(ID, target, wrapper, "MIXED");
    if (!replaces) excuseAnswers(target);
  } else {
    owner[name] = new Proxy(original, { apply: (_, self, args) => wrapper.call(self, original.bind(self), ...args) });
  }
  return true;
}
