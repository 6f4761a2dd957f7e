/** Which messages make up one exchange. It is drawn whole on the newest, and the others fold into that. */

/** @import { Posted } from "../../ui/cards/card.mjs" */
/** @import { Button, Draft, Section } from "../../ui/cards/section.mjs" */
/** @import { AttackData } from "./kinds.mjs" */

import { t } from "../../core/language.mjs";
import { once } from "../../core/reading.mjs";
import { displaySettings } from "../../core/settings.mjs";
import { redrawCards } from "../../ui/cards/view.mjs";
import { ATTACK, BATCH } from "./kinds.mjs";
import { tellExchange } from "./one-card.mjs";
import { ancestorsOf, descendantsOf, postedIn, recentCards } from "./thread.mjs";

/**
 * @typedef {object} Story
 * @property {Posted<AttackData>} attack
 * @property {Posted[]} steps  Those that this user may see, oldest first, with the attack.
 * @property {ChatMessage[]} messages  Those that hold nothing else.
 */

/**
 * @param {Posted} posted
 * @returns {Posted}  The card that its exchange starts from.
 */
const topOf = (posted) => ancestorsOf(posted.card).at(-1) ?? posted;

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
 * @param {Posted} top
 * @returns {Story | null}
 */
function storyFrom(top) {
  const steps = [top, ...descendantsOf(top.card)]
    .filter(({ message }) => message.isContentVisible)
    .sort((a, b) => a.message.timestamp - b.message.timestamp);
  const [attack] = steps.flatMap(({ card, message }) => (ATTACK.is(card) ? [{ card, message }] : []));
  const messages = [...new Set(steps.map(({ message }) => message))].filter(soleTopOf);
  return attack ? { attack, steps, messages } : null;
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
export const firstMessageOf = (message) => storyOf(message)?.attack.message ?? message;

/**
 * @param {Story} story
 * @param {Draft} draft
 * @returns {Button}
 */
function foldButton({ steps }, draft) {
  const run = () => {
    draft.isUnfolded = !draft.isUnfolded;
    redrawCards(steps);
  };
  return { label: t(draft.isUnfolded ? "card.fold" : "card.unfold"), isMinor: true, run };
}

/**
 * @param {ChatMessage} message
 * @param {Draft} draft
 * @returns {Section[] | null}  Null if the message stands alone.
 */
export function foldedSections(message, draft) {
  const story = draft.isUnfolded ? null : storyOf(message);
  if (!story) return null;
  if (story.messages.at(-1) !== message) return [{ isFolded: true }];
  const newest = recentCards(ATTACK).findLast((attack) => attack.message.isContentVisible);
  const isNewest = story.steps.some(({ card }) => card.id === newest?.card.id);
  const unfold = { buttons: [foldButton(story, draft)], layout: /** @type {const} */ ({ place: "folded" }) };
  return [...tellExchange(story, draft, isNewest), unfold];
}

/**
 * @param {ChatMessage} message
 * @param {Draft} draft
 * @returns {Section[]}  The way back, on the last message of an exchange that has been unfolded.
 */
export function unfoldedSections(message, draft) {
  const story = draft.isUnfolded ? storyOf(message) : null;
  return story?.messages.at(-1) === message ? [{ buttons: [foldButton(story, draft)] }] : [];
}
