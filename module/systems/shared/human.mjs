/** The hit locations of someone whose sheet lists none. */

/** @import { SheetLocation } from "../../wasm/rules.mjs" */

/**
 * A human's parts, with their penalties and random rolls (B552). The names are ids, which `locationName` translates.
 * @type {[string, number, string][]}
 */
const BODY = [
  ["Eye", -9, ""],
  ["Skull", -7, "3-4"],
  ["Face", -5, "5"],
  ["Right Leg", -2, "6-7"],
  ["Right Arm", -2, "8"],
  ["Torso", 0, "9-10"],
  ["Groin", -3, "11"],
  ["Left Arm", -2, "12"],
  ["Left Leg", -2, "13-14"],
  ["Hand", -4, "15"],
  ["Foot", -4, "16"],
  ["Neck", -5, "17-18"],
  ["Vitals", -3, ""],
];

/** @returns {SheetLocation[]} */
export function humanLocations() {
  return BODY.map(([name, penalty, roll]) => ({ name, penalty, roll, dr: 0, drByType: [] }));
}
