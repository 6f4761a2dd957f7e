/** Other modules that change what Foundry's own data means. */

/** @import { LongBody } from "../wasm/rules.mjs" */

const GRIDLESS = "gurps-gridless";
const COMBAT_DETAILS = "monks-combat-details";

/**
 * @param {string} module
 * @param {string} key
 * @returns {Foreign}  Undefined unless that module is active. Reading a setting that is not registered throws.
 */
const settingOf = (module, key) =>
  game.settings.settings.has(`${module}.${key}`) ? game.settings.get(module, key) : undefined;

/**
 * With its GURPS movement on, gurps-gridless puts a token on its creature's head, and keeps the body's size in flags.
 * @param {TokenDocument} token
 * @returns {Pick<LongBody, "width" | "length" | "ahead" | "aside"> | null}  Null if the token itself is the whole body.
 */
export function longBodyOf({ flags }) {
  const { tokenWidth: width, tokenLength: length, tokenOffsetY: ahead, tokenOffsetX: aside } = flags[GRIDLESS] ?? {};
  const isLarge = width > 0 && length > 0 && Math.max(width, length) > 1;
  return isLarge && settingOf(GRIDLESS, "GURPSMovementEnabled") ? { width, length, ahead, aside } : null;
}

/** @returns {boolean}  Monk's Combat Details gives the status `dead` to whoever is marked as defeated. */
export const isDefeatedDead = () => (settingOf(COMBAT_DETAILS, "auto-defeated") ?? "none") !== "none";
