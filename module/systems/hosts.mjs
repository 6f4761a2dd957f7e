/** Picks the adapter for the world's game system. */

/** @import { Adapter, HeroAdapter } from "./types.js" */

import { GURPS_SYSTEM, HERO_SYSTEM, isHero } from "./game.mjs";
import { gga } from "./gga/adapter.mjs";
import { hero } from "./hero/adapter.mjs";
import { manual } from "./manual/adapter.mjs";
import { manualHero } from "./manual/hero.mjs";
import { rollWithDice } from "./shared/dice.mjs";

/** @returns {Adapter}  In a Hero world it supports no actor, so nothing of GURPS shows. */
export function adapter() {
  if (game.system.id === GURPS_SYSTEM) return gga;
  return isHero() ? { ...manual, supports: () => false, read: () => null } : manual;
}

/** @returns {HeroAdapter} */
export function heroAdapter() {
  return game.system.id === HERO_SYSTEM ? hero : manualHero;
}

/**
 * Rolls past the host's dialogs, with the modifiers that the host would add.
 * @param {TokenDocument} token
 * @param {import("./types.js").Check} check
 * @param {import("./types.js").RollPlan} plan
 * @param {import("../ui/cards/card.mjs").Poster} [post]
 * @returns {ReturnType<Adapter["roll"]>}
 */
export async function rollDirectly(token, check, plan, post) {
  const card = await rollWithDice(adapter().conditions(token, check, plan.replaces?.() ?? {}), check, plan, post);
  await adapter().countRoll(token, check);
  return card;
}
