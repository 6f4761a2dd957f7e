/** The floor that a missile comes down on. */

/** @import { LandingFloor, OtherToken } from "../../wasm/rules.mjs" */

import { rules } from "../../core/engine.mjs";
import { baseOfLevel } from "../../foundry/compat.mjs";
import { centreOf, footprintOf, gridOf, isSeen } from "../../foundry/scene.mjs";
import { levelOf } from "../../foundry/walls.mjs";
import { adapter } from "../../systems/hosts.mjs";

/**
 * @param {TokenDocument} token
 * @returns {OtherToken}
 */
export function otherToken(token) {
  const state = token.actor && adapter().stateOf(token.actor);
  return { footprint: footprintOf(token), posture: state?.posture, airborne: state?.isAirborne };
}

/** @param {TokenDocument} token */
const isAirborne = ({ actor }) => Boolean(actor && adapter().stateOf(actor).isAirborne);

/**
 * @param {TokenDocument} token
 * @param {Point} at
 * @param {TokenDocument[]} others
 * @returns {LandingFloor}
 */
function floorFrom(token, at, others) {
  const { elevation } = rules.floorAt({
    grid: gridOf(token.parent),
    at,
    elevation: token._source.elevation,
    airborne: isAirborne(token),
    base: baseOfLevel(token.parent, levelOf(token)),
    others: others.map(otherToken),
  });
  return { level: levelOf(token), elevation };
}

/**
 * @param {TokenDocument} token
 * @returns {LandingFloor}
 */
export const floorUnder = (token) => floorFrom(token, centreOf(token), []);

/**
 * @param {TokenDocument} thrower
 * @param {Point} spot
 * @returns {LandingFloor}  It is judged only by tokens that everyone who sees the throw may know of.
 */
export function floorAtSpot(thrower, spot) {
  /** @param {TokenDocument} other */
  const showsFloor = (other) =>
    levelOf(other) === levelOf(thrower) && !other.hidden && Boolean(other.object?.visible && isSeen(other.object));
  const others = thrower.parent.tokens.contents.filter((other) => other !== thrower && showsFloor(other));
  return floorFrom(thrower, spot, others);
}
