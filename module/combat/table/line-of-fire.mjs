/** What lies between a token and what it aims at, as far as this user can see. */

/** @import { LineOfFire } from "../../wasm/rules.mjs" */

import { rules } from "../../core/engine.mjs";
import { longBodyOf } from "../../foundry/neighbours.mjs";
import { centreOf, footprintOf, gridOf, isSeen, spotFootprint } from "../../foundry/scene.mjs";
import { levelOf, solidWallsIn } from "../../foundry/walls.mjs";
import { adapter } from "../../systems/hosts.mjs";
import { otherToken } from "./floor.mjs";

/**
 * @param {TokenDocument} other
 * @param {Point[]} ends
 * @returns {boolean}  Whether it is near enough to the line to ask the rules about.
 */
function isNear(other, [from, to]) {
  const { x, y } = centreOf(other);
  const { width, length } = longBodyOf(other) ?? { width: other.width, length: other.height };
  const margin = Math.max(width, length) * other.parent.grid.size;
  const isAcross = x > Math.min(from.x, to.x) - margin && x < Math.max(from.x, to.x) + margin;
  return isAcross && y > Math.min(from.y, to.y) - margin && y < Math.max(from.y, to.y) + margin;
}

/**
 * @param {TokenDocument} token
 * @param {TokenDocument | ElevatedPoint} aim
 * @param {TokenPosition} [position]  Where the token is being dragged to.
 * @returns {LineOfFire & {bystanders: TokenDocument[]}}  With those who are in the way.
 */
export function lineOfFire(token, aim, position) {
  const scene = token.parent;
  const isToken = "actor" in aim;
  const ends = [centreOf(token, position), isToken ? centreOf(aim) : aim];
  const levels = [levelOf(token), ...(isToken ? [levelOf(aim)] : [])];
  const others = scene.tokens.contents
    .filter((other) => other !== token && other !== aim && levels.includes(levelOf(other)))
    .filter((other) => isNear(other, ends) && other.actor && other.object && isSeen(other.object));
  const to = isToken ? footprintOf(aim) : spotFootprint(aim);
  const line = rules.lineOfFire({
    grid: gridOf(scene),
    from: footprintOf(token, position),
    to,
    walls: solidWallsIn(scene, { level: levelOf(token), points: ends, margin: 0 }),
    others: others.map(otherToken),
    table: adapter().rangeTable(),
  });
  return { ...line, bystanders: line.inTheWay.map((place) => others[place]) };
}
