/** What ARETE adds to a damage roll: where it really lands, and how lethal it is. */

/** @import { AttackData, DamageData } from "../../combat/cards/kinds.mjs" */
/** @import { Landing } from "../../combat/types.js" */
/** @import { Card } from "../../ui/cards/card.mjs" */

import { RANDOM } from "../../combat/cards/kinds.mjs";
import { countingReplies } from "../../combat/exchange/counting.mjs";
import { rules } from "../../core/engine.mjs";
import { worldSettings } from "../../core/settings.mjs";
import { rollDice } from "../../systems/shared/dice.mjs";
import { resultOf } from "./contest.mjs";
import { CONTEST } from "./kinds.mjs";

/**
 * @param {Card<AttackData>} attack
 * @returns {NonNullable<DamageData["harm"]>}
 */
export function harmOf(attack) {
  const { lethalPercent = 100, factor = 1 } = attack.data.arete ?? {};
  const won = countingReplies(attack, CONTEST).find(({ card }) => resultOf(card)?.setsLethality)?.card.data;
  return {
    lethalPercent: won?.lethalPercent ?? lethalPercent,
    factor,
    thirdEdition: worldSettings().arete.thirdEdition,
  };
}

/**
 * @param {Card<AttackData>} attack
 * @param {Landing} damage
 * @returns {Promise<Landing>}
 */
export async function withAreteHarm(attack, damage) {
  const hit = {
    type: damage.type,
    location: damage.location,
    byHold: Boolean(attack.data.arete?.hold),
    random: attack.data.location === RANDOM,
    rolls: /** @type {number[]} */ ([]),
  };
  let strayed = rules.areteStray(hit);
  while (strayed.dice > 0) {
    const roll = await rollDice(`${strayed.dice}d6`);
    hit.rolls.push(roll.total);
    strayed = rules.areteStray(hit);
  }
  const { location, steps } = strayed;
  return {
    ...damage,
    location: location ?? damage.location,
    steps: [...damage.steps, ...steps],
    harm: harmOf(attack),
  };
}
