/** Follows the Hero system's attacks through the chat. A roll to hit has flags, and its damage roll copies them. */

/** @import { HeroAdapter } from "../types.js" */

import { compareMessages } from "../../foundry/chat-order.mjs";
import { tokenAt } from "../../foundry/scene.mjs";
import { isDoneBy, readDamageCard } from "./damage-card.mjs";
import { HERO_SYSTEM } from "./id.mjs";

/** An attack that is more messages back than this is over and done with. */
const REMEMBERED = 200;

/**
 * @typedef {object} AttackFlags
 * @property {string} attackerActorId
 * @property {string} [attackerTokenUuid]
 * @property {string} itemName
 * @property {string} itemJsonStr
 * @property {{uuid?: string, toHitRollTotal: number}[]} targetData
 * @property {string[]} targetIds  The tokens that were hit.
 */

/**
 * @param {ChatMessage} [later]  Without one, they are the newest.
 * @returns {ChatMessage[]}  Oldest first.
 */
export function messagesBefore(later) {
  return game.messages.contents
    .filter((message) => !later || compareMessages(message, later) < 0)
    .sort(compareMessages)
    .slice(-REMEMBERED);
}

/**
 * @param {ChatMessage} message
 * @returns {AttackFlags}
 */
export const attackOn = (message) => message.flags[HERO_SYSTEM];

/**
 * Anyone can write any flag.
 * @param {ChatMessage} message
 * @returns {boolean}
 */
function hasAttack(message) {
  const { itemName, targetData, targetIds } = attackOn(message) ?? {};
  return (
    typeof itemName === "string" && Array.isArray(targetIds) && Array.isArray(targetData) && targetData.every(Boolean)
  );
}

/**
 * @param {ChatMessage} message
 * @returns {boolean}
 */
export const isRollToHit = (message) => hasAttack(message) && /class="[^"]*tohit[^"]*card/.test(message.content);

/**
 * @param {ChatMessage} message
 * @returns {boolean}
 */
const isDamageRoll = (message) => hasAttack(message) && message.content.includes("damage-card2");

/**
 * @param {ChatMessage} message
 * @param {string} uuid  A token's.
 * @returns {boolean}
 */
const isAimedAt = (message, uuid) => attackOn(message).targetData.some((target) => target.uuid === uuid);

/**
 * @param {ChatMessage} message
 * @returns {string}  The same for a roll to hit and for its damage roll.
 */
function identityOf(message) {
  const { attackerActorId, attackerTokenUuid, itemName, targetData } = attackOn(message);
  const rolls = targetData.map(({ uuid, toHitRollTotal }) => [uuid, toHitRollTotal]);
  return JSON.stringify([attackerActorId, attackerTokenUuid, itemName, rolls]);
}

/** @type {HeroAdapter["rollToHitBehind"]} */
export function rollToHitBehind(message, { attacker, target }) {
  const card = readDamageCard(message.content);
  const rolls = messagesBefore(message).filter((other) => {
    if (!card || !isDamageRoll(other)) return false;
    const { itemName, attackerActorId } = attackOn(other);
    return isDoneBy(card, itemName) && (attacker === null || attacker === attackerActorId);
  });
  // The GM can also apply damage to a token that the attack was not aimed at.
  /** @param {ChatMessage} other */
  const isUnaimed = (other) => attackOn(other).targetData.every(({ uuid }) => !uuid);
  const roll = rolls.findLast((other) => isAimedAt(other, target) || isUnaimed(other)) ?? rolls.at(-1);
  if (!roll) return undefined;
  return messagesBefore(roll).findLast((other) => isRollToHit(other) && identityOf(other) === identityOf(roll));
}

/**
 * @param {Foreign} item  An item, or its data.
 * @returns {boolean}  Whether it grabs a character, and not a weapon.
 */
export function isGrab({ type, system }) {
  const effect = String(system.WEAPONEFFECT || system.EFFECT);
  return ["maneuver", "martialart"].includes(type) && /grab/i.test(effect) && !/grab weapon/i.test(effect);
}

/**
 * @param {ChatMessage} message
 * @param {TokenDocument} token
 * @returns {boolean}
 */
function grabs(message, token) {
  const { targetIds, itemJsonStr, attackerTokenUuid } = attackOn(message);
  if (!targetIds.includes(token.id) || !message.author) return false;
  try {
    const mayAct = tokenAt(attackerTokenUuid)?.actor.testUserPermission(message.author, "OWNER") ?? false;
    return mayAct && isGrab(JSON.parse(itemJsonStr).item);
  } catch {
    // Flags that cannot be read hold nobody.
    return false;
  }
}

/**
 * The system makes a Grab's effects only when a squeeze is applied. Until then the roll to hit is its only record.
 * @type {HeroAdapter["rolledGrab"]}
 */
export function rolledGrab(token) {
  const messages = messagesBefore();
  const index = messages.findLastIndex((message) => isRollToHit(message) && grabs(message, token));
  if (index < 0) return null;
  const { attackerTokenUuid, itemName } = attackOn(messages[index]);
  /** @param {ChatMessage} later */
  const turnsAway = (later) =>
    isRollToHit(later) && attackOn(later).attackerTokenUuid === attackerTokenUuid && !isAimedAt(later, token.uuid);
  /** @param {ChatMessage} later */
  const makesEffects = (later) => {
    const card = later.speaker.token === token.id && readDamageCard(later.content);
    return card && isDoneBy(card, itemName);
  };
  const isOver = messages.slice(index + 1).some((later) => turnsAway(later) || makesEffects(later));
  const holder = tokenAt(attackerTokenUuid);
  return holder && !isOver ? { holder, roll: messages[index] } : null;
}
