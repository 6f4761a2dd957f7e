/** Makes a throw: the maneuver, any Extra Effort, the attack roll, and what follows from it. */

/** @import { AttackData } from "../../combat/cards/kinds.mjs" */
/** @import { Change } from "../../combat/ledger/entries.mjs" */
/** @import { Phrase } from "../../core/language.mjs" */
/** @import { Rolled } from "../../systems/types.js" */
/** @import { Card } from "../../ui/cards/card.mjs" */
/** @import { Maneuver, ThrowRow } from "../../wasm/rules.mjs" */
/** @import { Assessment } from "./assess.mjs" */
/** @import { Choices } from "./choices.mjs" */

import { actorOf } from "../../combat/actor/sheet.mjs";
import { stanceOf } from "../../combat/actor/stance.mjs";
import { ATTACK } from "../../combat/cards/kinds.mjs";
import { recordCard, withChange } from "../../combat/exchange/costs.mjs";
import { rules } from "../../core/engine.mjs";
import { distance, modifiersIn, stepText, t } from "../../core/language.mjs";
import { confirm, Problem } from "../../core/problems.mjs";
import { worldSettings } from "../../core/settings.mjs";
import { combatOf, turnOf } from "../../foundry/scene.mjs";
import { adapter } from "../../systems/hosts.mjs";
import { partyOf } from "../../ui/cards/party.mjs";
import { assess } from "./assess.mjs";
import { rememberChoices } from "./choices.mjs";
import { rollEffort } from "./effort.mjs";
import { land } from "./landing.mjs";

/**
 * @param {Assessment} assessment
 * @param {string | undefined} maneuver
 * @returns {ThrowRow}
 */
export function rowOf({ options }, maneuver) {
  const row = options.rows.find((candidate) => candidate.maneuver === maneuver);
  if (!row) throw new Problem("unknownManeuver", { maneuver });
  return row;
}

/**
 * @param {Assessment} assessment
 * @param {Maneuver} maneuver
 * @returns {Phrase}
 */
export function rowPhrase({ missile }, maneuver) {
  if (missile.kind === "shot") return { key: "throw.shoot" };
  if (maneuver === "attack") return { key: "throw.plain" };
  return { key: "throw.with", values: { maneuver: { key: `maneuver.${maneuver}` } } };
}

/**
 * @param {Assessment} assessment
 * @param {ThrowRow} row
 * @returns {string[]}  Why it is not allowed.
 */
export function objectionsTo({ missile, units }, row) {
  const objections = row.objections.map((step) => stepText(step, units));
  if (missile.count === 0 && worldSettings().missiles.useUp) objections.push(t("throw.noneLeft"));
  return objections;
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
 * @param {{parent: string | null, fromSheet: boolean}} origin  The parent is the card of an Extra Effort.
 * @returns {Card<AttackData>}
 */
export function throwCard(assessment, row, { roll, target, location: typed }, { parent, fromSheet }) {
  const { token, measurement, check, loadout, units } = assessment;
  const location = assessment.location ?? typed ?? null;
  /** @type {AttackData} */
  const data = {
    title: "",
    titlePhrase: rowPhrase(assessment, row.maneuver),
    weapon: check.label,
    threat: assessment.options.threat,
    targets: assessment.target ? [partyOf(assessment.target)] : [],
    atSpot: measurement !== null && !assessment.target,
    location,
    rolled: { roll, target },
    result: rules.resolveAttack({ roll, target, location }),
    damage: damageOf(row),
    muscle: row.plan.muscle,
    maneuver: "attack",
    thrownWith: row.maneuver,
    halfDamage: row.halved,
    beyond: row.zone === "beyond",
    turn: turnOf(token),
    steps: [...loadout.arsenal.steps, ...row.plan.steps, ...(measurement?.steps ?? []), ...row.modifiers],
    units: { label: units.label, yardsPerUnit: units.yardsPerUnit },
    fromSheet,
  };
  return ATTACK.create(token, data, { parent });
}

/**
 * Stores what a throw changed.
 * @param {Assessment} assessment
 * @param {Card} card
 * @param {{maneuver: Maneuver, before: string | null} | null} stance  With the host's maneuver before it.
 * @param {Change} [more]
 */
export async function recordThrow({ token, missile }, card, stance, more) {
  const combat = combatOf(token);
  const isUsedUp = worldSettings().missiles.useUp && Boolean(missile.count);
  const change = {
    ...more,
    ...(combat && stance && { stance: { ...stance, combat: combat.id, round: combat.round } }),
    ...(isUsedUp && { used: missile.name }),
  };
  await recordCard(withChange(card, change));
}

/**
 * @param {Assessment} assessment
 * @param {Choices} choices
 * @param {Maneuver} maneuver
 * @returns {Promise<{assessment: Assessment | null, effort: Card | null}>}  No assessment if there is no throw.
 */
async function afterEffort(assessment, choices, maneuver) {
  if (!assessment.options.effort) return { assessment, effort: null };
  const effort = await rollEffort(assessment);
  if (!effort?.data.result.throws) return { assessment: null, effort };
  if (effort.data.result.boosted) return { assessment, effort };
  const plain = assess(assessment.token, assessment.loadout, assessment.missile, { ...choices, effort: null });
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
 * @returns {Promise<Card<AttackData> | null>}  Null if nothing was thrown.
 */
export async function performThrow(planned, choices, chosen) {
  const { token } = planned;
  if (!actorOf(token).isOwner) throw new Problem("notOwner", { name: token.name });
  const { maneuver } = rowOf(planned, chosen);
  const objections = objectionsTo(planned, rowOf(planned, maneuver));
  if (objections.length > 0 && !(await confirm(t("throw.forceTitle"), objections, t("throw.force")))) return null;

  const { assessment, effort } = await afterEffort(planned, choices, maneuver);
  if (!assessment) return null;
  const row = rowOf(assessment, maneuver);
  const host = adapter();
  const before = host.maneuverOf(token);
  // A plain second throw must not buy back the defenses that the first gave up.
  const keepsStance = maneuver === "attack" && stanceOf(token).isOfThisRound;
  // The host may forbid an attack under the maneuver that the token has now.
  if (!keepsStance) await host.setManeuver(token, host.hostManeuver(maneuver));
  const card = await host.roll(token, assessment.check, {
    modifiers: () => modifiersIn(row.modifiers, assessment.units),
    replaces: () => ({ ...assessment.replaced, aim: assessment.replaced.aim || row.losesAim }),
    card: (rolled) => throwCard(assessment, row, rolled, { parent: effort?.id ?? null, fromSheet: false }),
  });
  if (!card) {
    await host.setManeuver(token, before);
    return null;
  }
  await recordThrow(assessment, card, keepsStance ? null : { maneuver, before });
  if (choices.spot) await land(assessment, row, card, { spot: choices.spot, aloft: choices.aloft });
  await rememberChoices(actorOf(token), choices);
  return card;
}
