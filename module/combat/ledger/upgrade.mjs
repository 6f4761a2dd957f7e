/**
 * Reads the entries of format 1 as those of format 2. They are never rewritten, so no write can be lost on the way.
 *
 * In format 1 an entry was counted and shown as it was made. It listed a status under `statuses` if that was off
 * before, and under `shared` if it was on.
 */

/** @import { Found } from "../../wasm/rules.mjs" */
/** @import { Entry } from "./entries.mjs" */

/** @typedef {Entry & {shared?: string[]}} OldEntry */

/**
 * @param {unknown} list
 * @returns {string[]}
 */
const textsIn = (list) => (Array.isArray(list) ? list.filter((text) => typeof text === "string") : []);

/**
 * @param {OldEntry} entry
 * @param {Set<string>} earlier  The statuses that earlier entries set.
 * @returns {Entry}
 */
function upgrade(entry, earlier) {
  const fresh = textsIn(entry.statuses);
  const shared = textsIn(entry.shared);
  const cleared = textsIn(entry.cleared);
  const after = entry.at - 0.5;
  /** @type {Found[]} */
  const found = [];
  // What displaced a milder shock carries that shock's spell on.
  if (cleared.length === 0 || !entry.turn) found.push(...fresh.map((status) => ({ status, after, was: null })));
  for (const status of [...shared, ...cleared]) {
    if (!earlier.has(status)) found.push({ status, after, was: status });
  }
  const wasUndoneThen = entry.undone && !entry.keeper;
  const statuses = [...fresh, ...shared];
  return { ...entry, statuses, cleared, found, shown: entry.shown ?? (wasUndoneThen ? "undone" : "done") };
}

/**
 * @param {Entry[]} entries  Oldest first.
 * @returns {Entry[]}
 */
export function upgraded(entries) {
  /** @type {Set<string>} */
  const earlier = new Set();
  return entries.map((entry) => {
    const current = Array.isArray(entry.found) ? entry : upgrade(entry, earlier);
    for (const status of textsIn(current.statuses)) earlier.add(status);
    return current;
  });
}
