/** The rules, which load beside Foundry's start-up and never hold it back. */

/** @import { Engine } from "../rules.mjs" */

import { ID } from "./id.mjs";
import { t } from "./language.mjs";

/**
 * Every call of the wasm. It is unset until `isLoaded()`.
 * @type {Engine["all"]}
 */
export let rules;

/**
 * The calls that macros and other modules may rely on.
 * @type {Engine["released"] | undefined}
 */
export let releasedRules;

/** @type {(isReady: boolean) => void} */
let announce;

/**
 * Whether the engine loaded, once that is known and the game is ready. It never rejects.
 * @type {Promise<boolean>}
 */
export const engineReady = new Promise((resolve) => {
  announce = resolve;
});

/** @returns {boolean} */
export function isLoaded() {
  return rules !== undefined;
}

/**
 * @param {Promise<Engine>} loading
 * @param {Promise<unknown>} gameReady
 */
export async function startEngine(loading, gameReady) {
  try {
    const [engine] = await Promise.all([loading, gameReady]);
    rules = engine.all;
    releasedRules = engine.released;
  } catch (error) {
    console.error(`${ID} | The rules failed to load.`, error);
    await gameReady;
    if (game.user.isGM) ui.notifications.error(t("notice.loadFailed"), { permanent: true });
  }
  announce(isLoaded());
}
