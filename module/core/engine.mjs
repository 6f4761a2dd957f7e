/** The rules and templates, which load beside Foundry's start-up and never hold it back. */

import { loadTemplates } from "../ui/templates.mjs";
import { ID } from "./id.mjs";
import { t } from "./language.mjs";

/** @type {import("../rules.mjs").Rules} Unset until `isLoaded()`. */
export let rules;

let loaded = false;

/** @param {string} name @returns {Promise<void>} */
const hook = (name) => new Promise((resolve) => Hooks.once(name, () => resolve()));

const gameReady = hook("ready");

// The import is dynamic because a failed static one would stop the whole module, message and all.
const wasm = import("../rules.mjs").then((module) => module.loadRules());

/** Whether the engine loaded, once that is known and the game is ready. It never rejects. */
export const engineReady = Promise.all([wasm, hook("setup").then(loadTemplates), gameReady]).then(
  ([calls]) => {
    rules = calls;
    loaded = true;
    return true;
  },
  async (error) => {
    console.error(`${ID} | The rules failed to load.`, error);
    await gameReady;
    if (game.user.isGM) ui.notifications.error(t("notice.loadFailed"), { permanent: true });
    return false;
  },
);

/** @returns {boolean} */
export function isLoaded() {
  return loaded;
}
