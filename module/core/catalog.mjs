/** The choices that the rules know, for forms to offer. Nothing here works until the rules have loaded. */

/** @import { Catalog, Choices } from "../wasm/rules.mjs" */

import { rules } from "./engine.mjs";

/** @type {Catalog | undefined} */
let known;

/** @returns {Readonly<Catalog>} */
export function catalog() {
  known ??= rules.catalog({});
  return known;
}

/** @returns {Readonly<Choices>} */
export function choiceLists() {
  return catalog().choices;
}
