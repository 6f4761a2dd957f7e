/** Any game system that we have no adapter for. Figures come from our form, and rolls use Foundry's dice. */

/** @import { Adapter } from "../types.js" */

import { ID } from "../../core/id.mjs";
import { flagUpdate } from "../../core/storage.mjs";
import { rollDamageDirectly, rollWithDice } from "../shared/dice.mjs";
import { humanLocations } from "../shared/human.mjs";
import { DEFAULT_FIGURES, ownSheet } from "../shared/own-sheet.mjs";

/**
 * @param {Actor} actor
 * @returns {{hp: number, fp: number}}  Full, until something is typed or spent.
 */
function poolsOf(actor) {
  const { hp, maxHp, fp, maxFp } = ownSheet(actor).figures;
  return { hp: hp ?? maxHp ?? DEFAULT_FIGURES.hp, fp: fp ?? maxFp ?? DEFAULT_FIGURES.fp };
}

/** @type {Adapter} */
export const manual = {
  hasSheet: false,
  supports: () => true,
  stateOf: ({ statuses }) => ({
    posture: statuses.has("prone") ? "prone" : "standing",
    isStunned: statuses.has("stun"),
    isAirborne: statuses.has("fly"),
  }),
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
  pool: (actor, name) => ({
    value: poolsOf(actor)[name],
    paths: [`flags.${ID}.sheet.figures.${name}`],
    update: (value) => flagUpdate(actor, "sheet", { [`figures.${name}`]: value }),
  }),
  // Foundry's own ids, which many game systems keep.
  statusIds: { stunned: "stun", prone: "prone", unconscious: "unconscious", dead: "dead", bleeding: "bleeding" },
  tracker: { read: () => ({ severity: -7, days: 0 }), agrees: () => true, update: () => ({}) },
  applyInHost: async () => false,
  count: () => null,
  mirrorCount: async () => {},
};
