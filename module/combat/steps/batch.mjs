/** Many steps from one click, which ask no questions and are posted as one card. */

/** @import { Card } from "../../ui/cards/card.mjs" */
/** @import { StepRequest } from "../../wasm/rules.mjs" */

import { explain, notify, Problem } from "../../core/problems.mjs";
import { postCard } from "../../ui/cards/post.mjs";
import { actorOfRef, nameOf } from "../../ui/cards/tokens.mjs";
import { retryOrReport } from "../ledger/retry.mjs";
import { revise } from "../ledger/write.mjs";
import { BATCH } from "../table/chat.mjs";
import { unposted } from "../table/referee.mjs";
import { takeStep } from "./step.mjs";

/**
 * The last batch. Two at once would post each other's cards.
 * @type {Promise<unknown>}
 */
let last = Promise.resolve();

/**
 * @param {Card} card
 * @param {number} [failures]
 */
async function takeBack(card, failures = 0) {
  const actor = actorOfRef(card.by);
  try {
    if (actor) await revise(actor, { takeBack: [card.id] });
  } catch (error) {
    retryOrReport(error, failures, () => takeBack(card, failures + 1));
  }
}

/**
 * A batch's changes are made before its card is posted, since each step is worked out from the one before. They must
 * not stand without that card.
 * @param {Card[]} cards
 * @param {Roll[]} rolls
 */
async function post(cards, rolls) {
  try {
    await postCard({ ...BATCH.create(null, { cards }), isPrivate: cards.every(({ isPrivate }) => isPrivate) }, rolls);
  } catch {
    for (const card of cards.filter(({ change }) => change).toReversed()) await takeBack(card);
    throw new Problem("stepLost");
  }
}

/**
 * @param {StepRequest[]} requests
 * @returns {Promise<boolean>}
 */
async function takeAll(requests) {
  /** @type {Roll[]} */
  const batchRolls = [];
  let isAnyTaken = false;
  for (const request of requests) {
    try {
      isAnyTaken = (await takeStep(request, { batchRolls })) !== null || isAnyTaken;
    } catch (error) {
      // One fighter whose sheet cannot be read must not hold up the rest.
      notify("warn", `${nameOf(request.by)}: ${explain(error)}`);
    }
  }
  try {
    if (unposted.length > 0) await post([...unposted], batchRolls);
  } finally {
    unposted.length = 0;
  }
  return isAnyTaken;
}

/**
 * @param {StepRequest[]} requests
 * @returns {Promise<boolean>}  Whether any of them gave a step of its own.
 */
export function takeBatch(requests) {
  const batch = last.then(() => takeAll(requests));
  last = batch.catch(() => {});
  return batch;
}
