/** The maneuver that a token is in, from its last throw or from the game system. */

/** @import { Maneuver } from "../../wasm/rules.mjs" */

import { combatOf, isTurnToCome } from "../../foundry/scene.mjs";
import { adapter } from "../../systems/hosts.mjs";
import { entriesOf } from "../ledger/entries.mjs";
import { actorOf } from "./sheet.mjs";

/**
 * @param {TokenDocument} token
 * @returns {{maneuver: Maneuver, isHosts: boolean, isOfThisRound: boolean}}
 *   The last is whether a throw in this very round has set it.
 */
export function stanceOf(token) {
  const host = adapter();
  const combat = combatOf(token);
  const stance = entriesOf(actorOf(token)).findLast((entry) => entry.stance)?.stance;
  if (combat && stance?.combat === combat.id && host.hostManeuver(stance.maneuver) === host.maneuverOf(token)) {
    // A maneuver lasts until the token's next turn begins.
    const isOfThisRound = stance.round === combat.round;
    if (isOfThisRound || (stance.round === combat.round - 1 && isTurnToCome(token, combat))) {
      return { maneuver: stance.maneuver, isHosts: false, isOfThisRound };
    }
  }
  return { maneuver: host.stanceOf(token), isHosts: true, isOfThisRound: false };
}
