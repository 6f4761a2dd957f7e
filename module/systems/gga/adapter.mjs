/** What the GURPS rules need of GGA. */

/** @import { Maneuver, Posture, RangeTable } from "../../wasm/rules.mjs" */
/** @import { Adapter } from "../types.js" */

import { addsTaggedModifiers } from "./conditions.mjs";
import { countRoll } from "./counts.mjs";
import { rollDamageThroughGga } from "./damage.mjs";
import { openDamageDialog } from "./damage-dialog.mjs";
import { automaticModifiers, bucketModifiers, rollThroughGga } from "./rolls.mjs";
import { damageRules, ggaSetting } from "./settings.mjs";
import { isCharacter, readSheet } from "./sheet.mjs";
import { countOf, mirrorCount, poolOf } from "./totals.mjs";
import { tracker } from "./tracker.mjs";

/**
 * GGA has no Committed or Defensive Attack, so the ledger keeps those.
 * @type {Record<Maneuver, string>}
 */
const MANEUVERS = {
  attack: "attack",
  allOutStrong: "aoa_strong",
  allOutDetermined: "aoa_ranged",
  committedStrong: "attack",
  committedDetermined: "attack",
  defensive: "attack",
  moveAndAttack: "move_and_attack",
};

/** GGA has no status for being unconscious; asleep is the nearest. */
const STATUS_IDS = {
  shock1: "shock1",
  shock2: "shock2",
  shock3: "shock3",
  shock4: "shock4",
  stunned: "stun",
  mentallyStunned: "mentalstun",
  kneeling: "kneel",
  prone: "prone",
  unconscious: "sleeping",
  reeling: "reeling",
  crippled: "disabled",
  dead: "dead",
  bleeding: "bleed",
  agony: "agony",
  pain1: "mild_pain",
  pain2: "moderate_pain",
  pain3: "moderate_pain2",
  pain4: "severe_pain",
  pain6: "terrible_pain",
};

/** @type {Record<string, RangeTable | undefined>} */
const RANGE_TABLES = { Simplified: "simplified", TenPenalties: "tenPenalties" };

/**
 * @param {Set<string>} statuses
 * @returns {Posture}
 */
function postureFrom(statuses) {
  if (statuses.has("prone") || statuses.has("crawl")) return "prone";
  return statuses.has("kneel") || statuses.has("sit") ? "low" : "standing";
}

/** @type {Adapter} */
export const gga = {
  hasSheet: true,
  supports: isCharacter,
  stateOf: ({ statuses }) => ({
    posture: postureFrom(statuses),
    isStunned: statuses.has("stun") || statuses.has("mentalstun"),
    isAirborne: statuses.has("fly"),
  }),
  read: readSheet,
  rangeTable: () => RANGE_TABLES[ggaSetting("rangeStrategy")] ?? "standard",
  roll: rollThroughGga,
  countRoll,
  statusIds: STATUS_IDS,
  tracker,
  applyInHost: openDamageDialog,
  rollDamage: rollDamageThroughGga,
  hostManeuver: ({ maneuver, isMelee }) =>
    isMelee && maneuver === "allOutDetermined" ? "aoa_determined" : MANEUVERS[maneuver],
  countsParries: () => addsTaggedModifiers() && Boolean(ggaSetting("add-cumulative-parry-penalties")),
  damageRules,
  pool: poolOf,
  count: countOf,
  mirrorCount,

  tracksConditions: true,

  conditions: automaticModifiers,

  hostModifiers: (token, check, replaced) => [
    ...automaticModifiers(token, check, replaced),
    ...bucketModifiers(replaced),
  ],

  stanceOf(token) {
    const id = gga.maneuverOf(token) ?? "";
    if (id === "aoa_strong") return "allOutStrong";
    if (/^(aoa_|allout_attack|allout_aim)/.test(id)) return "allOutDetermined";
    if (id.startsWith("committed_")) return "committedDetermined";
    return id === "move_and_attack" ? "moveAndAttack" : "attack";
  },

  maneuverOf(token) {
    const maneuver = token.actor?.system.conditions?.maneuver;
    return maneuver && maneuver !== "undefined" ? maneuver : null;
  },

  async setManeuver(token, maneuver) {
    // Setting one, even the same one, resets GGA's count of this turn's actions.
    if (maneuver === gga.maneuverOf(token)) return;
    // Removing a maneuver leaves its modifiers and its bar on defenses, which only setting another one clears.
    await token.object?.setManeuver(maneuver ?? MANEUVERS.attack);
    if (maneuver) return;
    // GGA's own `removeManeuver` does not wait for its write, so a second call would delete what is already gone.
    const effects = token.actor?.effects.contents.filter(({ statuses }) => statuses.has("maneuver")) ?? [];
    for (const effect of effects) await effect.delete();
  },
};
