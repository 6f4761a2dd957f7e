/** Adding a step to its actor's ledger, and marking one there. */

/** @import { Card } from "../../ui/cards/card.mjs" */
/** @import { LedgerEdit, Marks } from "../../wasm/rules.mjs" */

import { isLoaded } from "../../core/engine.mjs";
import { t } from "../../core/language.mjs";
import { notify, Problem } from "../../core/problems.mjs";
import { isRecord } from "../../core/storage.mjs";
import { actorAt, readLedger } from "../../foundry/actors.mjs";
import { actorOfRef } from "../../ui/cards/tokens.mjs";
import { allCards } from "../table/chat.mjs";
import { askReferee, ledgerStateOf } from "../table/referee.mjs";
import { align } from "./align.mjs";
import { forgetPending, isPending } from "./pending.mjs";
import { retryOrReport } from "./retry.mjs";
import { noteMarks, reportSwallowedMarks } from "./swallowed.mjs";
import { stockOf } from "./totals.mjs";
import { applyUpdate, restoreManeuver } from "./update.mjs";

/**
 * @param {Actor} actor
 * @param {LedgerEdit} edit
 * @param {number | null} [stock]  Of the missile that a new entry uses up.
 */
export async function revise(actor, edit, stock) {
  const plan = () => askReferee("reviseLedger", { actor: actor.uuid, edit, stock });
  let update = plan();
  if (update?.maneuver) {
    // The game system sets a maneuver only on a token in view, and this user is the likeliest to have it there.
    await restoreManeuver(actor, update.maneuver);
    update = plan();
  }
  if (!update) return;
  const { shortfalls } = await applyUpdate(actor, update);
  // Another module can veto an update without a word.
  const stored = readLedger(actor).entries ?? {};
  const isMade = Object.entries(update.entries).every(
    ([id, { undone }]) => stored[id] && (!undone || stored[id].undone),
  );
  if (!isMade) throw new Problem("notSaved", { name: actor.name });
  if ("takeBack" in edit) {
    noteMarks(actor, edit.takeBack);
    reportSwallowedMarks(actor);
    for (const shortfall of shortfalls) notify("info", t("notice.givesLess", { name: actor.name, ...shortfall }));
  }
  await align(actor);
}

/**
 * A failure is thrown only once every actor has been tried, so that one ledger cannot hold up the others.
 * @param {Marks[]} marks
 */
export async function markUndone(marks) {
  /** @type {unknown[]} */
  const errors = [];
  for (const { actor: uuid, ids } of marks) {
    const actor = actorAt(uuid);
    if (actor) await revise(actor, { takeBack: ids }).catch((error) => errors.push(error));
  }
  if (errors.length > 0) throw errors[0];
}

/**
 * Makes the change that a card carries, unless it has been made.
 * @param {Card} card
 */
export async function record(card) {
  const actor = isRecord(card.change) ? actorOfRef(card.by) : null;
  if (!actor) return;
  // The Hero system changes statuses along with STUN and BODY, and an Undo must know of those too.
  const hasSideEffects = Boolean(card.change?.stun || card.change?.body);
  const wereOn = [...actor.statuses];
  const { turnOn = [], turnOff = [] } = (hasSideEffects && askReferee("alignLedger", actor.uuid)) || {};
  const entries = (hasSideEffects && readLedger(actor).entries) || {};
  const undone = Object.keys(entries).filter((id) => entries[id]?.shown === "undone");
  const missile = card.change?.used;
  await revise(actor, { record: card }, missile ? stockOf(actor, missile) : null);
  if (!hasSideEffects) return;
  // A status that the writer was about to begin or end anyway is no side effect of this step.
  const stayed = wereOn.filter((id) => !turnOff.includes(id) || actor.statuses.has(id));
  const before = [...stayed, ...turnOn.filter((id) => actor.statuses.has(id))];
  await revise(actor, { amend: { id: card.id, before, since: card.position ?? 0, undone } });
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
    forgetPending(card);
    return true;
  } catch (error) {
    retryOrReport(error, failures, () => recordPosted(card, failures + 1));
    return false;
  }
}

/** Makes each change that this browser's last visit left unmade. */
export async function completeCards() {
  for (const { card, message } of isLoaded() ? allCards() : []) {
    const actor = message.author?.isSelf && isPending(card) ? actorOfRef(card.by) : null;
    const settledAt = (actor && ledgerStateOf(actor)?.settledAt) ?? Number.NEGATIVE_INFINITY;
    if (actor?.isOwner && Number(card.position) > settledAt) await recordPosted(card);
  }
}
