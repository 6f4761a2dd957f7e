/** Parts of Foundry that a system extends or registers, and that the stand-in never runs. */

import { isPlainObject } from "./utils.mjs";

export function doNothing() {}

export function stubClass() {
  return class {
    static PARTS = {};
    static EDIT_PARTS = {};
    static VIEW_PARTS = {};

    static get defaultOptions() {
      return {};
    }

    constructor(data) {
      if (isPlainObject(data)) Object.assign(this, data);
    }
  };
}

/** Every member of this, at any depth, is a stub class. */
export function stubNamespace() {
  const root = stubClass();
  for (const name of ["PARTS", "EDIT_PARTS", "VIEW_PARTS"]) delete root[name];
  return new Proxy(root, {
    get(target, key) {
      if (typeof key === "string" && key !== "then" && !(key in target)) target[key] = stubNamespace();
      return target[key];
    },
  });
}
