/** Where a thrown token is: on the map, and above the ground. */

/** @import { Flight, Release } from "./flight.mjs" */

import { heroTables } from "../../core/catalog.mjs";
import { tokenAt, unitsOf } from "../../foundry/scene.mjs";
import { saveFlight } from "./flight.mjs";

/** A token flies a cell in this long, up to a limit for the whole move. */
const CELL_MS = 60;
const LONGEST_MS = 1200;

/**
 * @param {Scene} scene
 * @param {number} elevation  In the scene's units.
 * @returns {number}
 */
export const inchesIn = (scene, elevation) => (elevation * unitsOf(scene).yardsPerUnit) / heroTables().yardsPerInch;

/**
 * @param {TokenDocument} token
 * @param {Release} release
 * @param {number} climbInches  Above where it was released.
 * @returns {number}  It goes no lower than the ground, however high the throw was said to start.
 */
function elevationAt(token, { elevation: start, throw: { heightInches = 0 } }, climbInches) {
  if (start === undefined) return token._source.elevation;
  const elevation = start + Math.max(climbInches, -heightInches) / inchesIn(token.parent, 1);
  return Math.max(Math.min(0, start), Number(elevation.toFixed(2)));
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 * @returns {number}  The nearest whole pixel in that range.
 */
const pixelWithin = (value, least, most) => Math.round(Math.max(least, Math.min(most, value)));

/**
 * @param {Flight} flight
 * @param {Point | null} centre  Null to stay over the same spot.
 * @param {number} climbInches
 */
export async function placeVictim({ release }, centre, climbInches) {
  const token = tokenAt(release.victim?.uuid);
  if (!token) return;
  const { sceneRect: map } = token.parent.dimensions;
  const { x, y, elevation } = token._source;
  const middle = token.getCenterPoint(token._source);
  const halfWidth = middle.x - x;
  const halfHeight = middle.y - y;
  const to = {
    x: centre ? pixelWithin(centre.x - halfWidth, map.x, map.x + map.width - 2 * halfWidth) : x,
    y: centre ? pixelWithin(centre.y - halfHeight, map.y, map.y + map.height - 2 * halfHeight) : y,
    elevation: elevationAt(token, release, climbInches),
  };
  if (to.x === x && to.y === y && to.elevation === elevation) return;
  const cells = Math.hypot(to.x - x, to.y - y) / token.parent.grid.size;
  const animation = { duration: Math.min(LONGEST_MS, Math.round(cells * CELL_MS)) };
  // Displacement costs no END and ignores walls, which the flight has dealt with already.
  await token.move([{ ...to, action: "displace" }], { autoRotate: false, animation });
}

/**
 * Ends a flight on the ground.
 * @param {Flight} flight
 * @param {Partial<Flight>} [changes]
 */
export async function land(flight, changes) {
  await placeVictim(flight, null, Number.NEGATIVE_INFINITY);
  await saveFlight(flight, { ...changes, state: "landed" });
}
