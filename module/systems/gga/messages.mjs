/**
 * Putting our cards on GGA's messages. GGA may make other writes between a roll and its message, and does not wait
 * for that message. So we follow its call to create one, however late that comes, and trust no timer.
 */

/** @import { Card } from "../../ui/cards/card.mjs" */
/** @import { Guest } from "../types.js" */

import { ID } from "../../core/id.mjs";
import { t } from "../../core/language.mjs";
import { notify } from "../../core/problems.mjs";
import { wrap } from "../../foundry/wrap.mjs";
import { stampFor } from "../../ui/cards/post.mjs";

/**
 * Oldest first.
 * @type {Set<ExpectedMessage>}
 */
const expected = new Set();

/** A message that GGA is about to create. */
export class ExpectedMessage {
  /**
   * Set once GGA has asked Foundry for it.
   * @type {Promise<ChatMessage | undefined> | undefined}
   */
  creation;

  /** @type {Card | null} */
  card = null;

  /**
   * @param {(data: Foreign) => boolean} matches  Rolls that overlap can reach the chat in any order.
   * @param {(data: Foreign) => Promise<Card | null>} cardFor
   */
  constructor(matches, cardFor) {
    this.matches = matches;
    this.cardFor = cardFor;
    expected.add(this);
  }

  /**
   * Call this once GGA has finished with the roll. It tells the user if the message failed or never came.
   * @returns {Promise<boolean>}  Whether the message was saved.
   */
  async settle() {
    this.forget();
    const message = await this.creation?.catch(() => undefined);
    if (!message) notify("warn", t("notice.rollLost"));
    return Boolean(message);
  }

  forget() {
    expected.delete(this);
  }
}

/**
 * @param {(data: Foreign, options?: object) => Promise<ChatMessage | undefined>} original
 * @param {Foreign} data
 * @param {object} [options]
 * @returns {Promise<ChatMessage | undefined>}
 */
function onCreate(original, data, options) {
  const message = [...expected].find(({ matches }) => matches(data));
  if (!message) return original(data, options);
  message.forget();
  message.creation = message.cardFor(data).then((card) => {
    message.card = card;
    return original(data, { ...options, [ID]: { card } });
  });
  // Whoever expects the message reports its failure, and GGA would leave a rejection unhandled.
  return message.creation.catch(() => undefined);
}

/**
 * The stamp goes on here, after Foundry has applied the roll mode, so that a private card stays private.
 * @param {ChatMessage} message
 * @param {object} _data
 * @param {Record<string, Foreign>} options
 */
function stampMessage(message, _data, options) {
  const card = options[ID]?.card;
  if (card) message.updateSource(stampFor(card));
}

/**
 * @param {unknown} content
 * @returns {boolean}  Whether it is the text of GGA's card for a success roll.
 */
export const isSuccessRollText = (content) =>
  /roll-message/.test(String(content)) && !/damage-chat-message/.test(String(content));

/**
 * @param {ChatMessage} message
 * @returns {boolean}  Whether it is GGA's card for a success roll or for damage.
 */
export const showsRoll = (message) => isSuccessRollText(message.content) || Boolean(message.flags.gurps?.transfer);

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
  wrap("ChatMessage.create", onCreate);
  Hooks.on("preCreateChatMessage", stampMessage);
  Hooks.on("renderChatMessageHTML", (message, html) => removeDamageLink(guest, message, html));
}
