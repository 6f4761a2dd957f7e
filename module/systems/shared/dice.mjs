/** Rolls with Foundry's own dice: for any game system, and where a host's dialog would be in the way. */

/** @import { Card } from "../../ui/cards/card.mjs" */
/** @import { Poster } from "../../ui/cards/post.mjs" */
/** @import { Modifier } from "../../wasm/rules.mjs" */
/** @import { Adapter, Check, DamageRoll, RollPlan } from "../types.js" */

import { rules } from "../../core/engine.mjs";
import { isRollingBlind } from "../../foundry/compat.mjs";
import { postCard } from "../../ui/cards/post.mjs";

/**
 * @param {string} formula
 * @returns {Promise<Roll>}
 */
export function rollDice(formula) {
  return new Roll(formula).evaluate({ allowInteractive: !isRollingBlind() });
}

/**
 * @param {Roll} roll
 * @returns {number[]}
 */
export function facesOf(roll) {
  return roll.dice.flatMap((die) => die.results.map(({ result }) => result));
}

/**
 * Adds up a roll's modifiers, as the game system would.
 * @param {number} level
 * @param {Modifier[]} modifiers
 * @returns {number}
 */
export function targetWith(level, modifiers) {
  return rules.rollTarget({ level, modifiers }).target;
}

/**
 * @template Data
 * @param {Modifier[]} conditions  What the game system would have added.
 * @param {Check} check
 * @param {RollPlan<Data>} plan
 * @param {Poster} [post]
 * @returns {Promise<Card<Data> | null>}
 */
export async function rollWithDice(conditions, check, plan, post = postCard) {
  const roll = await rollDice("3d6");
  const target = targetWith(check.level, [...plan.modifiers(), ...conditions]);
  const card = plan.card({ roll: roll.total, target });
  if (card) await post(card, [roll]);
  await plan.finish?.(card);
  return card;
}

/**
 * @param {DamageRoll} damage
 * @returns {Promise<{points: number, roll: Roll}>}
 */
async function damagePoints({ dice, type }) {
  const { dice: count } = /** @type {{dice: number}} */ (rules.readText({ kind: "damage", text: dice }));
  const roll = await rollDice(count > 0 ? `${count}d6` : "0");
  return { points: rules.totalDamage({ damage: dice, type, faces: facesOf(roll) }).points, roll };
}

/** @type {Adapter["rollDamage"]} */
export async function rollDamageDirectly(_token, damage, card) {
  const { points, roll } = await damagePoints(damage);
  await postCard(card([points]), [roll]);
}
