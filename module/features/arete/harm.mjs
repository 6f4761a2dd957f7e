/** What ARETE adds to a damage roll: where it really lands, and how lethal it is. */

/** @import { AttackData, DamageData } from "../../combat/cards/kinds.mjs" */
/** @import { Card } from "../../ui/cards/card.mjs" */

import { repliesTo } from "../../combat/cards/thread.mjs";
import { RANDOM } from "../../combat/exchange/aim.mjs";
import { rules } from "../../core/engine.mjs";
import { rollDice } from "../../systems/shared/dice.mjs";
import { resultOf } from "./contest.mjs";
import { CONTEST } from "./kinds.mjs";

/**
 * @param {Card<AttackData>} attack
 * @returns {NonNullable<DamageData["harm"]>}
 */
export function harmOf(attack) {
  const { lethalPercent = 100, factor = 1 } = attack.data.arete ?? {};
  const won = repliesTo(attack, CONTEST).find(({ card }) => (resultOf(card)?.lead ?? 0) > 0)?.card.data;
  return { lethalPercent: won?.lethalPercent ?? lethalPercent, factor };
}

/**
 * @param {Card<AttackData>} attack
 * @param {DamageData} damage
 * @returns {Promise<DamageData>}
 */
export async function withAreteHarm(attack, damage) {
  const hold = attack.data.arete?.hold;
  // A lock hurts the joint that it is on.
  const hit = {
    type: hold ? null : damage.type,
    location: hold ? null : damage.location,
    random: attack.data.location === RANDOM,
    rolls: /** @type {number[]} */ ([]),
  };
  for (let dice = rules.areteStray(hit).dice; dice > 0; dice = rules.areteStray(hit).dice) {
    hit.rolls.push((await rollDice(`${dice}d6`)).total);
  }
  const { location, steps } = rules.areteStray(hit);
  return {
    ...damage,
    location: location ?? damage.location,
    steps: [...damage.steps, ...steps],
    harm: harmOf(attack),
  };
}
