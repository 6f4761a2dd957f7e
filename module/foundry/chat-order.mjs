/**
 * The order of the chat log, without clocks. On v13 a message's timestamp is its author's, and computers differ by
 * minutes. So each message gets a number above that of every message that its author had seen.
 */

/** @import { Seen } from "../wasm/rules.mjs" */

import { ID } from "../core/id.mjs";
import { VERSION } from "../core/storage.mjs";

/** No table posts so many messages. Past this, a player's number counts only if it is close to the highest so far. */
const PLAUSIBLE = 2 ** 40;
const LONGEST_GAP = 1000;

/**
 * It is worked out when first needed.
 * @type {number | null}
 */
let highest = null;

/** @param {ChatMessage} message */
const claimedOrder = (message) => message.flags[ID]?.seen?.order;

/**
 * A player who claimed the largest number that there is would leave none for anyone else.
 * @param {ChatMessage} message
 * @returns {number}  It is 0 for a message that has none, which comes before all that have.
 */
function orderOf(message) {
  const below = highestOrder();
  const order = claimedOrder(message);
  const isPlausible = order <= Math.max(PLAUSIBLE, below + LONGEST_GAP) || message.author?.isGM;
  if (!(Number.isSafeInteger(order) && order > 0 && isPlausible)) return 0;
  highest = Math.max(below, order);
  return order;
}

/** @returns {number} */
function highestOrder() {
  if (highest === null) {
    highest = 0;
    const numbered = game.messages.contents.filter((message) => Number.isSafeInteger(claimedOrder(message)));
    for (const message of numbered.sort((a, b) => claimedOrder(a) - claimedOrder(b))) orderOf(message);
  }
  return highest;
}

/**
 * @param {ChatMessage} message
 * @returns {Seen | null}  Null for one from version 0.1.0, or from while the module was off.
 */
export function seenBy(message) {
  const seen = message.flags[ID]?.seen;
  return seen ? { order: orderOf(message), switches: seen.switches } : null;
}

/**
 * Every client puts two messages in the same order, even if neither author had seen the other's.
 * @param {ChatMessage} one
 * @param {ChatMessage} other
 * @returns {number}  Below 0 if `one` comes first.
 */
export function compareMessages(one, other) {
  const [order, otherOrder] = [orderOf(one), orderOf(other)];
  const byTime = order === 0 ? one.timestamp - other.timestamp : 0;
  return order - otherOrder || byTime || Number(one.id > other.id) - Number(one.id < other.id);
}

/** @param {() => number} countSwitches  How many times wounds have been switched on. */
export function numberMessages(countSwitches) {
  Hooks.on("preCreateChatMessage", (/** @type {ChatMessage} */ message) => {
    highest = highestOrder() + 1;
    message.updateSource({ [`flags.${ID}.seen`]: { version: VERSION, order: highest, switches: countSwitches() } });
  });
  Hooks.on("createChatMessage", (message) => void orderOf(message));
}
