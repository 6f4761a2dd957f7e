/** Gathers a fighter, a melee weapon and a target into one question for the rules. */

/** @import { Check, MeleeAttack, Replaced } from "../../systems/types.js" */
/** @import { Measurement, MeleeOptions } from "../../wasm/rules.mjs" */

import { samePlaceIn } from "../../combat/actor/body.mjs";
import { reelsUnmarked } from "../../combat/actor/plight.mjs";
import { actorOf, requireSheet, sheetOf } from "../../combat/actor/sheet.mjs";
import { RANDOM } from "../../combat/cards/kinds.mjs";
import { locationsOf, targetOf } from "../../combat/exchange/aim.mjs";
import { overruledIn } from "../../combat/exchange/attacking.mjs";
import { lineOfFire } from "../../combat/exchange/line-of-fire.mjs";
import { rules } from "../../core/engine.mjs";
import { worldSettings } from "../../core/settings.mjs";
import { keyFor, readFlag } from "../../core/storage.mjs";
import { footprintOf, gridOf, legsOf, unitsOf } from "../../foundry/scene.mjs";
import { adapter } from "../../systems/hosts.mjs";

/** @typedef {{key: string, label: string, row: MeleeAttack}} Arm  One way to use a melee weapon. */

/**
 * What a user picks for one blow. Null is a field left blank.
 * @typedef {object} BlowChoices
 * @property {string | null} location
 * @property {string | number | null} [deceptive]
 * @property {number | null} [cover]
 * @property {number | null} [darkness]
 * @property {number | null} [modifier]
 * @property {Record<string, boolean>} [applies]  False under the key of each overruled modifier.
 */

/**
 * @typedef {object} Blow
 * @property {TokenDocument} token
 * @property {Arm} arm
 * @property {TokenDocument | null} target
 * @property {string | null} location  It is as the target's sheet names it, or RANDOM.
 * @property {Measurement | null} measurement
 * @property {MeleeOptions} options
 * @property {Check} check
 * @property {Replaced} replaced
 * @property {ReturnType<typeof unitsOf>} units
 */

/**
 * @param {TokenDocument} token
 * @returns {Arm[]}  The most skilled first.
 */
export function armsOf(token) {
  const rows = requireSheet(token).melee.filter(({ name }) => name);
  const arms = rows.map((row, index) => {
    const twins = rows.filter((other) => other !== row && other.name === row.name);
    const earlier = rows.slice(0, index).filter((other) => twins.includes(other) && other.mode === row.mode).length;
    const label = [row.name, twins.length > 0 && row.mode, earlier > 0 && row.damage].filter(Boolean).join(", ");
    return { key: keyFor("melee", row.name, row.mode, String(earlier)), label, row };
  });
  return arms.sort((a, b) => b.row.level - a.row.level);
}

/**
 * @param {TokenDocument} token
 * @returns {number}  Its Move, after encumbrance and injury.
 */
function fullMoveOf(token) {
  const { st, dx, fp, maxFp, basicMove, encumbrance, reeling } = requireSheet(token);
  const reels = reeling || reelsUnmarked(actorOf(token));
  return rules.readArsenal({ st, dx, fp, maxFp, basicMove, encumbrance, reeling: reels }).fullMove;
}

/**
 * @param {TokenDocument} token
 * @param {Arm} arm
 * @param {BlowChoices} choices
 * @returns {Blow}
 */
export function assessBlow(token, arm, choices) {
  const host = adapter();
  const { row } = arm;
  const target = targetOf(token);
  const from = footprintOf(token);
  const to = target ? footprintOf(target) : from;
  const measured = rules.measure({ grid: gridOf(token.parent), from, to, legs: legsOf(token) });
  const place = samePlaceIn(locationsOf(target), choices.location);
  /** @type {Check} */
  const check = { kind: "melee", label: row.name, level: row.level, weapon: row.onHostSheet ? row : undefined };
  const replaced = { onlyTarget: target, maneuver: true, location: Boolean(place) };
  const options = rules.meleeOptions({
    level: row.level,
    reach: row.reach,
    aim: {
      yards: target && measured.reachYards,
      // A host that knows the target's size has its own setting for how that counts in melee.
      size: host.tracksConditions ? 0 : sheetOf(target?.actor ?? null)?.size,
      location: place?.name,
      locationPenalty: place?.penalty,
      cover: choices.cover ?? 0,
      darkness: choices.darkness ?? 0,
      walled: Boolean(target && lineOfFire(token, target).wall),
    },
    isBeside: measured.isBeside,
    fullMove: fullMoveOf(token),
    travelledYards: measured.travelledYards,
    deceptive: Number(choices.deceptive ?? 0),
    committedDefensive: worldSettings().throwing.committedDefensive,
    modifier: choices.modifier ?? 0,
    hostModifiers: host.hostModifiers(token, check, replaced),
    ignore: overruledIn(choices.applies ?? {}),
  });
  const location = place?.name ?? (choices.location === RANDOM ? RANDOM : null);
  const measurement = target && measured;
  return { token, arm, target, location, measurement, options, check, replaced, units: unitsOf(token.parent) };
}

/**
 * @param {TokenDocument} token
 * @returns {{arm: Arm, reaches: boolean} | undefined}  The last one used, unless only another reaches the target.
 */
export function usualArm(token) {
  const last = readFlag(actorOf(token), "throwing").lastMelee;
  const arms = armsOf(token).sort((a, b) => Number(b.key === last) - Number(a.key === last));
  const reaching = targetOf(token) && arms.find((arm) => assessBlow(token, arm, { location: null }).options.reaches);
  return arms.length > 0 ? { arm: reaching ?? arms[0], reaches: Boolean(reaching) } : undefined;
}
