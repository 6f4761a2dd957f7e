/** Blows in melee, from the Throw window or from the game system's own dialog. */

/** @import { Feature } from "../../combat/types.js" */

import { planSheetBlow } from "./sheet-roll.mjs";

export { armsOf, assessBlow, usualArm } from "./assess.mjs";
export { strike } from "./perform.mjs";
export { blowFields, blowText, blowView } from "./rows.mjs";

/** @type {Feature} */
export const melee = { planSheetRoll: planSheetBlow };
