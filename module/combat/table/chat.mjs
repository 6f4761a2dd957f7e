/** Which card answers which. It is derived from the chat log, so no card is ever rewritten. */

/** @import { Card, CardKind, Posted } from "../../ui/cards/card.mjs" */

import { compareMessages } from "../../foundry/chat-order.mjs";
import { host } from "../../systems/hosts.mjs";
import { cardKind, idOfHostCard, isCard, stampOn } from "../../ui/cards/card.mjs";
import { refOf } from "../../ui/cards/tokens.mjs";
import { forgetJudgement, isGenuine, judgeAuthor } from "./authors.mjs";

/** Older cards of a kind are history, not open business. */
const RECENT = 40;

/**
 * Cards by id, parent and kind. It is built when first needed.
 * @type {Map<string, Posted[]> | null}
 */
let index = null;

/** @type {WeakMap<ChatMessage, Posted[]>} */
const held = new WeakMap();

/**
 * @param {Card} card
 * @returns {string[]}
 */
export function keysOf({ id, kind, parent, restsOn }) {
  const grounds = (Array.isArray(restsOn) ? restsOn : []).map((ground) => `on ${Object(ground).step}`);
  return ["all", `id ${id}`, `kind ${kind}`, `parent ${parent}`, `on ${parent}`, ...grounds];
}

/** @type {CardKind<{cards: unknown}>} */
export const BATCH = cardKind("batch");

/**
 * Damage that the game system has rolled without us. It is read from that message, and never stored.
 * @type {CardKind<object>}
 */
const SHEET_DAMAGE = cardKind("damage");

/**
 * @param {ChatMessage} message
 * @returns {Card | null}  Ours, or one that is worked out from the game system's own.
 */
export function cardOn(message) {
  const stamp = stampOn(message);
  if (stamp) return isCard(stamp) ? stamp : null;
  const rolled = host().damageOn?.(message);
  if (!rolled) return host().cardOn?.(message) ?? null;
  const data = { ...rolled.damage, targets: rolled.target ? [refOf(rolled.target)] : [], fromSheet: true };
  return SHEET_DAMAGE.create(rolled.by, data, { id: idOfHostCard(message) });
}

/**
 * @param {ChatMessage} message
 * @returns {Posted[]}  Its card, and those gathered in that.
 */
export function postedIn(message) {
  const card = cardOn(message);
  if (!card) return [];
  const gathered = BATCH.is(card) && Array.isArray(card.data.cards) ? card.data.cards.filter(isCard) : [];
  return [card, ...gathered].map((own) => ({ card: own, message }));
}

/** @param {ChatMessage} message */
function remember(message) {
  if (!index || held.has(message)) return;
  held.set(message, postedIn(message));
  for (const posted of held.get(message) ?? []) {
    if (game.user.isGM) judgeAuthor(posted);
    for (const key of new Set(keysOf(posted.card))) {
      const cards = index.get(key) ?? [];
      const place = cards.findLastIndex((other) => compareMessages(other.message, message) <= 0) + 1;
      cards.splice(place, 0, posted);
      index.set(key, cards);
    }
  }
}

/** @param {ChatMessage} message */
function forget(message) {
  for (const posted of held.get(message) ?? []) {
    for (const key of keysOf(posted.card)) {
      const others = index?.get(key)?.filter((other) => other !== posted) ?? [];
      if (others.length > 0) index?.set(key, others);
      else index?.delete(key);
    }
  }
  held.delete(message);
}

/**
 * @param {string} key
 * @returns {Posted[]}  Oldest first, with any that are forged.
 */
function indexedUnder(key) {
  if (!index) {
    index = new Map();
    for (const message of game.messages.contents.toSorted(compareMessages)) remember(message);
  }
  return index.get(key) ?? [];
}

/**
 * @param {string} key
 * @returns {Posted[]}  Oldest first.
 */
const lookUp = (key) => indexedUnder(key).filter(isGenuine);

/**
 * @param {string} key
 * @returns {Posted[]}  Oldest first.
 */
function lookUpRecent(key) {
  const cards = indexedUnder(key);
  const genuine = cards.slice(-RECENT).filter(isGenuine);
  // Forged cards must not push others out of the newest.
  return genuine.length < Math.min(RECENT, cards.length) ? lookUp(key).slice(-RECENT) : genuine;
}

/**
 * @param {string | null} id
 * @returns {Posted | undefined}
 */
export const cardWithId = (id) => indexedUnder(`id ${id}`).find(isGenuine);

/**
 * @template Data
 * @param {CardKind<Data>} kind
 * @returns {Posted<Data>[]}  Every one in the chat, oldest first.
 */
export const cardsOfKind = (kind) => ofKind(kind, lookUp(`kind ${kind.name}`));

/**
 * @template Data
 * @param {CardKind<Data>} kind
 * @param {Posted[]} cards
 * @returns {Posted<Data>[]}
 */
function ofKind(kind, cards) {
  return cards.flatMap(({ card, message }) => (kind.is(card) ? [{ card, message }] : []));
}

/**
 * @param {{id: string}} card
 * @returns {Posted[]}
 */
export const allRepliesTo = (card) => lookUp(`parent ${card.id}`);

/**
 * @param {string} id
 * @returns {Posted[]}  Those that answer that step, or rest on it.
 */
export const dependentsOf = (id) => lookUp(`on ${id}`);

/**
 * @param {string} kind
 * @returns {Posted[]}
 */
export const recentOfKind = (kind) => lookUpRecent(`kind ${kind}`);

/** @returns {Posted[]} */
export const allCards = () => lookUp("all");

/** @returns {Posted[]} */
export const allRecentCards = () => lookUpRecent("all");

/**
 * @template Data
 * @param {CardKind<Data>} kind
 * @returns {Posted<Data>[]}
 */
export function recentCards(kind) {
  return ofKind(kind, recentOfKind(kind.name));
}

/**
 * @template Data
 * @param {{id: string}} card
 * @param {CardKind<Data>} kind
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

/** @type {((cards: Posted[]) => void)[]} */
const deletionListeners = [];

/** @param {(cards: Posted[]) => void} listener  It hears of a deleted message's cards while they can still be looked up. */
export const beforeCardsGo = (listener) => void deletionListeners.push(listener);

/** @param {(message: ChatMessage) => void} changed  Called once the index is up to date. */
export function followChat(changed) {
  Hooks.on("createChatMessage", (message) => {
    remember(message);
    changed(message);
  });
  Hooks.on("updateChatMessage", (message) => {
    forget(message);
    forgetJudgement(message);
    remember(message);
    changed(message);
  });
  Hooks.on("deleteChatMessage", (message) => {
    for (const listener of deletionListeners) listener(held.get(message) ?? []);
    forget(message);
    changed(message);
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
