/** The entry point. Everything registers at once, because Foundry awaits no hook. */

/** @import { Feature } from "./combat/types.js" */
/** @import { Engine } from "./rules.mjs" */

import { api } from "./api.mjs";
import { combat, exchangeForHost } from "./combat/_module.mjs";
import { useFeatures } from "./combat/table/features.mjs";
import { engineReady, startEngine } from "./core/engine.mjs";
import { ID } from "./core/id.mjs";
import { registerSettings } from "./core/settings.mjs";
import { nextHook } from "./core/waiting.mjs";
import { aftermath } from "./features/aftermath/_module.mjs";
import { arete } from "./features/arete/_module.mjs";
import { bands } from "./features/bands/_module.mjs";
import { dodging } from "./features/dodge/_module.mjs";
import { heroObjects, heroThrowing, knockbackForHost } from "./features/hero/_module.mjs";
import { prompting } from "./features/prompt/_module.mjs";
import { settings } from "./features/settings/_module.mjs";
import { spectacle } from "./features/spectacle/_module.mjs";
import { throwing } from "./features/throw/_module.mjs";
import { turns } from "./features/turn/_module.mjs";
import { wounds, woundsForHost } from "./features/wounds/_module.mjs";
import { host } from "./systems/hosts.mjs";
import { addHudButton } from "./ui/hud.mjs";
import { addSceneTool, followSceneTools } from "./ui/scene-tools.mjs";
import { loadTemplates } from "./ui/templates.mjs";

/**
 * Their buttons appear on a token's HUD in this order.
 * @type {Feature[]}
 */
const FEATURES = [
  combat,
  throwing,
  dodging,
  arete,
  wounds,
  turns,
  aftermath,
  heroThrowing,
  heroObjects,
  bands,
  spectacle,
  prompting,
  settings,
];

/** @returns {Promise<Engine>} */
async function load() {
  // The import is dynamic because a failed static one would stop the whole module, message and all.
  const wasm = import("./rules.mjs").then(({ loadEngine }) => loadEngine());
  const [engine] = await Promise.all([wasm, nextHook("setup").then(loadTemplates)]);
  return engine;
}

useFeatures(FEATURES);
startEngine(load(), nextHook("ready"));

Hooks.once("init", () => {
  Object.assign(game.modules.get(ID) ?? {}, { api });
  registerSettings();
  for (const { init, hudButtons = [], sceneTools = [] } of FEATURES) {
    init?.();
    for (const button of hudButtons) addHudButton(button);
    for (const tool of sceneTools) addSceneTool(tool);
  }
  followSceneTools();
});

Hooks.once("setup", () => {
  host().join?.({ exchange: exchangeForHost, wounds: woundsForHost, knockback: knockbackForHost });
});

engineReady.then((isReady) => isReady && Hooks.callAll(`${ID}.ready`, api));
