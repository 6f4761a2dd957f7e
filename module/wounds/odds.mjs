/** The chance that a throw wounds its target. */

/** @import { ThrowRow } from "../wasm/rules.mjs" */

import { mayInspect, partyOf } from "../cards/card.mjs";
import { assessDefenses, plainPicks } from "../dodge/assess.mjs";
import { indexIn, tableOf } from "../dodge/body.mjs";
import { rules } from "../engine.mjs";
import { logarithmicBlow } from "../exchange/logarithmic.mjs";
import { displaySettings, worldSettings } from "../settings/values.mjs";
import { adapter } from "../systems/adapter.mjs";
import { isArete } from "../systems/game.mjs";
import { RANDOM } from "../throw/choices.mjs";
import { unlessRefused } from "../ui/problems.mjs";
import { queryFor, strikeOf } from "./blow.mjs";

/**
 * @param {import("../throw/assess.mjs").Assessment} assessment
 * @returns {(row: ThrowRow) => number | null}  Null unless this user may see the target's numbers.
 */
export function woundChances({ token, target, missile, location: aimed }) {
  const isShown = worldSettings().wounds.enabled && displaySettings().woundChance && aimed !== RANDOM && !isArete();
  if (!isShown || !target?.actor || !adapter().supports(target.actor) || !mayInspect(partyOf(target)))
    return () => null;
  const dodge = unlessRefused(
    () =>
      assessDefenses(target, null, plainPicks(target, null), { isDirect: true }).dodges[indexIn(tableOf(target), aimed)]
        .row,
  );
  return ({ plan, zone, target: toHit }) => {
    if (plan.damage === null || zone === "beyond" || !dodge) return null;
    const logarithmic = logarithmicBlow(token, missile.name, { muscle: plan.muscle, multiplier: 1 });
    const damage = {
      type: plan.damageType,
      explosive: plan.explosive,
      divisor: plan.armorDivisor,
      location: aimed,
      halfDamage: zone === "half",
      logarithmic,
    };
    const { query } = queryFor(target, strikeOf(damage, null));
    const injury = logarithmic ? query : { ...query, blow: { ...query.blow, damage: plan.damage } };
    return unlessRefused(
      () =>
        rules.exchangeOdds({ toHit, defense: dodge.objections.length > 0 ? null : dodge.target, injury }).odds.wounded,
    );
  };
}
