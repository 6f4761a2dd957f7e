/** The card that gathers many steps, with one short section for each token. */

/** @import { Card, Posted } from "../../ui/cards/card.mjs" */
/** @import { Poster } from "../../ui/cards/post.mjs" */
/** @import { Painter, Section } from "../../ui/cards/section.mjs" */

import { isHiddenFromUser, nameOf } from "../../ui/cards/party.mjs";
import { postCard } from "../../ui/cards/post.mjs";
import { isClosed, titleWith, UNDO } from "../../ui/cards/section.mjs";
import { BATCH } from "../cards/kinds.mjs";
import { sectionsFor } from "../cards/sections.mjs";
import { isGenuine, postedIn } from "../cards/thread.mjs";
import { voidingOf } from "./lapses.mjs";
import { changesBy, undo, undoButton } from "./undo.mjs";

/**
 * @param {Posted[]} steps  All by one token.
 * @returns {Section}
 */
function summarise(steps) {
  const drawn = steps.map((posted) => sectionsFor(posted, {}));
  const sections = drawn.flat();
  // A step that no longer counts gives no result, so that the card cannot contradict the sheet.
  const counting = drawn.filter((own) => !isClosed(own));
  const headed = counting.flat().filter(({ title }) => title);
  const buttons = sections.flatMap((section) => section.buttons ?? []);
  const others = buttons.filter(({ id }) => id !== UNDO);
  const cards = steps.map(({ card }) => card).filter((card) => !voidingOf(card));
  const notes = new Set(sections.filter(({ title }) => !title).flatMap(({ lines = [] }) => lines));
  /** @param {Section} section */
  const details = ({ lines = [] }) => lines.map((text) => ({ text, amount: null, applied: true }));
  return {
    title: nameOf(steps[0].card.by),
    lines: [...headed.map(({ title = "", verdict }) => titleWith(title, verdict)), ...notes],
    working: headed.flatMap((section) => [...details(section), ...(section.working ?? [])]),
    buttons: others.length < buttons.length ? [...others, undoButton(() => undo(cards), changesBy(cards))] : others,
  };
}

/** @type {Painter} */
export function paintBatch({ message }) {
  const steps = postedIn(message)
    .slice(1)
    .filter((posted) => isGenuine(posted) && !isHiddenFromUser(posted.card.by));
  const tokens = new Set(steps.map(({ card }) => card.by.uuid));
  return [...tokens].map((uuid) => summarise(steps.filter(({ card }) => card.by.uuid === uuid)));
}

/**
 * Posts, as one card, all the cards that `work` makes.
 * @param {(post: Poster) => Promise<void>} work
 */
export async function gather(work) {
  /** @type {Card[]} */
  const cards = [];
  /** @type {Roll[]} */
  const rolls = [];
  try {
    await work(async (card, own = []) => {
      cards.push(card);
      rolls.push(...own);
    });
  } finally {
    // What was done before a failure has been stored, so it needs its card and its Undo.
    if (cards.length > 0) await postCard(BATCH.create(null, { cards }), rolls);
  }
}
