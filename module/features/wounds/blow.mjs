/** Gathers a damage roll and its victim into one question for the rules. */

/** @import { DamageData } from "../../combat/cards/kinds.mjs" */
/** @import { HitSituation } from "../../systems/types.js" */
/** @import { InjuryQuery, Part, Target, Tolerance } from "../../wasm/rules.mjs" */

import { locationIn, tableOf } from "../../combat/actor/body.mjs";
import { hpScaleOf, ownPhysique } from "../../combat/actor/physique.mjs";
import { actorOf, requireSheet } from "../../combat/actor/sheet.mjs";
import { once } from "../../core/reading.mjs";
import { worldSettings } from "../../core/settings.mjs";

/**
 * One hit, with all that can be corrected about it. Null follows the victim's sheet.
 * @typedef {object} Strike
 * @property {number | null} points  Null for the roll of a logarithmic system.
 * @property {DamageData["logarithmic"]} logarithmic
 * @property {DamageData["type"]} type
 * @property {boolean} explosive
 * @property {boolean} tightBeam
 * @property {string[]} [flags]  Its other damage modifiers, such as `dkb`.
 * @property {boolean} [carrierPenetrated]  For a follow-up, whether the hit that carries it got through.
 * @property {number | null} divisor  Null if it ignores DR.
 * @property {string | null} location
 * @property {boolean} halfDamage
 * @property {number | null} blastYards
 * @property {boolean} fromFront
 * @property {string | null} dr  Semicolons part its layers.
 * @property {Tolerance | null} tolerance
 * @property {number | null} vulnerability
 * @property {number | null} damageReduction
 * @property {number | null} lethalPercent
 * @property {boolean} [thirdEdition]  Whether it wounds as in that edition.
 * @property {number | null} [wounding]  A wounding modifier that was typed in.
 * @property {number} [addedWounding]
 * @property {string} [insteadOf]  The uuid of the token that the hit was first meant for.
 */

/**
 * @param {Pick<DamageData, "type" | "explosive" | "tightBeam" | "flags" | "divisor" | "location" | "halfDamage" | "logarithmic" | "harm">} damage
 * @param {number | null} points
 * @returns {Strike}
 */
export function strikeOf(
  { type, explosive, tightBeam = false, flags = [], divisor, location, halfDamage, logarithmic, harm },
  points,
) {
  const fromSheet = {
    dr: null,
    tolerance: null,
    vulnerability: harm && harm.factor > 1 ? harm.factor : null,
    damageReduction: null,
  };
  return {
    points,
    logarithmic,
    type,
    explosive,
    divisor,
    location,
    halfDamage,
    // The Adjust form has a switch for a tight beam, so that is kept apart.
    tightBeam: tightBeam || flags.includes("tbb"),
    flags: flags.filter((flag) => flag !== "tbb"),
    blastYards: null,
    fromFront: true,
    lethalPercent: harm?.lethalPercent ?? null,
    ...(harm?.thirdEdition && { thirdEdition: true }),
    ...fromSheet,
  };
}

/**
 * @param {TokenDocument} token
 * @param {Pick<Strike, "location" | "type" | "dr">} strike
 * @returns {{target: Target, location: string, part: Part, isGuess: boolean}}  With its own name for the location.
 */
export function victimOf(token, { location, type, dr: typed }) {
  const actor = actorOf(token);
  const sheet = requireSheet(token);
  const { index, part, isGuess } = locationIn(tableOf(token, sheet), location);
  const own = ownPhysique(actor);
  const row = sheet.locations[index];
  const listed = row.drByType.find((split) => split.type === type)?.dr ?? row.dr;
  const { splitAgainst, tolerance, toughness, uncounted } = own;
  const dr = (typed ?? own.dr)?.split(";") ?? [listed];
  const target = {
    hp: sheet.maxHp,
    hpScale: hpScaleOf(actor),
    st: sheet.st,
    traits: sheet.traits,
    uncounted,
    dr,
    splitAgainst,
    tolerance,
    toughness,
  };
  return { target, location: row.name, part, isGuess };
}

/**
 * @param {TokenDocument} token
 * @param {Strike} strike
 * @returns {{query: InjuryQuery, location: string, isGuess: boolean}}  The last says that its part is only a guess.
 */
export function queryFor(token, strike) {
  const { points, logarithmic, type, explosive, tightBeam, divisor, halfDamage, blastYards, fromFront } = strike;
  const key = JSON.stringify(["victim", token.uuid, strike.location, type, strike.dr]);
  const { target, location, part, isGuess } = once(key, () => victimOf(token, strike));
  const { system = worldSettings().wounds.system, ...muscle } = points === null && logarithmic ? logarithmic : {};
  const blow = {
    ...muscle,
    damage: points,
    lethalPercent: strike.lethalPercent,
    thirdEdition: strike.thirdEdition ?? false,
    wounding: strike.wounding,
    carrierPenetrated: strike.carrierPenetrated,
    addedWounding: strike.addedWounding ?? 0,
    // Damage of no type has no wounding modifier, and neither has toxic damage.
    type: [type ?? "tox", explosive && "ex", tightBeam && "tbb", ...(strike.flags ?? [])].filter(Boolean).join(" "),
    location,
    part,
    fromFront,
    halfDamage,
    blastYards: blastYards ?? 0,
    armorDivisor: divisor,
    ignoresDr: divisor === null,
  };
  const bodyWeight = system === "anthony" ? requireSheet(token).weight : null;
  const { tolerance, vulnerability, damageReduction } = strike;
  return {
    location,
    isGuess,
    query: {
      system,
      blow,
      target: {
        ...target,
        bodyWeight,
        tolerance: tolerance ?? target.tolerance,
        vulnerability,
        damageReduction,
      },
    },
  };
}

/**
 * @param {TokenDocument} token
 * @param {Strike} strike
 * @returns {HitSituation}
 */
export function situationOf(token, strike) {
  return {
    location: victimOf(token, strike).location,
    halfDamage: strike.halfDamage,
    blastYards: strike.blastYards ?? 0,
  };
}
