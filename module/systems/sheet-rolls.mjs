/** Lets a feature take part in the rolls that users start from the game system's own sheet. */

/** @import { DialogHit, RollPlan, SheetRoll } from "./types.js" */

/** @type {((roll: SheetRoll) => RollPlan | null)[]} */
const planners = [];

/**
 * @param {(roll: SheetRoll) => RollPlan | null} planner  The first to give a plan has the roll.
 * @param {{first?: boolean}} [options]
 */
export function addSheetRollPlanner(planner, { first = false } = {}) {
  planners[first ? "unshift" : "push"](planner);
}

/** @param {SheetRoll} roll @returns {RollPlan | null} */
export function planSheetRoll(roll) {
  for (const planner of planners) {
    const plan = planner(roll);
    if (plan) return plan;
  }
  return null;
}

/**
 * Damage that the game system has rolled without us.
 * @typedef {Omit<import("./types.js").DamageRoll, "dice"> & {dice: string, hits: number[]}} SheetDamage
 */

/** @typedef {(by: TokenDocument | null, damage: SheetDamage, target: TokenDocument | null, id?: string) => import("../ui/cards/card.mjs").Card} DamageReader */

/** Makes the card for such damage. With an id, it is for a message that is already posted. @type {{read: DamageReader | null}} */
export const sheetDamage = { read: null };

/**
 * Turns the hits in the game system's own damage dialog into wounds.
 * @type {{
 *   preview?: (token: TokenDocument, hits: DialogHit[]) => string[],
 *   apply?: (token: TokenDocument, damage: string, hits: DialogHit[], isQuiet: boolean) => Promise<void>,
 *   situation?: (token: TokenDocument, damage: string) => import("./types.js").HitSituation | null,
 * }}
 */
export const dialogWounds = {};
