/** How the rolls that users start from the game system's own sheet join an exchange. */

/** @import { Guest, RollPlan, SheetDamage, SheetRoll } from "../../systems/types.js" */
/** @import { Card } from "../../ui/cards/card.mjs" */
/** @import { DamageData } from "../cards/kinds.mjs" */

import { partyId } from "../../ui/cards/party.mjs";
import { ATTACK, DAMAGE, RANDOM } from "../cards/kinds.mjs";
import { cardOn, damageFromSheet } from "../cards/read.mjs";
import { recentCards } from "../cards/thread.mjs";
import { features, ruleSet } from "../features.mjs";
import { hitsOf } from "./gather.mjs";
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
  const aimed = standing?.location === RANDOM ? null : standing?.location;
  const harm = ruleSet().harmOf(attack);
  const first = openStep(standing ?? exchangeOf(attack), "damage")?.hit ?? 0;
  /** @type {DamageData} */
  const data = {
    ...plain,
    first,
    covers: Math.min(plain.hits.length, hitsOf(attack) - first),
    flags: [...new Set([...(plain.flags ?? []), ...(attack.data.riders?.flags ?? [])])],
    location: plain.location ?? aimed ?? null,
    halfDamage: attack.data.halfDamage,
    targets: standing ? [standing.target] : plain.targets,
    ...(harm && { harm }),
  };
  return DAMAGE.create(rolled.by, data, { parent: attack.id });
}

/** @type {Guest["exchange"]} */
export const exchangeForHost = {
  planSheetRoll,
  answerWithDamage,
  recentDamage: () => recentCards(DAMAGE),
  hasDamageButton(message) {
    const card = cardOn(message);
    return ATTACK.is(card) && Boolean(card.data.damage);
  },
};
