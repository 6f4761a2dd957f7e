/** Putting our cards on the messages of GGA's success rolls, which it creates after the roll has returned. */

/** @import { Card } from "../../ui/cards/card.mjs" */

import { ID } from "../../core/id.mjs";
import { tokenAt } from "../../foundry/scene.mjs";
import { cardOn, stampFor } from "../../ui/cards/card.mjs";
import { rowsWithPaths } from "./sheet.mjs";

/** If a message never comes, we stop expecting it after this long. */
export const MESSAGE_WAIT_MS = 5_000;

/** @type {{card: Card | null, arrived: () => void}[]} One for each message that GGA is about to create, in order. */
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

/** @param {ChatMessage} message */
function stampMessage(message) {
  const [next] = unposted;
  // A damage card has that class too, and a weapon can roll its damage by itself.
  if (!next || message.flags[ID] || message.flags.gurps?.transfer || !message.content.includes("roll-message")) return;
  if (next.card) message.updateSource(stampFor(next.card));
  next.arrived();
}

/**
 * @param {Card} attack
 * @returns {boolean}  Whether its weapon has several damage rolls, of which our button makes only the first.
 */
function hasLinkedDamage({ by, data }) {
  const system = tokenAt(by.uuid)?.actor.system;
  const rows = [...rowsWithPaths(system?.melee, ""), ...rowsWithPaths(system?.ranged, "")];
  return rows.some(([, { name, damage }]) => name === data.weapon && String(damage).includes(","));
}

/**
 * GGA's own link rolls the sheet's damage, without the maneuver or the location. Our button takes its place.
 * @param {ChatMessage} message
 * @param {HTMLElement} html
 */
function removeDamageLink(message, html) {
  const link = html.querySelector(".roll-message [data-otf^='D:']")?.closest(".roll-result");
  const card = link && cardOn(message);
  if (card?.kind !== "attack" || !card.data.damage || hasLinkedDamage(card)) return;
  const rule = link?.previousElementSibling;
  if (link?.previousSibling instanceof Text) link.previousSibling.remove();
  if (rule instanceof HTMLHRElement) rule.remove();
  link?.remove();
}

export function joinGgaMessages() {
  Hooks.on("preCreateChatMessage", stampMessage);
  Hooks.on("renderChatMessageHTML", removeDamageLink);
}
