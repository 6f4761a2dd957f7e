/** Which card answers which. It is derived from the chat log, so no card is ever rewritten. */

/** @import { Card, Kind, Posted } from "../../ui/cards/card.mjs" */

import { engineReady } from "../../core/engine.mjs";
import { diceLanded } from "../../foundry/dice-so-nice.mjs";
import { actorOfParty } from "../../ui/cards/party.mjs";
import { gatheredIn } from "./kinds.mjs";
import { cardOn } from "./read.mjs";

/** Older cards of a kind are history, not open business. */
const RECENT = 40;

/**
 * Cards by id, parent and kind. It is built when first needed.
 * @type {Map<string, Set<Posted>> | null}
 */
let index = null;

/** @type {WeakMap<ChatMessage, Posted[]>} */
const held = new WeakMap();

/**
 * @param {Card} card
 * @returns {string[]}
 */
const keysOf = (card) => ["all", `id ${card.id}`, `parent ${card.parent}`, `kind ${card.kind}`];

/**
 * @param {ChatMessage} message
 * @returns {Posted[]}  Its card, and those gathered in that.
 */
export function postedIn(message) {
  const card = cardOn(message);
  if (!card) return [];
  return [card, ...gatheredIn(card)].map((own) => ({ card: own, message }));
}

/** @param {ChatMessage} message */
function remember(message) {
  if (!index || held.has(message)) return;
  held.set(message, postedIn(message));
  for (const posted of held.get(message) ?? []) {
    for (const key of keysOf(posted.card)) index.set(key, (index.get(key) ?? new Set()).add(posted));
  }
}

/** @param {ChatMessage} message */
function forget(message) {
  for (const posted of held.get(message) ?? []) {
    for (const key of keysOf(posted.card)) {
      if (index?.get(key)?.delete(posted) && index.get(key)?.size === 0) index.delete(key);
    }
  }
  held.delete(message);
}

/**
 * Anyone can write any flag, so a card counts only if its author may act for its token.
 * @param {Posted} posted
 * @returns {boolean}
 */
export function isGenuine({ card, message: { author } }) {
  // A GM owns every actor, and this is asked of each card in each look at the log.
  if (!author || author.isGM) return true;
  const actor = actorOfParty(card.by);
  return !actor || actor.testUserPermission(author, "OWNER");
}

/**
 * @param {string} key
 * @param {number} [newest]  How many at most.
 * @returns {Posted[]}  Oldest first.
 */
function lookUp(key, newest = Number.POSITIVE_INFINITY) {
  if (!index) {
    index = new Map();
    for (const message of game.messages.contents.toSorted((a, b) => a.timestamp - b.timestamp)) remember(message);
  }
  return [...(index.get(key) ?? [])].slice(-newest).filter(isGenuine);
}

/**
 * @param {string | null} id
 * @returns {Posted | undefined}
 */
export const cardWithId = (id) => lookUp(`id ${id}`)[0];

/**
 * @template Data
 * @param {Kind<Data>} kind
 * @param {Posted[]} cards
 * @returns {Posted<Data>[]}
 */
function ofKind(kind, cards) {
  return cards.flatMap(({ card, message }) => (kind.is(card) ? [{ card, message }] : []));
}

/**
 * @template Data
 * @param {string | null} id
 * @param {Kind<Data>} kind
 * @returns {Card<Data> | null}  Null if the card with that id is gone, or is of another kind.
 */
export function cardOfKind(id, kind) {
  const card = cardWithId(id)?.card;
  return kind.is(card) ? card : null;
}

/**
 * @param {{id: string}} card
 * @returns {Posted[]}
 */
export const allRepliesTo = (card) => lookUp(`parent ${card.id}`);

/** @returns {Posted[]} */
export const allRecentCards = () => lookUp("all", RECENT);

/**
 * @template Data
 * @param {Kind<Data>} kind
 * @returns {Posted<Data>[]}
 */
export function recentCards(kind) {
  return ofKind(kind, lookUp(`kind ${kind.name}`, RECENT));
}

/**
 * @template Data
 * @param {{id: string}} card
 * @param {Kind<Data>} kind
 * @returns {Posted<Data>[]}
 */
export function repliesTo(card, kind) {
  return ofKind(kind, allRepliesTo(card));
}

/**
 * @param {Card} card
 * @param {(card: Card) => (Posted | undefined)[]} next
 * @returns {Posted[]}  Every card that `next` leads to. Forged cards may lead in a circle.
 */
function reachedFrom(card, next) {
  const found = new Set(next(card));
  for (const posted of found) for (const other of posted ? next(posted.card) : []) found.add(other);
  return [...found].filter((posted) => posted !== undefined);
}

/**
 * @param {Card} card
 * @returns {Posted[]}
 */
export const ancestorsOf = (card) => reachedFrom(card, ({ parent }) => [cardWithId(parent)]);

/**
 * @param {Card} card
 * @returns {Posted[]}
 */
export const descendantsOf = (card) => reachedFrom(card, allRepliesTo);

/** @param {(message: ChatMessage) => void} changed  Called once the index is up to date. */
export function followChat(changed) {
  Hooks.on("createChatMessage", (message) => {
    remember(message);
    changed(message);
  });
  Hooks.on("updateChatMessage", (message) => {
    forget(message);
    remember(message);
    changed(message);
  });
  Hooks.on("deleteChatMessage", (message) => {
    forget(message);
    changed(message);
  });
}

/**
 * Calls `listener` for each new card that this user may see, once its dice have landed.
 * @param {(posted: Posted) => void} listener
 */
export function onNewCards(listener) {
  Hooks.on("createChatMessage", async (message) => {
    if (!(await engineReady)) return;
    await diceLanded();
    for (const posted of message.isContentVisible ? postedIn(message).filter(isGenuine) : []) listener(posted);
  });
}

/**
 * @param {Posted} posted
 * @returns {boolean}  Whether an earlier message has a card with its id, as when two users click at once.
 */
export function isRepeat({ card, message }) {
  const first = cardWithId(card.id);
  return first !== undefined && first.message !== message;
}
