/** Each Foundry's ways to delete or replace a key in an update. */

import { DELETE } from "../../../changes.mjs";
import { expandObject, isPlainObject } from "../utils.mjs";
import { toPlain } from "./plain.mjs";

export const ForcedDeletion = { create: () => DELETE };

export class ForcedReplacement {
  static create(value) {
    return new ForcedReplacement(value);
  }

  constructor(value) {
    this.value = value;
  }
}

/** The stand-in's server only merges and deletes, so a replacement deletes each key that it leaves out. */
function replacing(value, stored) {
  if (!isPlainObject(value) || !isPlainObject(stored)) return value;
  const changes = {};
  for (const key of Object.keys(stored)) changes[key] = DELETE;
  for (const [key, inner] of Object.entries(value)) changes[key] = replacing(inner, stored[key]);
  return changes;
}

function resolve(changes, stored) {
  const resolved = {};
  for (const [written, value] of Object.entries(changes)) {
    const key = written.replace(/^(-=|==)/, "");
    if (written.startsWith("-=")) resolved[key] = DELETE;
    else if (value instanceof ForcedReplacement) resolved[key] = replacing(toPlain(value.value), stored?.[key]);
    else if (written.startsWith("==") || resolved[key] === DELETE) resolved[key] = replacing(value, stored?.[key]);
    else if (isPlainObject(value) && !value.__delete) resolved[key] = resolve(value, stored?.[key]);
    else resolved[key] = value;
  }
  return resolved;
}

/** Turns an update of `stored`, as a system writes it, into nested data with the stand-in's own deletions. */
export function resolveOperators(changes, stored) {
  return resolve(expandObject(toPlain({ ...changes })), stored);
}
