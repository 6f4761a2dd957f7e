/** Throws that need no window: the one that the bands show, and one that a macro makes. */

/** @import { Subject } from "../bands/follow.mjs" */
/** @import { Assessment } from "./assess.mjs" */
/** @import { Choices } from "./choices.mjs" */

import { isMarked } from "../../combat/actor/marks.mjs";
import { Problem } from "../../core/problems.mjs";
import { adapter } from "../../systems/hosts.mjs";
import { assess } from "./assess.mjs";
import { plainChoices, rememberedChoices } from "./choices.mjs";
import { loadoutOf, usualMissile } from "./loadout.mjs";
import { performThrow } from "./perform.mjs";

/**
 * @param {Assessment} assessment
 * @param {Choices} choices
 * @param {string} [maneuver]  By default a plain throw, with how much further an All-Out one goes.
 * @returns {Subject}
 */
export function bandsOf({ token, loadout, floor, options: { rows } }, choices, maneuver) {
  /** @param {string | undefined} name */
  const rowFor = (name) => rows.find((row) => row.maneuver === name);
  const row = rowFor(maneuver);
  const { plan, forwardYards } = row ?? rows[0];
  const twirls = loadout.arsenal.sports.some(({ sport }) => sport.twirl && sport.skill === choices.sport);
  return {
    token,
    reach: plan.standing,
    further: row ? null : (rowFor("allOutStrong")?.plan.standing ?? null),
    // A typed run-up, or a twirl, counts in whichever direction the throw goes.
    forwardYards: choices.run !== null || twirls ? forwardYards : null,
    spot: choices.spot && floor && { ...choices.spot, elevation: floor.elevation },
  };
}

/**
 * @param {TokenDocument} token
 * @returns {Subject | null}  A plain throw of its usual missile, with the skill last used for that.
 */
export function usualBands(token) {
  const { actor } = token;
  if (!actor || !adapter().supports(actor) || isMarked(actor, "unconscious") || isMarked(actor, "dead")) return null;
  const loadout = loadoutOf(token);
  const missile = usualMissile(loadout);
  if (!missile) return null;
  const { weight, sport } = rememberedChoices(loadout, missile.key);
  // The bands are the same whoever is targeted.
  const choices = { ...plainChoices(missile), weight, sport, forDistance: true };
  return bandsOf(assess(token, loadout, missile, choices), choices);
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
