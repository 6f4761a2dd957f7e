/** Throws that need no window: the one that the bands show, and one that a macro makes. */

/** @import { Subject } from "../bands/follow.mjs" */

import { rules } from "../../core/engine.mjs";
import { Problem } from "../../core/problems.mjs";
import { adapter } from "../../systems/hosts.mjs";
import { assess, throwOf } from "./assess.mjs";
import { plainChoices, rememberedChoices } from "./choices.mjs";
import { loadoutOf, usualMissile } from "./loadout.mjs";
import { performThrow } from "./perform.mjs";

/**
 * @param {TokenDocument} token
 * @returns {Subject | null}  A plain throw of its usual missile.
 */
export function usualBands(token) {
  const loadout = token.actor && adapter().supports(token.actor) ? loadoutOf(token) : null;
  const missile = loadout && usualMissile(loadout);
  if (!loadout || !missile) return null;
  const plain = throwOf(loadout, missile, {
    ...plainChoices(missile),
    weight: rememberedChoices(loadout, missile.key).weight,
  });
  const further = rules.planThrow({ ...plain, maneuver: "allOutStrong" }).standing;
  return { token, reach: rules.planThrow(plain).standing, further, forwardYards: null };
}

/**
 * Throws at the user's target, without the Throw window.
 * @param {TokenDocument} token
 * @param {{weapon?: string, maneuver?: string, extraEffortPercent?: number, location?: string}} options
 * @returns {Promise<boolean>}  Whether anything was thrown.
 */
export async function throwWith(token, { weapon, maneuver = "attack", extraEffortPercent, location }) {
  const loadout = loadoutOf(token);
  const missile = weapon ? loadout.missiles.find(({ name }) => name === weapon) : usualMissile(loadout);
  if (!missile) throw new Problem(weapon ? "unknownMissile" : "nothingToThrow", { name: token.name, missile: weapon });
  const choices = { ...plainChoices(missile), effort: extraEffortPercent ?? null, location: location ?? null };
  return (await performThrow(assess(token, loadout, missile, choices), choices, maneuver)) !== null;
}
