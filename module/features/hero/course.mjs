/** Reads what is on a flight's line, and asks the rules for the rest of the flight. */

/** @import { FlightClock, FlightMove, HeroCourse, ImpactRuling, Obstacle } from "../../wasm/rules.mjs" */
/** @import { Flight, Release } from "./flight.mjs" */

import { rules } from "../../core/engine.mjs";
import { centreOf, tokenAt } from "../../foundry/scene.mjs";
import { heroAdapter } from "../../systems/hosts.mjs";
import { sceneOf } from "./flight.mjs";
import { inchesToToken, pathOn, solidOf } from "./walls.mjs";

/** @typedef {Obstacle & {key: string, name?: string}} NamedObstacle  Its key is a wall's id, or "target". */

/**
 * @typedef {Omit<HeroCourse, "obstacle"> & {obstacle: NamedObstacle | null, inch: Point}} Course
 */

/**
 * @param {Release} release
 * @param {number} aimedInches
 * @returns {NamedObstacle | null}  Null if there is no target, or it has left the line.
 */
function targetOnLine({ target, from, toward }, aimedInches) {
  const token = tokenAt(target?.uuid);
  if (!target || !token) return null;
  const centre = centreOf(token);
  const hasStayed = centre.x === toward.x && centre.y === toward.y;
  const atInches = hasStayed ? aimedInches : inchesToToken(token, from, toward);
  if (atInches === null) return null;
  return { ...target, atInches, key: "target", character: true };
}

/**
 * @param {Obstacle} obstacle
 * @returns {Obstacle}  It has none of the other fields that we keep with one, which the rules would refuse.
 */
function figuresOf({ atInches, def, body, character, bounces, cutSegments }) {
  return { atInches, def, body, character, bounces, cutSegments };
}

/**
 * @param {Flight} flight
 * @param {{ruling?: ImpactRuling, clock?: FlightClock | null}} options
 * @returns {Course}
 */
function askCourse(flight, { ruling, clock }) {
  const { release, passed } = flight;
  const { from, toward } = flight.turned ?? release;
  const scene = sceneOf(flight);
  const path = pathOn(scene, from, toward, { level: release.level });
  /** @type {NamedObstacle[]} */
  const onLine = path.walls.map(({ wall, atInches }) => ({
    ...solidOf(wall),
    atInches,
    key: wall.id,
    character: false,
  }));
  const target = flight.turned ? null : targetOnLine(release, path.aimedInches);
  if (target) onLine.push(target);

  const course = rules.heroCourse({
    throw: { ...release.throw, obstacles: passed.map(figuresOf), slowings: flight.slowings },
    line: { from, inch: path.inch, cellPixels: scene.grid.size },
    atInches: flight.atInches,
    halted: flight.state === "halted",
    sighted: onLine.map((obstacle) => ({ key: obstacle.key, obstacle: figuresOf(obstacle) })),
    behind: [...flight.missed, ...passed.map(({ key }) => key)],
    braced: flight.braced,
    ruling,
    clock,
  });
  const obstacle = course.obstacle === null ? null : onLine[course.obstacle];
  return { ...course, obstacle, inch: path.inch };
}

/**
 * Works the flight out from where it is, with the walls as they are now.
 * @param {Flight} flight
 * @param {ImpactRuling} [ruling]  The GM's ruling on the next obstacle.
 * @returns {Course}
 */
export const courseOf = (flight, ruling) => askCourse(flight, { ruling });

/**
 * @param {Flight} flight
 * @returns {FlightClock | null}  Null if no running combat times it.
 */
function clockOf({ release, hurried }) {
  if (!release.clock || hurried) return null;
  const { combat: id, segment, dex } = release.clock;
  const combat = game.combats.get(id);
  const now = combat?.started ? heroAdapter().clock(combat) : null;
  return now && { thrown: { segment, dex }, now };
}

/**
 * @param {Flight} flight
 * @returns {FlightMove | null}  The move that its combat has reached, if any.
 */
export const dueMove = (flight) => askCourse(flight, { clock: clockOf(flight) }).due;
