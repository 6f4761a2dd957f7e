/** Gathers a thrower, a missile and a target into one question for the rules. */

/** @import { Floor } from "../../combat/exchange/floor.mjs" */
/** @import { Check, Replaced } from "../../systems/types.js" */
/** @import { Aiming, Measurement, Technique, Throw, ThrowOptions } from "../../wasm/rules.mjs" */
/** @import { Choices } from "./choices.mjs" */
/** @import { Loadout, Missile } from "./loadout.mjs" */

import { samePlaceIn } from "../../combat/actor/body.mjs";
import { sheetOf } from "../../combat/actor/sheet.mjs";
import { RANDOM } from "../../combat/cards/kinds.mjs";
import { locationsOf, targetOf } from "../../combat/exchange/aim.mjs";
import { overruledIn } from "../../combat/exchange/attacking.mjs";
import { floorAtSpot, floorUnder } from "../../combat/exchange/floor.mjs";
import { lineOfFire } from "../../combat/exchange/line-of-fire.mjs";
import { rules } from "../../core/engine.mjs";
import { worldSettings } from "../../core/settings.mjs";
import { footprintOf, gridOf, legsOf, spotFootprint, unitsOf } from "../../foundry/scene.mjs";
import { adapter } from "../../systems/hosts.mjs";

/**
 * @typedef {object} Assessment
 * @property {TokenDocument} token
 * @property {Loadout} loadout
 * @property {Missile} missile
 * @property {TokenDocument | null} target
 * @property {string | null} location  It is as the target's sheet names it, or RANDOM.
 * @property {Measurement | null} measurement
 * @property {Floor | null} floor  Where the missile would come down.
 * @property {ReturnType<typeof lineOfFire> | null} line
 * @property {boolean} isOverWalls
 * @property {boolean} isForDistance
 * @property {Required<Technique> | undefined} technique
 * @property {ThrowOptions} options
 * @property {number} effortPercent
 * @property {Check} check
 * @property {Replaced} replaced
 * @property {ReturnType<typeof unitsOf>} units
 */

/**
 * @param {Loadout} loadout
 * @param {Choices} choices
 * @returns {Loadout["arsenal"]["sports"][number] | undefined}
 */
function sportOf({ arsenal }, choices) {
  return arsenal.sports.find(({ sport }) => sport.skill === choices.sport);
}

/**
 * @param {Loadout} loadout
 * @param {Choices} choices
 * @returns {Required<Technique>[]}  Those of the sport skill that is picked.
 */
export function techniquesOf(loadout, choices) {
  return sportOf(loadout, choices) ? worldSettings().techniques.filter(({ skill }) => skill === choices.sport) : [];
}

/**
 * @param {Loadout} loadout
 * @param {Missile} missile
 * @param {Choices} choices
 * @returns {Throw}  The throw as it would be from a standstill.
 */
export function throwOf(loadout, missile, choices) {
  const { arsenal, stored } = loadout;
  const sport = sportOf(loadout, choices)?.sport;
  const skill = sport ? null : missile.figures.skill;
  return {
    ...missile.figures,
    ...(missile.source === "typed" && { weight: choices.weight ?? "" }),
    st: stored.throwingSt ?? arsenal.throwingSt,
    sheetSt: arsenal.throwingSt,
    strikingSt: arsenal.strikingSt,
    might: loadout.might,
    tired: arsenal.tired,
    missile: missile.kind,
    weightUnit: loadout.weightUnit,
    skill,
    otherSkills: arsenal.art && arsenal.art.name !== skill?.name ? [arsenal.art] : [],
    sport,
    rules: worldSettings().throwing,
  };
}

/**
 * @param {Missile} missile
 * @returns {boolean}  Whether it can fire more than once in an attack.
 */
export const hasShots = ({ inferred }) => (inferred?.mostShots ?? 1) > 1;

/**
 * @param {Loadout} loadout
 * @param {Missile} missile
 * @param {Choices} choices
 * @returns {Check}
 */
function checkOf(loadout, missile, choices) {
  const { row, corrections, name } = missile;
  const sport = sportOf(loadout, choices);
  const { spotLevel, objectLevel } = loadout.arsenal;
  const level =
    sport?.level ?? corrections.level ?? row?.level ?? (choices.spot || choices.forDistance ? spotLevel : objectLevel);
  return {
    kind: "ranged",
    label: name || String(choices.weight),
    level,
    weapon: row?.onHostSheet ? row : undefined,
    hasShots: hasShots(missile),
  };
}

/**
 * @param {TokenDocument} token
 * @param {TokenDocument | null} target
 * @param {Choices} choices
 * @returns {Floor | null}
 */
function floorAimedAt(token, target, { spot, spotElevation }) {
  if (!spot) return target && floorUnder(target);
  const judged = floorAtSpot(token, spot);
  return { ...judged, elevation: spotElevation ?? judged.elevation };
}

/**
 * @param {TokenDocument} token
 * @param {TokenDocument | ElevatedPoint | null} aim
 * @param {number | null} forwardYards
 * @returns {Measurement}  With nothing to aim at, it ends at the thrower, and gives only the path's length.
 */
function measureTo(token, aim, forwardYards) {
  const from = footprintOf(token);
  const to = aim && ("actor" in aim ? footprintOf(aim) : spotFootprint(aim));
  return rules.measure({
    grid: gridOf(token.parent),
    from,
    to: to ?? from,
    legs: legsOf(token),
    forwardYards,
    table: adapter().rangeTable(),
  });
}

/**
 * @param {TokenDocument} token
 * @param {Loadout} loadout
 * @param {Missile} missile
 * @param {Choices} choices
 * @returns {Assessment}
 */
export function assess(token, loadout, missile, choices) {
  const { sheet, arsenal } = loadout;
  const hasNoTarget = Boolean(choices.spot) || choices.forDistance;
  const target = hasNoTarget ? null : targetOf(token);
  const floor = floorAimedAt(token, target, choices);
  const aimedAt = choices.spot && floor ? { ...choices.spot, elevation: floor.elevation } : target;
  const line = aimedAt && lineOfFire(token, aimedAt);
  const technique = techniquesOf(loadout, choices).find(({ name }) => name === choices.technique);
  const units = unitsOf(token.parent);
  const measured = measureTo(token, aimedAt, choices.run === null ? null : choices.run * units.yardsPerUnit);
  const measurement = aimedAt ? measured : null;
  const place = hasNoTarget ? undefined : samePlaceIn(locationsOf(target), choices.location);
  const check = checkOf(loadout, missile, choices);
  const replaced = {
    range: Boolean(measurement) || choices.forDistance,
    size: Boolean(target) || choices.forDistance,
    onlyTarget: target,
    maneuver: true,
    aim: Boolean(choices.turns),
    location: Boolean(place),
  };
  /** @type {Aiming} */
  const aim = {
    yards: measurement?.yards,
    speed: choices.speed ?? 0,
    size: sheetOf(target?.actor ?? null)?.size ?? 0,
    location: place?.name,
    locationPenalty: place?.penalty,
    spot: Boolean(choices.spot),
    turns: choices.turns ?? 0,
    cover: choices.cover ?? 0,
    darkness: choices.darkness ?? 0,
    figures: choices.figures ?? 0,
    walled: Boolean(line?.wall) && !choices.overWalls,
    forDistance: choices.forDistance,
    technique,
  };
  const { will, fp, maxFp, encumbrance } = sheet;
  const onWill = adapter().conditions(token, { kind: "will", label: "", level: will }, {});
  const effortPercent = Number(choices.effort);
  const options = rules.throwOptions({
    throw: {
      ...throwOf(loadout, missile, choices),
      movedYards: measured.forwardYards,
      extraEffortPercent: effortPercent,
    },
    level: check.level,
    levelIncludesSt: check.level === check.weapon?.level,
    fullMove: arsenal.fullMove,
    travelledYards: measured.travelledYards,
    encumbrance,
    accuracy: missile.inferred?.accuracy,
    bulk: missile.inferred?.bulk,
    rof: missile.row?.rof,
    shots: hasShots(missile) ? choices.shots : null,
    shotManeuvers: true,
    small: missile.inferred?.small,
    effort: worldSettings().missiles.extraEffort
      ? { will, fp, maxFp, motivated: choices.motivated, hostModifiers: onWill }
      : null,
    readied: choices.readied || adapter().maneuverOf(token) === "ready",
    aim,
    table: adapter().rangeTable(),
    modifier: choices.modifier ?? 0,
    hostModifiers: adapter().hostModifiers(token, check, replaced),
    ignore: overruledIn(choices.applies),
  });
  const location = place?.name ?? (choices.location === RANDOM && !hasNoTarget ? RANDOM : null);
  return {
    token,
    loadout,
    missile,
    target,
    location,
    measurement,
    floor,
    line,
    isOverWalls: choices.overWalls,
    isForDistance: choices.forDistance,
    technique,
    options,
    effortPercent,
    check,
    replaced,
    units,
  };
}
