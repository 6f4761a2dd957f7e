/** The side from which an attack comes. */

/** @import { Card } from "../../ui/cards/card.mjs" */
/** @import { Bearing } from "../../wasm/rules.mjs" */
/** @import { AttackData } from "../cards/kinds.mjs" */

import { rules } from "../../core/engine.mjs";
import { worldSettings } from "../../core/settings.mjs";
import { centreOf, isSeen, tokenAt } from "../../foundry/scene.mjs";

/**
 * @param {TokenDocument} token
 * @param {Card<AttackData> | null} attack
 * @returns {Bearing | null}  Null where it would tell where an unseen attacker is.
 */
export function bearingOnMap(token, attack) {
  const attacker = tokenAt(attack?.by.uuid);
  if (!attacker?.object || attacker.parent !== token.parent || !isSeen(attacker.object)) return null;
  return rules.approach({ at: centreOf(token), rotation: token._source.rotation, from: centreOf(attacker) }).bearing;
}

/**
 * @param {TokenDocument} token
 * @param {Card<AttackData> | null} attack
 * @returns {Bearing}  The front, unless the world counts facing.
 */
export function bearingOf(token, attack) {
  if (!worldSettings().map.facingPenalties) return "front";
  return bearingOnMap(token, attack) ?? "front";
}
