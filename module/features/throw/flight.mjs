/** A missile's way across the map, and where it comes to rest. */

/** @import { AttackData, Flight } from "../../combat/cards/kinds.mjs" */
/** @import { Floor } from "../../combat/exchange/floor.mjs" */
/** @import { Rolled } from "../../systems/types.js" */
/** @import { Card } from "../../ui/cards/card.mjs" */
/** @import { SpotThrow, ThrowLanding, ThrowRow } from "../../wasm/rules.mjs" */
/** @import { Assessment } from "./assess.mjs" */
/** @import { Missile } from "./loadout.mjs" */

import { DEFENSE, LANDING } from "../../combat/cards/kinds.mjs";
import { countingReplies } from "../../combat/exchange/counting.mjs";
import { rules } from "../../core/engine.mjs";
import { baseOfLevel } from "../../foundry/compat.mjs";
import { cellCentre, gridOf, pixelsIn } from "../../foundry/scene.mjs";
import { levelOf, solidWallsNear } from "../../foundry/walls.mjs";

/**
 * @param {Missile} missile
 * @param {ThrowRow} row
 * @returns {number | null}  In yards; null if it does not burst.
 */
export const blastRadius = (missile, { plan }) => missile.radius ?? missile.riders.radius ?? plan.blastRadius;

/**
 * @param {Pick<Flight, "level" | "floor">} flight
 * @param {Scene} scene
 * @returns {Floor}  A flight that was stored without one came down on the base of its thrower's level.
 */
export const floorOf = ({ level, floor }, scene) => floor ?? { level, elevation: baseOfLevel(scene, level) };

/**
 * @param {Scene} scene
 * @param {Omit<Flight, "at">} flight
 * @param {Pick<SpotThrow, "miss" | "straysBy">} how
 * @returns {ThrowLanding}
 */
export function comeDown(scene, { level, from, to, yards, max, isOverWalls }, how) {
  const walls = isOverWalls ? [] : solidWallsNear(scene, level, [from, to], pixelsIn(scene, yards));
  const landing = rules.landThrow({ grid: gridOf(scene), from, to, yards, max, walls, ...how });
  // The centre of its cell may be on the far side of the wall that stopped it.
  const isLoose = landing.steps.length > 0 && !landing.isStopped;
  return isLoose ? { ...landing, at: cellCentre(scene, landing.at) } : landing;
}

/**
 * @param {Missile} missile
 * @param {ThrowRow} row
 * @returns {Flight["shape"]}
 */
function shapeOf({ kind }, { plan }) {
  if (plan.damageType === "imp") return "shaft";
  return kind === "weapon" ? "tumbling" : "ball";
}

/**
 * @param {Assessment} assessment
 * @param {ThrowRow} row
 * @returns {Omit<Flight, "at"> | undefined}  None without a target or a spot.
 */
export function aimOf({ token, missile, line, measurement, floor, isOverWalls }, row) {
  if (!line || !measurement || !floor) return undefined;
  return {
    scene: token.parent.id,
    level: levelOf(token),
    floor,
    from: line.start,
    to: line.end,
    yards: measurement.yards,
    max: row.plan.max,
    isOverWalls,
    shape: shapeOf(missile, row),
  };
}

/**
 * @param {Assessment} assessment
 * @param {ThrowRow} row
 * @param {Rolled} rolled
 * @param {boolean} hitsToken
 * @returns {Flight | undefined}
 */
export function flightOf(assessment, row, rolled, hitsToken) {
  const aimed = aimOf(assessment, row);
  if (!aimed) return undefined;
  const straysBy = rules.judge(rolled).succeeded ? null : rolled;
  return { ...aimed, at: hitsToken ? aimed.to : comeDown(assessment.token.parent, aimed, { straysBy }).at };
}

/**
 * @param {Scene} scene
 * @param {Pick<Card<AttackData>, "id">} attack
 * @param {Flight} flight
 * @returns {Point}  As far as this user may know.
 */
export function restingPlace(scene, attack, flight) {
  const [landing] = countingReplies(attack, LANDING);
  if (landing?.message.isContentVisible) return landing.card.data.at;
  const [defense] = countingReplies(attack, DEFENSE);
  const { kind, avoided, rolled } = defense?.message.isContentVisible ? defense.card.data : {};
  if (kind !== "dodge" || !avoided || !rolled) return flight.at;
  return comeDown(scene, flight, { straysBy: { roll: rolled.roll, target: rolled.target } }).at;
}
