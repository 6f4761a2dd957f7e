/** Three starting points for a world's rules. */

/** @import { WorldSettings } from "../../core/settings.mjs" */
/** @import { Preset } from "../../core/switch-types.js" */

import { WORLD_DEFAULTS } from "../../core/settings.mjs";
import { withDefaults } from "../../core/storage.mjs";
import { nestedByPath, SWITCH_ROWS } from "../../core/switches.mjs";

/** @type {Preset[]} */
export const PRESETS = ["book", "core", "variants"];

/**
 * @param {Preset} preset
 * @param {WorldSettings} current
 * @returns {WorldSettings}  The preset's rules, with the current value of each switch that is no house rule.
 */
export function withPreset(preset, current) {
  const values = nestedByPath(SWITCH_ROWS, ({ path, presets }) =>
    presets === "kept" ? foundry.utils.getProperty(current, path) : presets?.[preset],
  );
  return withDefaults(WORLD_DEFAULTS, values);
}
