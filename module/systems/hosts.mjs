/** The one list of game systems. Only this folder names any of them. */

/** @import { Card } from "../ui/cards/card.mjs" */
/** @import { Poster } from "../ui/cards/post.mjs" */
/** @import { Modifier, RollTarget } from "../wasm/rules.mjs" */
/** @import { Adapter, Check, HeroAdapter, Host, RollPlan } from "./types.js" */

import { rules } from "../core/engine.mjs";
import { worldSettings } from "../core/settings.mjs";
import { ggaHost } from "./gga/_module.mjs";
import { heroHost } from "./hero/_module.mjs";
import { manualHost } from "./manual/_module.mjs";
import { rollWithDice } from "./shared/dice.mjs";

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

/**
 * @param {TokenDocument} token
 * @param {Check} check
 * @param {Modifier[]} [ours]
 * @returns {RollTarget}  What a roll through the host would be against now, for the button that makes it.
 */
export function foreseeRoll(token, check, ours = []) {
  return rules.rollTarget({ level: check.level, modifiers: [...ours, ...adapter().hostModifiers(token, check, {})] });
}

/**
 * Rolls past the host's dialogs, with the modifiers that the host would add.
 * @template Data
 * @param {TokenDocument} token
 * @param {Check} check
 * @param {RollPlan<Data>} plan
 * @param {Poster} [post]
 * @returns {Promise<Card<Data> | null>}
 */
export async function rollDirectly(token, check, plan, post) {
  const card = await rollWithDice(adapter().conditions(token, check, plan.replaces?.() ?? {}), check, plan, post);
  await adapter().countRoll(token, check);
  return card;
}
