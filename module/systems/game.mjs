/** Which game's rules a world uses. */

import { worldSettings } from "../core/settings.mjs";

export const GURPS_SYSTEM = "gurps";
export const HERO_SYSTEM = "hero6efoundryvttv2";

/** @returns {boolean}  Whether the game system is one that we have no adapter for. */
export const isOtherSystem = () => ![GURPS_SYSTEM, HERO_SYSTEM].includes(game.system.id);

/** @param {{ruleset: string}} [settings] @returns {boolean}  In any other system, the GM chooses. */
export function isHero(settings = worldSettings()) {
  return isOtherSystem() ? settings.ruleset === "hero" : game.system.id === HERO_SYSTEM;
}

/** @returns {boolean}  Whether ARETE replaces the rolls to attack and defend. */
export const isArete = () => worldSettings().arete.enabled && !isHero();
