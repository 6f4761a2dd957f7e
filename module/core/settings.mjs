/** The world's rules and each user's display: their defaults, and reading and saving them. */

/** @import { Nested } from "./switch-types.js" */

import { ID } from "./id.mjs";
import { t } from "./language.mjs";
import { BLANK_SPORT, BLANK_TECHNIQUE } from "./sports.mjs";
import { assertWritable, opened, VERSION, withDefaults } from "./storage.mjs";
import { nestedByPath, SWITCH_ROWS } from "./switches.mjs";

/** @typedef {Nested<typeof import("./switches.mjs").SWITCHES>} WorldSettings */

export const WORLD_DEFAULTS = /** @type {WorldSettings} */ (nestedByPath(SWITCH_ROWS, (row) => row.default));

/** The colours are Okabe and Ito's, which stay apart under each kind of colour blindness. */
export const DISPLAY_DEFAULTS = {
  bands: true,
  combatOnly: false,
  shots: false,
  labels: true,
  woundChance: true,
  foldCards: true,
  prompt: true,
  animate: true,
  hurtMarks: true,
  followTurn: false,
  lineWidth: 2,
  fillPercent: 0,
  colors: { penalty: "#ffffff", halfDamage: "#f0e442", max: "#e69f00", further: "#56b4e9" },
};

/** @typedef {typeof DISPLAY_DEFAULTS} DisplaySettings */

/**
 * @param {WorldSettings} values
 * @returns {WorldSettings}  With a default in place of each blank, and nothing else.
 */
export function completedRules(values) {
  return {
    ...withDefaults(WORLD_DEFAULTS, values),
    sports: values.sports.map((sport) => withDefaults(BLANK_SPORT, sport)),
    techniques: values.techniques.map((technique) => withDefaults(BLANK_TECHNIQUE, technique)),
  };
}

/**
 * The settings are kept once read, because every frame of a drag asks for them.
 * @type {{rules?: WorldSettings, display?: DisplaySettings}}
 */
const cache = {};

/** @returns {Readonly<WorldSettings>} */
export function worldSettings() {
  cache.rules ??= withDefaults(WORLD_DEFAULTS, storedSettings("rules", game.user.isGM));
  return cache.rules;
}

/** @returns {Readonly<DisplaySettings>} */
export function displaySettings() {
  cache.display ??= withDefaults(DISPLAY_DEFAULTS, storedSettings("display", true));
  return cache.display;
}

/**
 * @param {"rules" | "display"} key
 * @param {boolean} tell  Whether this user should hear that they cannot be read.
 * @returns {unknown}
 */
function storedSettings(key, tell) {
  return opened(game.settings.get(ID, key), t("settings.stored"), tell);
}

/**
 * @param {"rules" | "display"} key
 * @param {WorldSettings | DisplaySettings} values
 */
export async function saveSettings(key, values) {
  assertWritable(game.settings.get(ID, key), t("settings.stored"));
  await game.settings.set(ID, key, { ...values, version: VERSION });
}

/**
 * @param {"rules" | "display"} key
 * @param {"world" | "user"} scope
 */
function registerSetting(key, scope) {
  const onChange = () => {
    delete cache[key];
    Hooks.callAll(`${ID}.settingsChanged`, key);
  };
  game.settings.register(ID, key, { scope, config: false, type: Object, default: { version: VERSION }, onChange });
}

export function registerSettings() {
  registerSetting("rules", "world");
  registerSetting("display", "user");
}
