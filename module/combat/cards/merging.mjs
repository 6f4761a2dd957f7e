/** Which messages make up one exchange. It is drawn whole on the newest, and the others are hidden. */

/** @import { Card, Posted } from "../../ui/cards/card.mjs" */
/** @import { CardButton, Draft, Section } from "../../ui/cards/section.mjs" */

import { t } from "../../core/language.mjs";
import { once } from "../../core/reading.mjs";
import { displaySettings } from "../../core/settings.mjs";
import { compareMessages } from "../../foundry/chat-order.mjs";
import { startsStory } from "../../ui/cards/card.mjs";
import { redrawCards } from "../../ui/cards/view.mjs";
import { ancestorsOf, BATCH, descendantsOf, postedIn, recentOfKind } from "../table/chat.mjs";
import { tellExchange } from "./one-card.mjs";

/**
 * @typedef {object} Story
 * @property {Posted} opening  The attack, the Feint or the contest, or the card of another kind that starts a story.
 * @property {Posted[]} steps  Those that this user may see, oldest first, with the opening.
 * @property {ChatMessage[]} messages  Those that hold nothing else.
 */

/**
 * @param {Posted} posted
 * @returns {Posted}  The card that its exchange starts from.
 */
function topOf(posted) {
  // A turn's own card is private, and goes once its rolls are made.
  const line = [posted, ...ancestorsOf(posted.card).filter(({ card }) => card.kind !== "turn")];
  return line.find(({ card }) => startsStory(card)) ?? line[line.length - 1];
}

/**
 * @param {ChatMessage} message
 * @returns {Posted | null}  Null for a batch that answers several exchanges.
 */
function soleTopOf(message) {
  const [top, ...others] = postedIn(message)
    .filter(({ card }) => !BATCH.is(card))
    .map(topOf);
  return top && others.every(({ card }) => card.id === top.card.id) ? top : null;
}

/**
 * Version 0.1.0 ordered its messages by their authors' clocks, which can put a reply before what it answers.
 * @param {Posted[]} steps  Each after its parent.
 * @returns {Posted[]}  In the order of their messages, and still each after its parent.
 */
function inOrder(steps) {
  /** @type {Map<Posted, ChatMessage>} */
  const places = new Map();
  for (const step of steps) {
    const [, above] = [...places].find(([{ card }]) => card.id === step.card.parent) ?? [];
    places.set(step, above && compareMessages(above, step.message) > 0 ? above : step.message);
  }
  return [...places].sort(([, one], [, other]) => compareMessages(one, other)).map(([step]) => step);
}

/**
 * @param {Card} card  The first of its line.
 * @returns {boolean}  A roll at the start of a turn is told as briefly as one in an exchange.
 */
const canOpen = (card) => startsStory(card) || card.kind === "woundRoll";

/**
 * @param {Posted} top
 * @returns {Story | null}
 */
function storyFrom(top) {
  const steps = inOrder([top, ...descendantsOf(top.card)]).filter(({ message }) => message.isContentVisible);
  const opening = steps.find(
    ({ card }) => ["attack", "feint", "contest"].includes(card.kind) || (card === top.card && canOpen(card)),
  );
  const messages = [...new Set(steps.map(({ message }) => message))].filter(soleTopOf);
  return opening ? { opening, steps, messages } : null;
}

/**
 * @param {ChatMessage} message
 * @returns {Story | null}
 */
function storyOf(message) {
  const top = displaySettings().foldCards ? soleTopOf(message) : null;
  const story = top && once(`story ${top.message.id} ${top.card.id}`, () => storyFrom(top));
  return story?.messages.includes(message) ? story : null;
}

/**
 * @param {ChatMessage} message
 * @returns {ChatMessage}
 */
export const firstMessageOf = (message) => storyOf(message)?.opening.message ?? message;

/**
 * @param {Story} story
 * @param {Draft} draft
 * @returns {CardButton}
 */
function splitButton({ steps }, draft) {
  const run = () => {
    draft.isSplit = !draft.isSplit;
    redrawCards(steps);
  };
  return { label: t(draft.isSplit ? "card.fold" : "card.unfold"), isMinor: true, run };
}

/**
 * @param {ChatMessage} message
 * @param {Draft} draft
 * @returns {Section[] | null}  Null if the message stands alone.
 */
export function mergedSections(message, draft) {
  const story = draft.isSplit ? null : storyOf(message);
  if (!story) return null;
  if (story.messages.at(-1) !== message) return [{ hidesMessage: true }];
  const newest = recentOfKind("attack").findLast((attack) => attack.message.isContentVisible);
  const isNewest = story.opening.card.kind !== "attack" || story.steps.some(({ card }) => card.id === newest?.card.id);
  const split = { buttons: [splitButton(story, draft)], layout: /** @type {const} */ ({ place: "collapsed" }) };
  return [...tellExchange(story, draft, isNewest), split];
}

/**
 * @param {ChatMessage} message
 * @param {Draft} draft
 * @returns {Section[]}  The way back, on the last message of an exchange that is shown step by step.
 */
export function splitSections(message, draft) {
  const story = draft.isSplit ? storyOf(message) : null;
  return story?.messages.at(-1) === message ? [{ buttons: [splitButton(story, draft)] }] : [];
}
