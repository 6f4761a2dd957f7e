/** Any game system that we have no adapter for. Figures come from our form, and rolls use Foundry's dice. */

import { t } from "../../core/language.mjs";
import { flagUpdate } from "../../core/storage.mjs";
import { rollDamageDirectly, rollWithDice } from "../shared/dice.mjs";
import { DEFAULT_FIGURES, ownSheet } from "../shared/own-sheet.mjs";

/** @type {[string, number, string][]} A human's parts, with their penalties and random rolls (B552). */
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

/** @returns {import("../types.js").BodyLocation[]} */
export function humanLocations() {
  return BODY.map(([name, penalty, roll]) => ({
    name: t(`human.${name.replace(" ", "")}`),
    penalty,
    roll,
    dr: 0,
    drByType: [],
  }));
}

/** @param {Actor} actor @returns {{hp: number, fp: number}}  Full, until something is typed or spent. */
function poolsOf(actor) {
  const { hp, maxHp, fp, maxFp } = ownSheet(actor).figures;
  return { hp: hp ?? maxHp ?? DEFAULT_FIGURES.hp, fp: fp ?? maxFp ?? DEFAULT_FIGURES.fp };
}

/** @type {import("../types.js").Adapter} */
export const manual = {
  supports: () => true,
  read: (actor) => ({
    ...DEFAULT_FIGURES,
    ...poolsOf(actor),
    iq: 10,
    age: null,
    thrust: "",
    swing: "",
    lift: "",
    weight: null,
    bodyPlan: "humanoid",
    reeling: false,
    shield: 0,
    traits: [],
    skills: [],
    ranged: [],
    melee: [],
    items: [],
    locations: humanLocations(),
    unreadable: [],
  }),
  rangeTable: () => "standard",
  conditions: () => [],
  hostModifiers: () => [],
  tracksConditions: false,
  stanceOf: () => "attack",
  roll: (_, check, plan) => rollWithDice([], check, plan),
  countRoll: async () => {},
  rollDamage: rollDamageDirectly,
  maneuverOf: () => null,
  hostManeuver: () => null,
  setManeuver: async () => {},
  poolUpdate(actor, { fp, hp }) {
    const pools = poolsOf(actor);
    return flagUpdate(actor, "sheet", {
      ...(fp && { "figures.fp": pools.fp + fp }),
      ...(hp && { "figures.hp": pools.hp + hp }),
    });
  },
  // Foundry's own ids, which many game systems keep.
  statusIds: { stunned: "stun", prone: "prone", unconscious: "unconscious", dead: "dead", bleeding: "bleeding" },
  tracker: { read: () => ({ severity: -7, days: 0 }), update: () => ({}) },
  applyInHost: async () => false,
  addItems: async () => {},
};
