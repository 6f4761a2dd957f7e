/** The one list of features, which shared code asks in place of naming any of them. */

/** @import { Feature } from "../types.js" */

/** @type {readonly Feature[]} */
let list = [];

/** @param {readonly Feature[]} all */
export function useFeatures(all) {
  list = all;
}

/** @returns {readonly Feature[]} */
export function features() {
  return list;
}
