/** The walls that stop a missile, a blast or a token. */

/** @import { Area, PathWall } from "../wasm/rules.mjs" */

import { isOnLevel } from "./compat.mjs";
import { segmentOf } from "./scene.mjs";

/** Of Foundry's WALL_SENSE_TYPES and WALL_DOOR_STATES. */
const NORMAL = 20;
const OPEN = 1;

/**
 * @param {WallDocument} wall
 * @returns {boolean}
 */
export const stopsMovement = ({ move, door, ds }) => move > 0 && !(door && ds === OPEN);

/**
 * An invisible wall marks a drop or a fence, and would give itself away. A curtain stops nothing.
 * @param {WallDocument} wall
 * @returns {boolean}
 */
const isSolid = (wall) => stopsMovement(wall) && wall.sight >= NORMAL;

/** @typedef {Omit<Area, "scene">} Box */

/**
 * @param {Box} box
 * @returns {(corners: number[]) => boolean}  Whether something comes within the margin of the box around the points.
 */
function nearnessTo({ points, margin }) {
  const left = Math.min(...points.map(({ x }) => x)) - margin;
  const right = Math.max(...points.map(({ x }) => x)) + margin;
  const top = Math.min(...points.map(({ y }) => y)) - margin;
  const bottom = Math.max(...points.map(({ y }) => y)) + margin;
  return ([x0, y0, x1, y1]) =>
    Math.max(x0, x1) >= left && Math.min(x0, x1) <= right && Math.max(y0, y1) >= top && Math.min(y0, y1) <= bottom;
}

/**
 * @param {Scene} scene
 * @param {Box} box
 * @returns {WallDocument[]}
 */
function wallsIn(scene, box) {
  const isNear = nearnessTo(box);
  return scene.walls.contents.filter((wall) => isNear(wall.c) && isOnLevel(wall, box.level));
}

/**
 * @param {TokenDocument} token
 * @param {Box} box
 * @returns {boolean}  It may be true for one that is just outside, since a hex is wider than the grid's size.
 */
export function isTokenIn(token, box) {
  const { x, y, width, height } = token._source;
  const { size } = token.parent.grid;
  return levelOf(token) === box.level && nearnessTo(box)([x, y, x + (width + 1) * size, y + (height + 1) * size]);
}

/**
 * @param {Scene} scene
 * @param {Box} box
 * @returns {PathWall[]}  Those that stop a missile or a blast.
 */
export const solidWallsIn = (scene, box) => wallsIn(scene, box).filter(isSolid).map(segmentOf);

/**
 * @param {Scene} scene
 * @param {Box} box
 * @returns {PathWall[]}  Those that stop a token, and the edges of the map.
 */
export function barriersIn(scene, box) {
  const { x, y, width, height } = scene.dimensions.sceneRect;
  const corners = [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x, y: y + height },
  ];
  const edges = corners.map((from, index) => ({ from, to: corners[(index + 1) % corners.length] }));
  return [...wallsIn(scene, box).filter(stopsMovement).map(segmentOf), ...edges];
}

/**
 * @param {TokenDocument} token
 * @returns {string | null}  There are no levels in v13.
 */
export const levelOf = (token) => token._source.level ?? null;
