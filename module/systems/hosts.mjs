/** The one list of game systems. Only this folder names any of them. */

/** @import { Adapter, HeroAdapter, Host } from "./types.js" */

import { worldSettings } from "../core/settings.mjs";
import { ggaHost } from "./gga/_module.mjs";
import { heroHost } from "./hero/_module.mjs";
import { manualHost } from "./manual/_module.mjs";

/** @type {Host[]} */
const HOSTS = [ggaHost, heroHost];

/** In a Hero world no actor has a GURPS sheet, so nothing of GURPS shows. */
const NO_GURPS = { ...manualHost.gurps, supports: () => false, read: () => null };

/** @returns {Host}  The world's game system, or the manual one where we have no adapter for it. */
export function host() {
  return HOSTS.find(({ id }) => id === game.system.id) ?? manualHost;
}

/** @returns {boolean}  Whether the GM chooses between GURPS and Hero. */
export function playsBothGames() {
  return host().gurps !== null && host().hero !== null;
}

/**
 * @param {{ruleset: string}} [settings]
 * @returns {boolean}
 */
export function isHero(settings = worldSettings()) {
  return playsBothGames() ? settings.ruleset === "hero" : host().hero !== null;
}

/** @returns {Adapter} */
export function adapter() {
  const { gurps } = host();
  return gurps && !isHero() ? gurps : NO_GURPS;
}

/** @returns {HeroAdapter} */
export function heroAdapter() {
  return host().hero ?? manualHost.hero;
}

/** @returns {boolean}  Whether ARETE replaces the rolls to attack and defend. */
export const isArete = () => worldSettings().arete.enabled && !isHero();
