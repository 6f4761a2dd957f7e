/** A flight: what its card says of its release, and how far the GM's client has taken it. */

/** @import { Phrase } from "../../core/language.mjs" */
/** @import { Party } from "../../ui/cards/party.mjs" */
/** @import { HeroThrow, Obstacle, Slowing, Stage, Step } from "../../wasm/rules.mjs" */

import { rules } from "../../core/engine.mjs";
import { ID } from "../../core/id.mjs";
import { flagUpdate, isRecord, readFlag } from "../../core/storage.mjs";
import { deletion } from "../../foundry/compat.mjs";
import { centreOf, tokenAt } from "../../foundry/scene.mjs";
import { heroAdapter } from "../../systems/hosts.mjs";
import { inchesToToken, pathOn, solidOf } from "./walls.mjs";

/** Ended flights are remembered for as long as their cards count as recent. */
const KEPT = 50;

/**
 * @typedef {object} Release
 * @property {string} scene
 * @property {string | null} level
 * @property {HeroThrow} throw
 * @property {string} name  Of an object.
 * @property {Phrase} [namePhrase]  For one of our own objects, whose name is then its id.
 * @property {Party | null} victim  The token that is thrown.
 * @property {(Party & {def: number, body: number, dcv: number}) | null} target  The token that it is thrown at.
 * @property {Point} from
 * @property {Point} toward
 * @property {number} ocv  The thrower's.
 * @property {{combat: string, segment: number, dex: number} | null} clock  Null if it resolves at once.
 * @property {Step[]} steps
 */

/**
 * @typedef {object} Flight
 * @property {string} id  Its card's.
 * @property {Party} by
 * @property {Release} release
 * @property {number} atInches
 * @property {(Obstacle & {key: string})[]} passed  The obstacles that the GM has dealt with.
 * @property {string[]} missed  The keys of those that it went by.
 * @property {Slowing[]} slowings
 * @property {string[]} heard  The ids of the ways out that have been counted.
 * @property {{breakfall: boolean, halved: boolean}} braced
 * @property {{from: Point, toward: Point} | null} turned  Its line, if the GM has changed it.
 * @property {boolean} hurried
 * @property {Record<"held" | "holding", object[]> & {holder?: string | null}} grab  The effects that its release ended, for Undo.
 * @property {"flying" | "halted" | "landed" | "undone"} state
 */

/**
 * @param {Scene} scene
 * @returns {Flight[]}
 */
export function flightsOn(scene) {
  const { all } = readFlag(scene, "flights");
  return Object.values(isRecord(all) ? all : {}).filter((flight) => isRecord(flight?.release));
}

/**
 * @param {string} scene
 * @param {string | null} id
 * @returns {Flight | undefined}
 */
export function flightWithId(scene, id) {
  const own = game.scenes.get(scene);
  return own && flightsOn(own).find((flight) => flight.id === id);
}

/**
 * @param {Flight} flight
 * @returns {boolean}
 */
export const isInAir = ({ state }) => state === "flying" || state === "halted";

/**
 * A victim's owner needs the cards, to try a way out. Among hidden tokens they would only give the throw away.
 * @param {Party} by
 * @param {Release} release
 * @returns {"everyone" | "gm"}
 */
export function audienceOf(by, { victim, target }) {
  return [by, victim, target].every((party) => party?.hidden ?? true) ? "gm" : "everyone";
}

/**
 * @param {Flight} flight
 * @param {Partial<Flight>} changes
 */
export async function saveFlight({ id, release }, changes) {
  const scene = /** @type {Scene} */ (game.scenes.get(release.scene));
  const old = flightsOn(scene)
    .filter((flight) => !isInAir(flight) && flight.id !== id)
    .slice(0, -KEPT);
  const deletions = old.map((flight) => deletion(`flags.${ID}.flights.all`, flight.id));
  await scene.update(Object.assign(flagUpdate(scene, "flights", { [`all.${id}`]: changes }), ...deletions));
}

/**
 * @param {Release} release
 * @param {number} aimedInches
 * @returns {number | null}  Null once it has left the line.
 */
function inchesToTarget({ target, from, toward }, aimedInches) {
  const token = tokenAt(target?.uuid);
  if (!token) return null;
  const { x, y } = centreOf(token);
  return x === toward.x && y === toward.y ? aimedInches : inchesToToken(token, from, toward);
}

/**
 * Works the flight out from where it is, with the walls as they are now.
 * @param {Flight} flight
 * @param {Partial<Obstacle>} [ruling]  The GM's, on the next obstacle.
 */
export function courseOf(flight, ruling) {
  const { release, passed, missed, slowings, atInches } = flight;
  const { from, toward } = flight.turned ?? release;
  const path = pathOn(/** @type {Scene} */ (game.scenes.get(release.scene)), from, toward, { level: release.level });
  const isLevel = (release.throw.direction ?? "level") === "level";
  const walls = path.walls.map(({ wall, atInches: at }) => ({
    ...solidOf(wall),
    atInches: at,
    key: wall.id,
    character: false,
  }));
  const targetInches = flight.turned ? null : inchesToTarget(release, path.aimedInches);
  const target =
    release.target && targetInches !== null
      ? [{ ...release.target, atInches: targetInches, key: "target", character: true }]
      : [];
  /** @param {{key: string, atInches: number}} options */
  const isAhead = ({ key, atInches: at }) =>
    at >= atInches - 1e-6 && !missed.includes(key) && !passed.some((done) => done.key === key);
  const ahead = (isLevel ? [...walls, ...target] : [])
    .filter(isAhead)
    .sort((a, b) => a.atInches - b.atInches)
    .slice(0, 1000 - passed.length);
  const all = [...passed, ...ahead.map((obstacle, index) => (index === 0 ? { ...obstacle, ...ruling } : obstacle))];
  const obstacles = all.map((/** @type {Obstacle} */ { atInches: at, def, body, character, bounces, cutSegments }) => ({
    atInches: at,
    def,
    body,
    character,
    bounces,
    cutSegments,
  }));
  const { stages } = rules.heroThrow({ ...release.throw, obstacles, slowings });
  /** @param {Stage} stage */
  const isToCome = ({ kind, atInches: at, obstacle }) =>
    kind === "move" ? at > atInches + 1e-6 : (obstacle ?? passed.length) >= passed.length;
  const toCome = stages.filter(isToCome);
  return {
    toCome,
    next: toCome[0],
    obstacle: ahead[0] && { ...ahead[0], ...ruling },
    pointAt: (/** @type {number} */ inches) => path.pointAt(isLevel ? inches : 0),
    inch: path.inch,
  };
}

/**
 * @param {Flight} flight
 * @param {Stage} stage
 * @returns {boolean}  Whether the combat has reached it.
 */
export function isDue({ release: { clock }, hurried }, stage) {
  const combat = clock && !hurried ? game.combats.get(clock.combat) : undefined;
  const now = combat?.started ? heroAdapter().clock(combat) : null;
  if (!clock || !now) return true;
  const segment = clock.segment + stage.segment;
  return segment === clock.segment || segment < now.segment || (segment === now.segment && now.dex < clock.dex);
}
