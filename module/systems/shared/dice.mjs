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
 * @param {Pick<DamageRoll, "dice" | "type">} damage
 * @param {number} times
 * @returns {Promise<{points: number[], rolls: Roll[]}>}
 */
export async function rollPoints({ dice, type }, times) {
  const { dice: count } = /** @type {{dice: number}} */ (rules.readText({ kind: "damage", text: dice }));
  const rolls = [];
  while (rolls.length < times) rolls.push(await rollDice(count > 0 ? `${count}d6` : "0"));
  return { points: rolls.map((roll) => rules.totalDamage({ damage: dice, type, faces: facesOf(roll) }).points), rolls };
}

/** @type {Adapter["rollDamage"]} */
export async function rollDamageDirectly(_token, damage, card, { count }) {
  const { points, rolls } = await rollPoints(damage, count);
  await postCard(card(points), rolls);
}
