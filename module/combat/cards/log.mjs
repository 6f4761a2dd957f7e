/** Our cards in the chat log: what each shows to this user, and when it is redrawn. */

/** @import { Card, Posted } from "../../ui/cards/card.mjs" */
/** @import { Draft, Section } from "../../ui/cards/section.mjs" */

import { engineReady, isLoaded } from "../../core/engine.mjs";
import { ID } from "../../core/id.mjs";
import { t } from "../../core/language.mjs";
import { faultIn, isRecord } from "../../core/storage.mjs";
import { keepNewestInView } from "../../foundry/chat-log.mjs";
import { diceBefore, watchDice } from "../../foundry/dice-so-nice.mjs";
import { stampOn } from "../../ui/cards/card.mjs";
import { isHiddenFromUser, isUnseen, mayInspect, nameOf } from "../../ui/cards/tokens.mjs";
import { drawCard } from "../../ui/cards/view.mjs";
import { keepKeysIn } from "../../ui/dom.mjs";
import { isGenuine } from "../table/authors.mjs";
import { cardOn, postedIn } from "../table/chat.mjs";
import { firstMessageOf, mergedSections, splitSections } from "./merging.mjs";
import { drawFor, followChanges } from "./redraw.mjs";
import { forgedSections, sectionsFor } from "./sections.mjs";
import { storeWhatHappened } from "./stored-text.mjs";

/** @typedef {(message: ChatMessage, sections: Section[]) => void} Listener */

/** @type {Listener[]} */
const listeners = [];

/** @param {Listener} listener */
export const whenCardIsDrawn = (listener) => void listeners.push(listener);

/**
 * A message can give any speaker, so a card names its own token where that differs.
 * @param {Posted} posted
 * @returns {Section[]}
 */
function whoseCard({ card: { by }, message: { speaker } }) {
  const name = nameOf(by);
  return by.uuid && speaker.alias !== name && !isHiddenFromUser(by) ? [{ lines: [t("card.for", { name })] }] : [];
}

/**
 * @param {ChatMessage} message
 * @param {Draft} draft
 * @returns {Section[]}
 */
function sectionsOn(message, draft) {
  const card = cardOn(message);
  if (!card) return [{ lines: [t(faultIn(stampOn(message), "card") === "newerData" ? "card.newer" : "card.damaged")] }];
  const posted = { card, message };
  // The game system's own message is left as it is.
  if (!isGenuine(posted)) return stampOn(message) ? forgedSections() : [];
  try {
    const merged = mergedSections(message, draft);
    return merged ?? [...whoseCard(posted), ...sectionsFor(posted, draft), ...splitSections(message, draft)];
  } catch (error) {
    console.warn(`${ID} | A card could not be drawn.`, error);
    return [{ lines: [t("card.damaged")] }];
  }
}

/**
 * @param {Card} card
 * @returns {boolean}  Whether we rolled it for a token whose numbers this user may not see.
 */
function hasSecretRoll({ by, data }) {
  const isFromSheet = isRecord(data) && data.fromSheet;
  return !isFromSheet && !mayInspect(by);
}

/**
 * @param {ChatMessage} message
 * @returns {boolean}
 */
const hasSecretDice = (message) => postedIn(message).some(({ card }) => card.by.uuid !== "" && hasSecretRoll(card));

/**
 * A card with no dice of its own can still tell how an earlier roll came out.
 * @param {HTMLElement} html
 * @param {Promise<unknown>} landing
 */
async function hideUntil(html, landing) {
  html.style.display = "none";
  await landing;
  keepNewestInView();
  html.style.removeProperty("display");
}

/**
 * An unseen speaker's alias is in its author's language. A header that a game system has rebuilt is left alone.
 * @param {ChatMessage} message
 * @param {HTMLElement} html
 */
function translateAlias({ speaker }, html) {
  const sender = html.querySelector(".message-sender");
  if (sender && sender.children.length === 0 && sender.textContent?.trim() === speaker.alias) {
    sender.textContent = t("card.unseen");
  }
}

/**
 * @param {ChatMessage} message
 * @param {HTMLElement | null} frame  The message's element in a log.
 * @param {(sections: Section[]) => Section[]} [trim]
 * @returns {HTMLElement}
 */
export function cardFor(message, frame, trim = (sections) => sections) {
  /** @param {Draft} draft */
  const paint = (draft) => {
    const sections = drawFor(message, () => sectionsOn(message, draft));
    for (const listener of listeners) listener(message, sections);
    return trim(sections);
  };
  return drawCard(message, paint, { frame, first: firstMessageOf(message) });
}

/**
 * @param {ChatMessage} message
 * @param {HTMLElement} html
 */
async function onRender(message, html) {
  const card = cardOn(message);
  const content = html.querySelector(".message-content");
  if (!(card || stampOn(message)) || !content || !message.isContentVisible) return;
  if (card && isUnseen(card.by) && !message.speaker.token) translateAlias(message, html);
  // The host's own text gives the numbers of a roll that we made. Its message stays as it is.
  if (card && hasSecretRoll(card)) content.replaceChildren();
  const landing = diceBefore(message);
  if (landing) await hideUntil(html, landing);
  if (!isLoaded() && !(await engineReady)) return;
  if (html.isConnected) keepNewestInView();
  for (const stale of content.querySelectorAll(".heave-ho-card, .heave-ho-fallback")) stale.remove();
  // A button of the game system's own would otherwise stop Tab before it reached ours.
  keepKeysIn(html);
  content.append(cardFor(message, html));
}

export function showCardsInLog() {
  watchDice(hasSecretDice);
  Hooks.on("renderChatMessageHTML", (message, html) => void onRender(message, html));
  Hooks.on("preCreateChatMessage", storeWhatHappened);
  followChanges();
}
