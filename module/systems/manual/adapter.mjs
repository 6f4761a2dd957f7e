/** Any game system that we have no adapter for. Figures come from our form, and rolls use Foundry's dice. */

/** @import { Posture } from "../../wasm/rules.mjs" */
/** @import { Adapter } from "../types.js" */

import { catalog } from "../../core/catalog.mjs";
import { ID } from "../../core/id.mjs";
import { flagUpdate } from "../../core/storage.mjs";
import { humanLocations } from "../shared/human.mjs";
import { ownSheet } from "../shared/own-sheet.mjs";
import { hindrancesOf, STATUS_IDS } from "./statuses.mjs";

/**
 * @param {Actor} actor
 * @returns {{hp: number, fp: number}}  Full, until something is typed or spent.
 */
function poolsOf(actor) {
  const { hp, maxHp, fp, maxFp } = ownSheet(actor).figures;
  const { averageHuman } = catalog();
  return { hp: hp ?? maxHp ?? averageHuman.hp, fp: fp ?? maxFp ?? averageHuman.fp };
}

/**
 * @param {Set<string>} statuses
 * @returns {Posture}
 */
function postureFrom(statuses) {
  if (statuses.has("prone")) return "prone";
  return statuses.has(String(STATUS_IDS.kneeling)) ? "low" : "standing";
}

/** @type {Adapter} */
export const manual = {
  hasSheet: false,
  supports: () => true,
  stateOf: ({ statuses }) => ({
    posture: postureFrom(statuses),
    isStunned: statuses.has("stun"),
    isAirborne: statuses.has("fly"),
  }),
  read: (actor) => ({
    ...catalog().averageHuman,
    ...poolsOf(actor),
    age: null,
    thrust: "",
    swing: "",
    lift: "",
    weight: null,
    bodyPlan: "humanoid",
    reeling: false,
    tired: false,
    hostDodge: null,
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
  conditions: hindrancesOf,
  hostModifiers: hindrancesOf,
  tracksConditions: false,
  addsConditions: () => false,
  pool: (actor, name) => ({
    value: poolsOf(actor)[name],
    most: ownSheet(actor).figures[name === "hp" ? "maxHp" : "maxFp"] ?? catalog().averageHuman[name],
    paths: [`flags.${ID}.sheet.figures.${name}`],
    update: (value) => flagUpdate(actor, "sheet", { [`figures.${name}`]: value }),
  }),
  statusIds: STATUS_IDS,
  damageRules: () => ({ isForGmAlone: false, hasLocations: true, hasDivisors: true, hasBluntTrauma: true }),
  tracker: { read: () => null, agrees: () => true, update: () => ({}) },
  applyInHost: async () => false,
  count: () => null,
  mirrorCount: async () => {},
  addRow: async () => {},
  removeEmptyRow: async () => {},
};
