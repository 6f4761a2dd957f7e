/** How far apart two tokens stand. */

/** @import { Gap } from "../wasm/rules.mjs" */

import { rules } from "../core/engine.mjs";
import { footprintOf, gridOf } from "./scene.mjs";

/**
 * @param {TokenDocument} token
 * @param {TokenDocument} other
 * @returns {Gap}
 */
export function gapBetween(token, other) {
  const measured = rules.measure({ grid: gridOf(token.parent), from: footprintOf(token), to: footprintOf(other) });
  return { yards: measured.reachYards, isBeside: measured.isBeside };
}
