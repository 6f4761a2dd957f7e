/** What a roll costs. Its card is posted first and carries the change, so that a reload in between loses nothing. */

/** @import { Card } from "../../ui/cards/card.mjs" */
/** @import { Change } from "../ledger/entries.mjs" */

import { isLoaded } from "../../core/engine.mjs";
import { isRecord } from "../../core/storage.mjs";
import { actorOfParty } from "../../ui/cards/party.mjs";
import { gatheredIn } from "../cards/kinds.mjs";
import { allRecentCards } from "../cards/thread.mjs";
import { entryOf, isSettled } from "../ledger/entries.mjs";
import { retryOrReport } from "../ledger/retry.mjs";
import { record, takeBack } from "../ledger/write.mjs";

/**
 * @template Data
 * @param {Card<Data>} card
 * @param {Change} change
 * @returns {Card<Data>}  The card, with what it does to its own actor.
 */
export function withChange(card, change) {
  const changesSomething = Object.values(change).some((value) => (Array.isArray(value) ? value.length > 0 : value));
  return changesSomething ? { ...card, change } : card;
}

/**
 * Makes the change that a card carries. A write that fails is tried again.
 * @template Data
 * @param {Card<Data> | null} card
 * @param {number} [failures]
 * @returns {Promise<boolean>}  False if this try failed.
 */
export async function recordCard(card, failures = 0) {
  const actor = card && actorOfParty(card.by);
  if (!card || !actor || !isRecord(card.change)) return true;
  try {
    await record(actor, card.id, { ...card.change, parent: card.parent ?? undefined });
    return true;
  } catch (error) {
    retryOrReport(error, failures, () => recordCard(card, failures + 1));
    return false;
  }
}

/**
 * A hit is stored before its card is posted, so that two users cannot both apply it. Without the card it must not stand.
 * @param {Card} lost
 * @returns {Promise<boolean>}  Whether anything had been stored.
 */
export async function takeBackUnposted(lost) {
  const cards = [lost, ...gatheredIn(lost)];
  let wasStored = false;
  for (const { by, id } of cards.toReversed()) {
    const actor = actorOfParty(by);
    if (!actor?.isOwner || !entryOf(actor, id)) continue;
    await takeBack(actor, id);
    wasStored = true;
  }
  return wasStored;
}

/** Makes each change that this user's last visit left unmade. */
export async function completeCards() {
  if (!isLoaded()) return;
  for (const { card, message } of allRecentCards()) {
    const actor = card.change && message.author?.isSelf ? actorOfParty(card.by) : null;
    if (actor?.isOwner && !isSettled(actor, message)) await recordCard(card);
  }
}
