/** Reads what is on a flight's line, and asks the rules for the rest of the flight. */

/** @import { Bystander, FlightClock, FlightMove, HeroCourse, ImpactRuling, Obstacle, Slope } from "../../wasm/rules.mjs" */
/** @import { Flight, Struck } from "./flight.mjs" */
/** @import { Path } from "./walls.mjs" */

import { rules } from "../../core/engine.mjs";
import { centreOf, tokenAt } from "../../foundry/scene.mjs";
import { levelOf } from "../../foundry/walls.mjs";
import { heroAdapter } from "../../systems/hosts.mjs";
import { sceneOf } from "./flight.mjs";
import { inchesIn } from "./victim.mjs";
import { pathOn, solidOf } from "./walls.mjs";

/** @typedef {Obstacle & {key: string, name?: string, who?: Struck}} NamedObstacle  Its key is a wall's or a token's id, or "target". */

/** @typedef {Omit<HeroCourse, "obstacle"> & {obstacle: NamedObstacle | null, slope: Slope}} Course */

/**
 * @param {TokenDocument} token
 * @param {number | undefined} elevation  That of the line's start. Without one, height is not counted.
 * @returns {Bystander}
 */
export function bystanderOf(token, elevation = token._source.elevation) {
  const scene = token.parent;
  const climbInches = inchesIn(scene, token._source.elevation - elevation);
  return { at: centreOf(token), width: token.width * scene.grid.size, climbInches };
}

/**
 * @param {Flight} flight
 * @returns {{path: Path, meetings: {token: TokenDocument, atInches: number}[]}}
 */
function lineOf(flight) {
  const { release, turned, by } = flight;
  const { from, toward } = turned ?? release;
  const scene = sceneOf(flight);
  const tokens = scene.tokens.contents.filter((token) => {
    const isPartOfThrow = token.uuid === by.uuid || token.uuid === release.victim?.uuid;
    return token.actor && !isPartOfThrow && levelOf(token) === release.level;
  });
  const path = pathOn(scene, from, toward, {
    level: release.level,
    direction: release.throw.direction ?? "level",
    slope: turned?.slope ?? release.throw.slope,
    heightInches: release.throw.heightInches,
    bystanders: tokens.map((token) => bystanderOf(token, release.elevation)),
  });
  return { path, meetings: path.meetings.map(({ index, atInches }) => ({ token: tokens[index], atInches })) };
}

/**
 * @param {Flight} flight
 * @param {TokenDocument} token
 * @returns {Struck | undefined}
 */
const figuresFor = ({ release, met }, token) =>
  token.uuid === release.target?.uuid ? release.target : met?.[token.id];

/**
 * The game system gives defenses only to a call that waits, so they are read once and kept with the flight.
 * @param {Flight} flight
 * @returns {TokenDocument[]}  Those on its line whose figures it lacks.
 */
export function strangersOn(flight) {
  const { meetings } = lineOf(flight);
  return meetings.map(({ token }) => token).filter((token) => !figuresFor(flight, token));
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
  const { from } = flight.turned ?? release;
  const scene = sceneOf(flight);
  const { path, meetings } = lineOf(flight);
  /** @type {NamedObstacle[]} */
  const onLine = path.walls.map(({ wall, atInches }) => ({
    ...solidOf(wall),
    atInches,
    key: wall.id,
    character: false,
  }));
  for (const { token, atInches } of meetings) {
    const who = figuresFor(flight, token);
    const key = who && who === release.target ? "target" : token.id;
    onLine.push({ def: who?.def ?? 0, body: who?.body ?? 0, who, atInches, key, character: true });
  }

  const course = rules.heroCourse({
    throw: { ...release.throw, slope: path.slope, obstacles: passed.map(figuresOf), slowings: flight.slowings },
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
  return { ...course, obstacle, slope: path.slope };
}

/**
 * Works the flight out from where it is, with the walls as they are now.
 * @param {Flight} flight
 * @param {ImpactRuling} [ruling]  The GM's ruling on the next obstacle.
 * @returns {Course}
 */
export const courseOf = (flight, ruling) => askCourse(flight, { ruling });

/**
 * A player whose own character is about to hit something must be told, to try a way out.
 * @param {Flight} flight
 * @returns {boolean}  Whether it has stopped at a hidden token, which only the GM may know.
 */
export function isAtHidden(flight) {
  if (flight.state !== "halted" || tokenAt(flight.release.victim?.uuid)?.actor.hasPlayerOwner) return false;
  const { isAtImpact, obstacle } = courseOf(flight);
  return isAtImpact && Boolean(tokenAt(obstacle?.who?.uuid)?.hidden);
}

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
