/** Makes a throw: the maneuver, any Extra Effort, the attack roll, and what follows from it. */

/** @import { AttackData } from "../../combat/cards/kinds.mjs" */
/** @import { NewStance } from "../../combat/exchange/attacking.mjs" */
/** @import { Change } from "../../combat/ledger/entries.mjs" */
/** @import { Phrase } from "../../core/language.mjs" */
/** @import { Rolled } from "../../systems/types.js" */
/** @import { Card } from "../../ui/cards/card.mjs" */
/** @import { Maneuver, ThrowRow } from "../../wasm/rules.mjs" */
/** @import { Assessment } from "./assess.mjs" */
/** @import { Choices } from "./choices.mjs" */

import { actorOf, assertOwns } from "../../combat/actor/sheet.mjs";
import { isAllThrown } from "../../combat/actor/thrown.mjs";
import { ATTACK } from "../../combat/cards/kinds.mjs";
import { objectionsToWeapon, rollAttack, rowOf, stanceAfter, stanceChange } from "../../combat/exchange/attacking.mjs";
import { withChange } from "../../combat/exchange/costs.mjs";
import { rules } from "../../core/engine.mjs";
import { distance, modifiersIn, stepTexts, t } from "../../core/language.mjs";
import { confirm, confirmDespite } from "../../core/problems.mjs";
import { worldSettings } from "../../core/settings.mjs";
import { isRollingOpenly } from "../../foundry/compat.mjs";
import { storedUnits, turnOf } from "../../foundry/scene.mjs";
import { partyOf } from "../../ui/cards/party.mjs";
import { assess } from "./assess.mjs";
import { rememberChoices } from "./choices.mjs";
import { effortInHand, isSecret, objectionsToEffort, rollEffort } from "./effort.mjs";
import { blastRadius, flightOf } from "./flight.mjs";
import { land } from "./landing.mjs";

/**
 * @param {Assessment} assessment
 * @param {Maneuver} maneuver
 * @returns {Phrase}
 */
export function rowPhrase({ missile }, maneuver) {
  const isShot = missile.kind === "shot";
  if (maneuver === "attack") return { key: isShot ? "throw.shoot" : "throw.plain" };
  return { key: isShot ? "throw.shootWith" : "throw.with", values: { maneuver: { key: `maneuver.${maneuver}` } } };
}

/**
 * @param {Assessment} assessment
 * @param {ThrowRow} row
 * @returns {string[]}  Why it is not allowed.
 */
export function objectionsTo(assessment, row) {
  const { token, loadout, missile, units } = assessment;
  const objections = [...stepTexts(row.objections, units), ...objectionsToEffort(assessment)];
  const isNoneLeft = missile.count === 0 && worldSettings().missiles.useUp;
  if (isNoneLeft || isAllThrown(actorOf(token), loadout.sheet, missile.name)) objections.push(t("throw.noneLeft"));
  return [...objections, ...objectionsToWeapon(token, missile.name)];
}

/**
 * @param {ThrowRow} row
 * @returns {AttackData["damage"]}
 */
export function damageOf({ plan }) {
  return plan.damage === null
    ? null
    : { dice: plan.damage, type: plan.damageType, divisor: plan.armorDivisor, explosive: plan.explosive };
}

/**
 * @param {Assessment} assessment
 * @param {ThrowRow} row
 * @param {Rolled} rolled
 * @param {object} origin
 * @param {string | null} origin.parent  The id of an Extra Effort's card.
 * @param {boolean} origin.fromSheet
 * @param {NewStance | null} origin.stance
 * @returns {Card<AttackData>}  It carries what the throw changes.
 */
export function throwCard(assessment, row, { roll, target, location: typed, fired }, { parent, fromSheet, stance }) {
  const { token, measurement, check, loadout, missile, options, technique } = assessment;
  const location = assessment.location ?? typed ?? null;
  const beyond = row.zone === "beyond";
  const result = rules.resolveAttack({
    roll,
    target,
    location,
    // A throw for distance has nothing to hit.
    beyond: beyond || assessment.isForDistance,
    fired: fired ?? options.fired,
    recoil: missile.row?.recoil,
  });
  const aimedAt = assessment.target && partyOf(assessment.target);
  const bursts = blastRadius(missile, row) !== null || missile.riders.fragments !== null;
  // What bursts still does so after a miss, wherever it comes down.
  const missed = bursts && !result.hit ? aimedAt : null;
  const flight = flightOf(assessment, row, { roll, target }, result.hit && aimedAt !== null);
  /** @type {AttackData} */
  const data = {
    title: "",
    titlePhrase: rowPhrase(assessment, row.maneuver),
    weapon: check.label,
    threat: options.threat,
    targets: aimedAt && !missed ? [aimedAt] : [],
    atSpot: measurement !== null && (!aimedAt || missed !== null),
    location: missed ? null : location,
    rolled: { roll, target },
    result,
    ...(flight && { flight }),
    ...(missed && { missed }),
    ...(technique && { technique: { name: technique.name, defense: technique.defense } }),
    ...(assessment.isForDistance && { distance: rules.throwDistance({ rolled: { roll, target }, max: row.plan.max }) }),
    damage: damageOf(row),
    riders: missile.riders,
    muscle: row.plan.muscle,
    maneuver: "attack",
    thrownWith: row.maneuver,
    halfDamage: row.halved,
    beyond,
    turn: turnOf(token),
    steps: [...loadout.arsenal.steps, ...row.plan.steps, row.ranges, ...(measurement?.steps ?? []), ...row.modifiers],
    units: storedUnits(token.parent),
    fromSheet,
  };
  const staysWhole = !bursts && missile.kind !== "shot" && missile.kind !== "launcher" && missile.source !== "typed";
  return withChange(ATTACK.create(token, data, { parent }), {
    ...missileUsed(assessment),
    ...(flight &&
      staysWhole && { lying: { name: missile.name, flight, target: aimedAt, isSecret: !isRollingOpenly() } }),
    ...stanceChange(token, stance),
  });
}

/**
 * @param {Assessment} assessment
 * @returns {Change}
 */
export function missileUsed({ missile }) {
  return worldSettings().missiles.useUp && missile.count ? { used: missile.name } : {};
}

/**
 * @param {Assessment} assessment
 * @param {Choices} choices
 * @param {Maneuver} maneuver
 * @returns {Promise<{assessment: Assessment | null, effort: Card | null}>}  No assessment if there is no throw.
 */
async function afterEffort(assessment, choices, maneuver) {
  if (!assessment.options.effort) return { assessment, effort: null };
  const effort = effortInHand(assessment) ?? (await rollEffort(assessment));
  if (!effort?.data.result.throws) return { assessment: null, effort };
  if (effort.data.result.boosted) return { assessment, effort };
  const plain = assess(assessment.token, assessment.loadout, assessment.missile, { ...choices, effort: null });
  if (isSecret(effort)) return { assessment: plain, effort };
  const row = rowOf(plain, maneuver);
  const lines = [t("throw.shorter", { max: distance(row.plan.max, plain.units) }), ...objectionsTo(plain, row)];
  return {
    assessment: (await confirm(t("throw.shorterTitle"), lines, t("throw.throwShorter"))) ? plain : null,
    effort,
  };
}

/**
 * @param {Assessment} planned
 * @param {Choices} choices
 * @param {string | undefined} chosen  The maneuver.
 * @param {Choices} [remembered]  The choices to keep for the next throw, if some were for this one alone.
 * @returns {Promise<Card<AttackData> | null>}  Null if nothing was thrown.
 */
export async function performThrow(planned, choices, chosen, remembered = choices) {
  const { token } = planned;
  assertOwns(token);
  const { maneuver } = rowOf(planned, chosen);
  const objections = objectionsTo(planned, rowOf(planned, maneuver));
  const words = planned.missile.kind === "shot" ? "melee" : "throw";
  if (!(await confirmDespite(objections, words))) return null;

  const { assessment, effort } = await afterEffort(planned, choices, maneuver);
  if (!assessment) return null;
  const row = rowOf(assessment, maneuver);
  const stance = stanceAfter(token, maneuver);
  const card = await rollAttack(token, stance, assessment.check, {
    modifiers: () => modifiersIn(row.modifiers, assessment.units),
    replaces: () => ({ ...assessment.replaced, aim: assessment.replaced.aim || row.losesAim }),
    card: (rolled) => throwCard(assessment, row, rolled, { parent: effort?.id ?? null, fromSheet: false, stance }),
  });
  if (!card) return null;
  await land(assessment, row, card, choices.aloft);
  await rememberChoices(actorOf(token), remembered);
  return card;
}
