/** Waiting for the 3D dice of the module Dice So Nice, and keeping some of them from a user. */

import { wait } from "../core/waiting.mjs";

/** Its promise never settles for dice that it has dropped, as it may in a tab that is out of sight. */
const LONGEST_ROLL_MS = 10_000;

/** @type {Set<Promise<unknown>>} */
const inAir = new Set();

/** @type {WeakMap<ChatMessage, Promise<unknown>>} */
const heldBack = new WeakMap();

/** @returns {boolean} */
export const areDiceRolling = () => inAir.size > 0;

/** @returns {Promise<unknown>}  Resolves once the dice that are now in the air on this screen have landed. */
export const diceLanded = () => Promise.all(inAir);

/**
 * @param {ChatMessage} message
 * @returns {Promise<unknown> | undefined}  The landing of the dice that were in the air when it came, until they land.
 */
export const diceBefore = (message) => heldBack.get(message);

/** @param {ChatMessage} message */
function follow(message) {
  const landing = Promise.race([game.dice3d.waitFor3DAnimationByMessageID(message.id), wait(LONGEST_ROLL_MS)]).finally(
    () => inAir.delete(landing),
  );
  inAir.add(landing);
}

/** @param {ChatMessage} message */
function onMessage(message) {
  if (message._dice3danimating && !game.settings.get("dice-so-nice", "immediatelyDisplayChatMessages")) follow(message);
  if (!areDiceRolling()) return;
  const landing = diceLanded().then(() => heldBack.delete(message));
  heldBack.set(message, landing);
}

/**
 * Call this before anything else listens for new messages.
 * @param {(message: ChatMessage) => boolean} isSkipped  Whether this user is not to see its dice.
 */
export function watchDice(isSkipped) {
  Hooks.on("createChatMessage", onMessage);
  // Version 6 heeds the first hook, and earlier ones the second.
  for (const hook of ["diceSoNiceMessagePreProcess", "diceSoNiceMessageProcessed"]) {
    Hooks.on(hook, (id, interception) => {
      const message = game.messages.get(id);
      if (message && isSkipped(message)) interception.willTrigger3DRoll = false;
    });
  }
}
