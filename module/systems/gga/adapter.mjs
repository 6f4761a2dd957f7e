/** What the GURPS rules need of GGA. */

/** @import { Posture, RangeTable } from "../../wasm/rules.mjs" */
/** @import { Adapter } from "../types.js" */

import { addsTaggedModifiers } from "./conditions.mjs";
import { countRoll } from "./counts.mjs";
import { canRollDamage, damageBonus, rollDamageThroughGga } from "./damage.mjs";
import { openDamageDialog } from "./damage-dialog.mjs";
import { addRow, removeEmptyRow } from "./gear.mjs";
import { ggaManeuvers } from "./maneuvers.mjs";
import { automaticModifiers, bucketModifiers, canRoll, rollThroughGga } from "./rolls.mjs";
import { damageRules, ggaSetting } from "./settings.mjs";
import { isCharacter, readSheet } from "./sheet.mjs";
import { countOf, mirrorCount, poolOf } from "./totals.mjs";
import { tracker } from "./tracker.mjs";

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
  dice: {
    canRoll,
    roll: rollThroughGga,
    spendModifiers: () => void GURPS.ModifierBucket.applyMods(),
    count: countRoll,
    canRollDamage,
    rollDamage: rollDamageThroughGga,
    damageBonus,
  },
  maneuvers: ggaManeuvers,
  statusIds: STATUS_IDS,
  tracker,
  applyInHost: openDamageDialog,
  damageRules,
  pool: poolOf,
  count: countOf,
  mirrorCount,
  addRow,
  removeEmptyRow,

  tracksConditions: true,
  addsConditions: addsTaggedModifiers,

  conditions: automaticModifiers,

  hostModifiers: (token, check, replaced) => [
    ...automaticModifiers(token, check, replaced),
    ...bucketModifiers(replaced),
  ],
};
