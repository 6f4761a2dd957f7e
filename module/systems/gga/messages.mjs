/** Putting our cards on the messages of GGA's success rolls, which it creates after the roll has returned. */

/** @import { Card } from "../../ui/cards/card.mjs" */
/** @import { Guest } from "../types.js" */

import { ID } from "../../core/id.mjs";
import { stampFor } from "../../ui/cards/post.mjs";

/** If a message never comes, we stop expecting it after this long. */
export const MESSAGE_WAIT_MS = 5_000;

/**
 * One for each message that GGA is about to create, in order.
 * @type {{card: Card | null, arrived: () => void}[]}
 */
const unposted = [];

/**
 * @param {Card | null} card
 * @returns {Promise<void>}  Resolves when its message is being created.
 */
export function expectMessage(card) {
  return new Promise((resolve) => {
    const timer = setTimeout(() => unposted[0]?.arrived(), MESSAGE_WAIT_MS);
    const arrived = () => {
      clearTimeout(timer);
      unposted.shift();
      resolve();
    };
    unposted.push({ card, arrived });
  });
}

/**
 * @param {ChatMessage} message
 * @returns {boolean}  Whether it is GGA's card for a success roll or for damage.
 */
export const showsRoll = (message) =>
  message.content.includes("roll-message") || Boolean(message.flags.gurps?.transfer);

/** @param {ChatMessage} message */
function stampMessage(message) {
  const [next] = unposted;
  // A weapon can roll its damage by itself, before the message that we expect.
  if (!next || message.flags[ID] || message.flags.gurps?.transfer || !showsRoll(message)) return;
  if (next.card) message.updateSource(stampFor(next.card));
  next.arrived();
}

/**
 * GGA's own link rolls the sheet's damage, without the maneuver or the location. Our button takes its place.
 * @param {Guest} guest
 * @param {ChatMessage} message
 * @param {HTMLElement} html
 */
function removeDamageLink(guest, message, html) {
  const link = html.querySelector(".roll-message [data-otf^='D:']")?.closest(".roll-result");
  if (!link || !guest.exchange.hasDamageButton(message)) return;
  const rule = link.previousElementSibling;
  if (link.previousSibling instanceof Text) link.previousSibling.remove();
  if (rule instanceof HTMLHRElement) rule.remove();
  link.remove();
}

/** @param {Guest} guest */
export function joinGgaMessages(guest) {
  Hooks.on("preCreateChatMessage", stampMessage);
  Hooks.on("renderChatMessageHTML", (message, html) => removeDamageLink(guest, message, html));
}
