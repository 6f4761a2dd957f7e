/** The pictures of missiles, which are drawn as lines so that they stay sharp at any zoom. */

/** @import { Layer } from "./layer.mjs" */
/** @import { MissileShape } from "../wasm/rules.mjs" */

const WOOD = "#f1e3c2";
const STEEL = "#dfe6ee";

/**
 * Each is a list of polygons in pixels of the screen, as x, y, x, y, ..., with the missile flying to the right.
 * @type {Record<MissileShape, {color: string, points: number[]}[]>}
 */
const SHAPES = {
  shaft: [
    { color: WOOD, points: [-16, -1.5, 8, -1.5, 8, 1.5, -16, 1.5] },
    { color: STEEL, points: [7, -4, 18, 0, 7, 4] },
  ],
  tumbling: [
    { color: WOOD, points: [-11, -1.7, 11, -1.7, 11, 1.7, -11, 1.7] },
    { color: STEEL, points: [4, -3, 10, -3, 13, 10, 1, 10] },
  ],
  // A hurled creature's own token moves.
  body: [],
  ball: [{ color: STEEL, points: [6, 0, 4, 4, 0, 6, -4, 4, -6, 0, -4, -4, 0, -6, 4, -4] }],
};

/**
 * @param {Layer} layer
 * @param {MissileShape} shape
 * @param {Point} at
 * @param {number} angle  In radians, clockwise from the right.
 */
export function drawMissile(layer, shape, at, angle) {
  const cos = Math.cos(angle) * layer.pixel;
  const sin = Math.sin(angle) * layer.pixel;
  for (const { color, points } of SHAPES[shape] ?? SHAPES.ball) {
    const placed = [];
    for (let index = 0; index < points.length; index += 2) {
      const [x, y] = points.slice(index, index + 2);
      placed.push(at.x + x * cos - y * sin, at.y + x * sin + y * cos);
    }
    layer.lines.lineStyle({ width: layer.pixel, color: 0x000000, alpha: 0.8 });
    layer.lines.beginFill(color).drawPolygon(placed).endFill();
  }
}

/**
 * @param {Point} from
 * @param {Point} to
 * @returns {number}
 */
export const headingOf = (from, to) => Math.atan2(to.y - from.y, to.x - from.x);
