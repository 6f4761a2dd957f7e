/** How the rolls that users start from the game system's own sheet join an exchange. */

/** @import { Guest, RollPlan, SheetDamage, SheetRoll } from "../../systems/types.js" */
/** @import { Card } from "../../ui/cards/card.mjs" */
/** @import { AttackData, DamageData } from "../cards/kinds.mjs" */
/** @import { Landing } from "../types.js" */

import { rules } from "../../core/engine.mjs";
import { tokenOf } from "../../foundry/scene.mjs";
import { partyId } from "../../ui/cards/party.mjs";
import { samePlaceIn } from "../actor/body.mjs";
import { ATTACK, DAMAGE, knownLocation, RANDOM } from "../cards/kinds.mjs";
import { cardOn, damageFromSheet } from "../cards/read.mjs";
import { recentCards } from "../cards/thread.mjs";
import { features, ruleSet } from "../features.mjs";
import { hitsOf, isCritical } from "./gather.mjs";
import { planSheetAttack } from "./sheet-attack.mjs";
import { exchangeOf, openStep, undamagedAttackBy } from "./state.mjs";

/**
 * @param {SheetRoll} roll
 * @returns {RollPlan | null}  The rule set's plan, or else a feature's, or else that of a plain attack.
 */
function planSheetRoll(roll) {
  let plan = ruleSet().planSheetRoll(roll);
  for (const feature of features()) plan ??= feature.planSheetRoll?.(roll) ?? null;
  return plan ?? planSheetAttack(roll);
}

/**
 * Where each attack's damage is to land. The host's message cannot wait for dice of ours, so they are rolled first.
 * @type {WeakMap<Card, Landing>}
 */
const landings = new WeakMap();

/** @param {Actor} actor */
async function beforeDamage(actor) {
  const token = tokenOf(actor);
  const awaiting = token && undamagedAttackBy(token);
  if (!awaiting?.attack.data.damage || landings.has(awaiting.attack)) return;
  const { attack, standings } = awaiting;
  const location = standings[0]?.location ?? null;
  if (location === RANDOM) return;
  landings.set(
    attack,
    await ruleSet().adjustDamage(attack, { type: awaiting.attack.data.damage.type, location, steps: [] }),
  );
}

/**
 * @param {Card<AttackData>} attack
 * @param {DamageData} damage
 * @returns {Partial<DamageData>}  What a rule set that treats every critical hit alike makes of this one.
 */
function criticalPart(attack, { hits }) {
  const critical = isCritical(attack) && ruleSet().criticalEffect;
  if (!critical) return {};
  const fixed = hits.map((points) => rules.hitDamage({ damage: String(points), critical }).dice);
  return { hits: fixed.map((damage) => rules.totalDamage({ damage, faces: [] }).points), isDoubled: true };
}

/**
 * @param {SheetDamage} rolled
 * @returns {Card<DamageData> | null}
 */
function answerWithDamage(rolled) {
  const awaiting = rolled.by && undamagedAttackBy(rolled.by);
  if (!awaiting) return null;
  const { attack, standings } = awaiting;
  const standing = standings.find(({ target }) => !rolled.target || partyId(target) === rolled.target.uuid);
  // Damage that is rolled at someone else does not belong to that attack.
  if (!standing && attack.data.targets.length > 0) return null;
  const plain = damageFromSheet(rolled);
  const aimed = knownLocation(standing?.location);
  const harm = ruleSet().harmOf(attack);
  // Dice that were rolled to see where the blow strays say nothing of another location that the sheet names.
  const isAsAimed = !plain.location || samePlaceIn([{ name: aimed ?? "Torso" }], plain.location);
  const landing = harm && isAsAimed ? landings.get(attack) : undefined;
  landings.delete(attack);
  const first = openStep(standing ?? exchangeOf(attack), "damage")?.hit ?? 0;
  /** @type {DamageData} */
  const data = {
    ...plain,
    first,
    covers: Math.min(plain.hits.length, hitsOf(attack) - first),
    flags: [...new Set([...(plain.flags ?? []), ...(attack.data.riders?.flags ?? [])])],
    ...criticalPart(attack, plain),
    location: landing?.location ?? plain.location ?? aimed,
    steps: [...plain.steps, ...(landing?.steps ?? [])],
    halfDamage: attack.data.halfDamage,
    targets: standing ? [standing.target] : plain.targets,
    ...(harm && { harm }),
  };
  return DAMAGE.create(rolled.by, data, { parent: attack.id });
}

/** @type {Guest["exchange"]} */
export const exchangeForHost = {
  planSheetRoll,
  beforeDamage,
  answerWithDamage,
  recentDamage: () => recentCards(DAMAGE),
  hasDamageButton(message) {
    const card = cardOn(message);
    return ATTACK.is(card) && Boolean(card.data.damage);
  },
};
