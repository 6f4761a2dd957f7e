/** What the lead GM does for the cards of a player who loses a token: vouch for them, and finish their changes. */

/** @import { Posted } from "../../ui/cards/card.mjs" */

import { engineReady, isLoaded } from "../../core/engine.mjs";
import { ID } from "../../core/id.mjs";
import { jobQueue } from "../../core/waiting.mjs";
import { ownLedgerOf } from "../../foundry/actors.mjs";
import { isLeadGm, onWriterChanged } from "../../foundry/writer.mjs";
import { actorOfRef } from "../../ui/cards/tokens.mjs";
import { redrawAllCards } from "../../ui/cards/view.mjs";
import { forgetJudgements, hasRight, isGenuine, registerVouched, vouchFor } from "../table/authors.mjs";
import { allCards, postedIn } from "../table/chat.mjs";
import { retryOrReport } from "./retry.mjs";
import { recordPosted } from "./write.mjs";

const enqueue = jobQueue();

/**
 * The ids of the players' cards that this GM has seen arrive, and whose changes have not.
 * @type {Set<string>}
 */
const awaited = new Set();

/** @param {ChatMessage} message */
function awaitChanges(message) {
  // A forged card may bear the id of another's step, which would then be made a second time.
  for (const { card } of game.user.isGM && !message.author?.isGM ? postedIn(message).filter(isGenuine) : []) {
    const actor = card.change && actorOfRef(card.by);
    if (actor && !ownLedgerOf(actor)?.entries?.[card.id]) awaited.add(card.id);
  }
}

/** @param {Posted[]} orphans  Cards whose authors have lost their tokens. */
async function takeOver(orphans) {
  await vouchFor(orphans);
  for (const { card } of orphans) if (awaited.delete(card.id)) await recordPosted(card);
}

/** @param {number} [failures] */
function vouch(failures = 0) {
  if (!isLoaded() || !game.user.isGM) return;
  enqueue(vouch, async () => {
    // Any GM may be the lead by the next change, and must have judged the cards before it.
    const orphans = allCards().filter((posted) => !hasRight(posted));
    // A tab that has taken the lead since a failure may never have seen them while they were rightful.
    if (!isLeadGm() && failures === 0) return;
    await takeOver(orphans).catch((error) => retryOrReport(error, failures, () => vouch(failures + 1)));
  });
}

/**
 * @param {object} changes  Foundry may put an operator before a field's name.
 * @returns {boolean}
 */
const changesHands = (changes) => Object.keys(changes).some((key) => /ownership|actorId|actorLink/.test(key));

/**
 * The GM who takes an actor away may close the page before the change comes back.
 * @param {Actor} actor
 * @param {object} changes
 */
function vouchAhead(actor, changes) {
  if (!isLoaded() || !game.user.isGM || !changesHands(changes)) return;
  /** @param {Posted} posted */
  const isAtStake = ({ card, message }) => !message.author?.isGM && actorOfRef(card.by)?.id === actor.id;
  // If this write is lost, the one that follows the change does the same.
  vouchFor(allCards().filter((posted) => !hasRight(posted) || isAtStake(posted))).catch(() => {});
}

export function keepCardsVouchedFor() {
  const redraw = () => isLoaded() && !game.user.isGM && redrawAllCards();
  registerVouched(redraw);
  Hooks.on("userConnected", (user, isConnected) => {
    if (!isConnected || !user.isGM || game.user.isGM) return;
    forgetJudgements();
    redraw();
  });
  Hooks.on("createChatMessage", awaitChanges);
  Hooks.on("updateActor", (_, { flags }) => {
    for (const id of Object.keys(flags?.[ID]?.ledger?.entries ?? {})) awaited.delete(id);
  });
  Hooks.on("preUpdateActor", vouchAhead);
  for (const hook of ["deleteToken", "deleteActor", "deleteScene", "deleteUser"]) Hooks.on(hook, () => vouch());
  for (const hook of ["updateActor", "updateToken"]) {
    Hooks.on(hook, (_, changes) => void (changesHands(changes) && vouch()));
  }
  onWriterChanged(vouch);
  engineReady.then(() => vouch());
}
