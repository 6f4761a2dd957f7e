/** Three starting points for a world's rules. */

/** @import { WorldSettings } from "../../core/settings.mjs" */

import { WORLD_DEFAULTS } from "../../core/settings.mjs";
import { withDefaults } from "../../core/storage.mjs";

/** Each is what differs from the install. None turns on ARETE, which replaces the other rules. */
const CHANGES = {
  book: {
    throwing: { allOutRange: false, runUp: false, committedDefensive: false },
    dodging: { extremityBonus: false },
    flights: { enabled: false },
    knockback: { asThrow: false },
  },
  core: {},
  variants: {
    throwing: { quickMods: true, skillDistance: "st" },
    missiles: { useUp: true, sportSkills: true },
    dodging: { halvePenalty: true, extremeExtremities: true, flinch: true, jump: "acrobatic", bobbing: "hard" },
    wounds: { enabled: true, pain: true, bleeding: true, fatigue: true, firstAid: true, medicalCare: true },
    hero: { halfDie: true },
  },
};

export const PRESETS = /** @type {(keyof typeof CHANGES)[]} */ (Object.keys(CHANGES));

/**
 * @param {keyof typeof CHANGES} preset
 * @param {WorldSettings} now
 * @returns {WorldSettings}  With what is no house rule kept.
 */
export function withPreset(preset, { ruleset, sports, strength, map }) {
  return withDefaults(WORLD_DEFAULTS, { ...CHANGES[preset], ruleset, sports, strength, map });
}
