/** The maneuver that a token is in, from its last throw or from the game system. */

/** @import { Maneuver } from "../../wasm/rules.mjs" */

import { combatOf, isTurnToCome } from "../../foundry/scene.mjs";
import { adapter } from "../../systems/hosts.mjs";
import { entriesOf } from "../ledger/entries.mjs";
import { actorOf } from "./sheet.mjs";

/**
 * @param {TokenDocument} token
 * @returns {{maneuver: Maneuver, hasEnded: boolean} | null}  Its last throw's, if the game system still shows that.
 */
function thrownStance(token) {
  const host = adapter();
  const combat = combatOf(token);
  const stance = entriesOf(actorOf(token)).findLast((entry) => entry.stance)?.stance;
  if (!combat || stance?.combat !== combat.id || host.hostManeuver(stance.maneuver) !== host.maneuverOf(token))
    return null;
  // A maneuver lasts until the token's next turn begins.
  const lasts = stance.round === combat.round || (stance.round === combat.round - 1 && isTurnToCome(token, combat));
  return { maneuver: stance.maneuver, hasEnded: !lasts };
}

/**
 * @param {TokenDocument} token
 * @returns {{maneuver: Maneuver, isHosts: boolean}}
 */
export function stanceOf(token) {
  const thrown = thrownStance(token);
  if (thrown && !thrown.hasEnded) return { maneuver: thrown.maneuver, isHosts: false };
  return { maneuver: adapter().stanceOf(token), isHosts: true };
}

/**
 * @param {TokenDocument} token
 * @returns {Maneuver | null}  The attack maneuver that it has taken this turn, by a throw or in the game system.
 */
export function maneuverTaken(token) {
  const thrown = thrownStance(token);
  if (thrown) return thrown.hasEnded ? null : thrown.maneuver;
  // The game system gives a plain Attack for every maneuver that costs no defense.
  const chosen = adapter().stanceOf(token);
  return chosen === "attack" ? null : chosen;
}
