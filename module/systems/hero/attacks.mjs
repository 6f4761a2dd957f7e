/** Follows the Hero system's attacks through the chat. A roll to hit has flags, and its damage roll copies them. */

/** @import { GrabEvent } from "../../wasm/rules.mjs" */
/** @import { HeroAdapter } from "../types.js" */

import { once } from "../../core/reading.mjs";
import { compareMessages } from "../../foundry/chat-order.mjs";
import { tokenAt } from "../../foundry/scene.mjs";
import { isDoneBy, readDamageCard } from "./damage-card.mjs";
import { HERO_SYSTEM } from "./id.mjs";

/** A card's damage is traced to its attack through at most this many messages. */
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
 * @param {ChatMessage} later
 * @returns {ChatMessage[]}  Oldest first.
 */
export function messagesBefore(later) {
  return game.messages.contents
    .filter((message) => compareMessages(message, later) < 0)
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
 * The whole chat is searched for Grabs, so a message's text is parsed again only when it changes.
 * @template Value
 * @param {(message: ChatMessage) => string} textOf
 * @param {(text: string) => Value} parse
 * @returns {(message: ChatMessage) => Value}
 */
function parsedOnce(textOf, parse) {
  /** @type {WeakMap<ChatMessage, {text: string, value: Value}>} */
  const known = new WeakMap();
  return (message) => {
    const text = textOf(message);
    const last = known.get(message);
    if (last && last.text === text) return last.value;
    const value = parse(text);
    known.set(message, { text, value });
    return value;
  };
}

const damageCardOn = parsedOnce(({ content }) => content, readDamageCard);

const isWithGrab = parsedOnce(
  (message) => attackOn(message).itemJsonStr,
  (json) => {
    try {
      return isGrab(JSON.parse(json).item);
    } catch {
      // Flags that cannot be read hold nobody.
      return false;
    }
  },
);

/** @returns {ChatMessage[]}  Every roll to hit with a Grab, oldest first. */
function grabRolls() {
  return once("grab rolls", () =>
    game.messages.contents
      .filter((message) => hasAttack(message) && isWithGrab(message) && isRollToHit(message))
      .sort(compareMessages),
  );
}

/**
 * @param {ChatMessage} roll
 * @param {TokenDocument} token
 * @returns {boolean}  Whether it hit the token, and its author may act for the attacker.
 */
function hasHit(roll, token) {
  const { targetIds, attackerTokenUuid } = attackOn(roll);
  if (!targetIds.includes(token.id) || !roll.author || typeof attackerTokenUuid !== "string") return false;
  return tokenAt(attackerTokenUuid)?.actor.testUserPermission(roll.author, "OWNER") ?? false;
}

/**
 * @param {ChatMessage} roll  A Grab's.
 * @param {TokenDocument} token  The one that it hit.
 * @returns {GrabEvent[]}  The holder's attacks since then, and the damage to the token.
 */
function eventsAfter(roll, token) {
  const { attackerTokenUuid, itemName } = attackOn(roll);
  return game.messages.contents.flatMap((message) => {
    const isHolders = attackOn(message)?.attackerTokenUuid === attackerTokenUuid;
    const isTokens = message.speaker.token === token.id;
    const isEithers = isTokens || attackerTokenUuid?.endsWith(`.${message.speaker.token}`);
    if (isEithers && compareMessages(message, roll) > 0 && damageCardOn(message)?.isImpact) return "flight";
    if (!(isHolders || isTokens) || compareMessages(message, roll) <= 0) return [];
    if (isHolders && isRollToHit(message)) return isAimedAt(message, token.uuid) ? "attackOnHeld" : "attackOnAnother";
    const card = isTokens && damageCardOn(message);
    if (!card) return [];
    return isDoneBy(card, itemName) ? "squeeze" : "otherDamage";
  });
}

/**
 * @param {ChatMessage} roll  To hit.
 * @param {ChatMessage} hit  The card for its damage.
 * @returns {number[]}  The STUN that other hits did to the same token in between.
 */
export function stunBetween(roll, hit) {
  const between = messagesBefore(hit).filter((other) => compareMessages(other, roll) > 0);
  return between.flatMap((other) => (other.speaker.token === hit.speaker.token && damageCardOn(other)?.stun) || []);
}

/**
 * The system makes a Grab's effects only when a squeeze is applied. Until then the roll to hit is its only record.
 * @type {HeroAdapter["rolledGrab"]}
 */
export function rolledGrab(token) {
  const roll = grabRolls().findLast((own) => hasHit(own, token));
  const holder = roll && tokenAt(attackOn(roll).attackerTokenUuid);
  return holder ? { holder, roll, later: once(`after grab ${token.uuid}`, () => eventsAfter(roll, token)) } : null;
}
