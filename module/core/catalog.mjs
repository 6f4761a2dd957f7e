/** The choices and the fixed figures that the rules know. Nothing here works until the rules have loaded. */

/** @import { Catalog, Choices, HeroTables } from "../wasm/rules.mjs" */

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

/** @type {HeroTables | undefined} */
let tables;

/** @returns {Readonly<HeroTables>} */
export function heroTables() {
  tables ??= rules.heroTables({});
  return tables;
}
