/** Adding a step to its actor's ledger, and marking one there. */

/** @import { Card } from "../../ui/cards/card.mjs" */
/** @import { LedgerEdit, Marks } from "../../wasm/rules.mjs" */

import { isLoaded } from "../../core/engine.mjs";
import { Problem } from "../../core/problems.mjs";
import { isRecord, readFlag } from "../../core/storage.mjs";
import { actorAt } from "../../foundry/actors.mjs";
import { actorOfRef } from "../../ui/cards/tokens.mjs";
import { allRecentCards } from "../table/chat.mjs";
import { askReferee, ledgerStateOf } from "../table/referee.mjs";
import { align } from "./align.mjs";
import { retryOrReport } from "./retry.mjs";
import { applyUpdate, restoreManeuver } from "./update.mjs";

/**
 * @param {Actor} actor
 * @param {LedgerEdit} edit
 */
export async function revise(actor, edit) {
  const plan = () => askReferee("reviseLedger", { actor: actor.uuid, now: Date.now(), edit });
  let update = plan();
  if (update?.maneuver) {
    // The game system sets a maneuver only on a token in view, and this user is the likeliest to have it there.
    await restoreManeuver(actor, update.maneuver);
    update = plan();
  }
  if (!update) return;
  const follow = await applyUpdate(actor, update);
  // Another module can veto an update without a word.
  const stored = readFlag(actor, "ledger").entries ?? {};
  const isMade = Object.entries(update.entries).every(
    ([id, { undone }]) => stored[id] && (!undone || stored[id].undone),
  );
  if (!isMade) throw new Problem("notSaved", { name: actor.name });
  await follow();
  await align(actor);
}

/** @param {Marks[]} marks */
export async function markUndone(marks) {
  for (const { actor: uuid, ids } of marks) {
    const actor = actorAt(uuid);
    if (actor) await revise(actor, { takeBack: ids });
  }
}

/**
 * Makes the change that a card carries, unless it has been made.
 * @param {Card} card
 */
export async function record(card) {
  const actor = isRecord(card.change) ? actorOfRef(card.by) : null;
  if (!actor) return;
  const before = [...actor.statuses];
  await revise(actor, { record: card });
  // The Hero system changes statuses along with STUN and BODY, and an Undo must know of those too.
  if (card.change?.stun || card.change?.body) await revise(actor, { amend: { id: card.id, before } });
}

/**
 * The same, for a card that has been posted already. A write that fails is tried again.
 * @param {Card} card
 * @param {number} [failures]
 * @returns {Promise<boolean>}  False if this try failed.
 */
export async function recordPosted(card, failures = 0) {
  try {
    await record(card);
    return true;
  } catch (error) {
    retryOrReport(error, failures, () => recordPosted(card, failures + 1));
    return false;
  }
}

/** Makes each change that this user's last visit left unmade. */
export async function completeCards() {
  for (const { card, message } of isLoaded() ? allRecentCards() : []) {
    const actor = card.change && message.author?.isSelf ? actorOfRef(card.by) : null;
    const settledAt = (actor && ledgerStateOf(actor)?.settledAt) ?? Number.NEGATIVE_INFINITY;
    if (actor?.isOwner && message.timestamp > settledAt) await recordPosted(card);
  }
}
