/** Which card answers which. It is derived from the chat log, so no card is ever rewritten. */

/** @import { Card } from "../../ui/cards/card.mjs" */

import { tokenAt } from "../../foundry/scene.mjs";
import { cardOn, isCard } from "../../ui/cards/card.mjs";

/** @template [Data=Foreign] @typedef {{card: Card<Data>, message: ChatMessage}} Posted */

/** Older cards of a kind are history, not open business. */
const RECENT = 40;

/** @type {Map<string, Set<Posted>> | null} Cards by id, parent and kind. It is built when first needed. */
let index = null;

/** @type {WeakMap<ChatMessage, Posted[]>} */
const held = new WeakMap();

/** @param {Card} card @returns {string[]} */
const keysOf = (card) => ["all", `id ${card.id}`, `parent ${card.parent}`, `kind ${card.kind}`];

/** @param {ChatMessage} message @returns {Posted[]}  Its card, and those gathered in that. */
export function postedIn(message) {
  const card = cardOn(message);
  const gathered = Array.isArray(card?.data.cards) ? card.data.cards.filter(isCard) : [];
  return (card ? [card, ...gathered] : []).map((own) => ({ card: own, message }));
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
export function isGenuine({ card, message }) {
  const actor = tokenAt(card.by.uuid)?.actor;
  return !actor || !message.author || actor.testUserPermission(message.author, "OWNER");
}

/** @param {string} key @param {number} [newest]  How many at most. @returns {Posted[]}  Oldest first. */
function lookUp(key, newest = Number.POSITIVE_INFINITY) {
  if (!index) {
    index = new Map();
    for (const message of game.messages.contents.toSorted((a, b) => a.timestamp - b.timestamp)) remember(message);
  }
  return [...(index.get(key) ?? [])].slice(-newest).filter(isGenuine);
}

/** @param {string | null} id @returns {Posted | undefined} */
export const cardWithId = (id) => lookUp(`id ${id}`)[0];

/** @param {string} [kind] @returns {Posted[]} */
export const recentCards = (kind) => lookUp(kind ? `kind ${kind}` : "all", RECENT);

/** @param {Card} card @param {string} [kind] @returns {Posted[]} */
export function repliesTo(card, kind) {
  return lookUp(`parent ${card.id}`).filter((reply) => !kind || reply.card.kind === kind);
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

/** @param {Card} card @returns {Posted[]} */
export const ancestorsOf = (card) => reachedFrom(card, ({ parent }) => [cardWithId(parent)]);

/** @param {Card} card @returns {Posted[]} */
export const descendantsOf = (card) => reachedFrom(card, (own) => repliesTo(own));

/** @param {(message: ChatMessage) => void} changed  Called once the index is up to date. */
export function followChat(changed) {
  for (const [hook, steps] of Object.entries({ create: [remember], update: [forget, remember], delete: [forget] })) {
    Hooks.on(`${hook}ChatMessage`, (message) => {
      for (const step of [...steps, changed]) step(message);
    });
  }
}
