/** The maneuver that a token is in, from its last attack or from the game system. */

/** @import { Maneuver } from "../../wasm/rules.mjs" */

import { combatOf, isTurnToCome } from "../../foundry/scene.mjs";
import { adapter } from "../../systems/hosts.mjs";
import { entriesOf } from "../ledger/entries.mjs";
import { actorOf } from "./sheet.mjs";

/**
 * @param {TokenDocument} token
 * @returns {{maneuver: Maneuver, hasEnded: boolean} | null}  Its last attack's, if the game system still shows that.
 */
function ownStance(token) {
  const host = adapter();
  const combat = combatOf(token);
  const stance = entriesOf(actorOf(token)).findLast((entry) => entry.stance)?.stance;
  if (!combat || stance?.combat !== combat.id || host.hostManeuver(stance) !== host.maneuverOf(token)) return null;
  // A maneuver lasts until the token's next turn begins.
  const lasts = stance.round === combat.round || (stance.round === combat.round - 1 && isTurnToCome(token, combat));
  return { maneuver: stance.maneuver, hasEnded: !lasts };
}

/**
 * @param {TokenDocument} token
 * @returns {{maneuver: Maneuver, isHosts: boolean}}
 */
export function stanceOf(token) {
  const own = ownStance(token);
  if (own && !own.hasEnded) return { maneuver: own.maneuver, isHosts: false };
  return { maneuver: adapter().stanceOf(token), isHosts: true };
}

/**
 * @param {TokenDocument} token
 * @returns {Maneuver | null}  The attack maneuver that it has taken this turn, by our window or in the game system.
 */
export function maneuverTaken(token) {
  const own = ownStance(token);
  if (own) return own.hasEnded ? null : own.maneuver;
  // The game system gives a plain Attack for every maneuver that costs no defense.
  const chosen = adapter().stanceOf(token);
  return chosen === "attack" ? null : chosen;
}
