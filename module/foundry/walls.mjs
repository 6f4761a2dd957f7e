/** The walls that stop a missile or a blast. */

/** @import { PathWall } from "../wasm/rules.mjs" */

import { isOnLevel } from "./compat.mjs";
import { segmentOf } from "./scene.mjs";

/** Of Foundry's WALL_SENSE_TYPES and WALL_DOOR_STATES. */
const NORMAL = 20;
const OPEN = 1;

/**
 * An invisible wall marks a drop or a fence, and would give itself away. A curtain stops nothing.
 * @param {WallDocument} wall
 * @returns {boolean}
 */
const isSolid = ({ move, sight, door, ds }) => move > 0 && sight >= NORMAL && !(door && ds === OPEN);

/**
 * @param {Scene} scene
 * @param {string | null} level
 * @param {Point[]} points
 * @param {number} [margin]  In pixels.
 * @returns {PathWall[]}  Those that come within the margin of the box around the points.
 */
export function solidWallsNear(scene, level, points, margin = 0) {
  const left = Math.min(...points.map(({ x }) => x)) - margin;
  const right = Math.max(...points.map(({ x }) => x)) + margin;
  const top = Math.min(...points.map(({ y }) => y)) - margin;
  const bottom = Math.max(...points.map(({ y }) => y)) + margin;
  /** @param {WallDocument} wall */
  const isNear = ({ c: [x0, y0, x1, y1] }) =>
    Math.max(x0, x1) >= left && Math.min(x0, x1) <= right && Math.max(y0, y1) >= top && Math.min(y0, y1) <= bottom;
  return scene.walls.contents.filter((wall) => isNear(wall) && isSolid(wall) && isOnLevel(wall, level)).map(segmentOf);
}

/**
 * @param {TokenDocument} token
 * @returns {string | null}  There are no levels in v13.
 */
export const levelOf = (token) => token._source.level ?? null;
