/** The chance that a throw wounds its target. */

/** @import { ThrowRow } from "../../wasm/rules.mjs" */
/** @import { Assessment } from "../throw/assess.mjs" */

import { RANDOM } from "../../combat/cards/kinds.mjs";
import { logarithmicBlow } from "../../combat/exchange/logarithmic.mjs";
import { ruleSet } from "../../combat/features.mjs";
import { rules } from "../../core/engine.mjs";
import { unlessRefused } from "../../core/problems.mjs";
import { displaySettings, worldSettings } from "../../core/settings.mjs";
import { adapter } from "../../systems/hosts.mjs";
import { mayInspect, partyOf } from "../../ui/cards/party.mjs";
import { queryFor, strikeOf } from "./blow.mjs";

/**
 * @param {Assessment} assessment
 * @returns {(row: ThrowRow) => number | null}  Null unless this user may see the target's numbers.
 */
export function woundChances({ token, target, missile, location: aimed, options }) {
  const isShown = worldSettings().wounds.enabled && displaySettings().woundChance && aimed !== RANDOM;
  if (!isShown || !target?.actor || !adapter().supports(target.actor) || !mayInspect(partyOf(target))) {
    return () => null;
  }
  const defense = ruleSet().expectedDefense(target, aimed, options.threat);
  return ({ plan, zone, halved, target: toHit }) => {
    if (plan.damage === null || zone === "beyond" || !defense) return null;
    const logarithmic = logarithmicBlow(token, missile.name, { muscle: plan.muscle, multiplier: 1 });
    const damage = {
      type: plan.damageType,
      explosive: plan.explosive,
      flags: missile.riders.flags,
      divisor: plan.armorDivisor,
      location: aimed,
      halfDamage: halved,
      logarithmic,
    };
    const { query } = queryFor(target, strikeOf(damage, null));
    const injury = logarithmic ? query : { ...query, blow: { ...query.blow, damage: plan.damage } };
    return unlessRefused(() => rules.exchangeOdds({ toHit, defense: defense.target, injury }).odds.wounded);
  };
}
