/** The replies that still count, for the steps that a feature keeps track of by itself. */

/** @import { Kind, Posted } from "../../ui/cards/card.mjs" */

import { repliesTo } from "../cards/thread.mjs";
import { voidingOf } from "./lapses.mjs";

/**
 * @template Data
 * @param {{id: string}} card
 * @param {Kind<Data>} kind
 * @returns {Posted<Data>[]}  Earliest first, in the same order on every client.
 */
export function countingReplies(card, kind) {
  return repliesTo(card, kind)
    .filter((reply) => !voidingOf(reply.card))
    .sort((a, b) => a.message.timestamp - b.message.timestamp || (a.card.id < b.card.id ? -1 : 1));
}
