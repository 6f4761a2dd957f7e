/** The one list of features, which shared code asks in place of naming any of them. */

/** @import { Feature, RuleSet } from "./types.js" */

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

/** @returns {RuleSet}  The variant that is switched on, or else the book's combat. */
export function ruleSet() {
  const sets = list.flatMap((feature) => feature.ruleSet ?? []);
  const chosen = sets.find(({ isOn }) => isOn?.()) ?? sets.find(({ isOn }) => !isOn);
  if (!chosen) throw new Error("No feature gives the book's combat.");
  return chosen;
}
