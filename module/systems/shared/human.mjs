/** The hit locations of someone whose sheet lists none. */

/** @import { SheetLocation } from "../../wasm/rules.mjs" */

import { catalog } from "../../core/catalog.mjs";

/** @returns {SheetLocation[]} */
export function humanLocations() {
  return catalog().humanLocations.map((location) => ({ ...location, dr: 0, drByType: [] }));
}
