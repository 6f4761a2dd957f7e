/** Undo, on every card that changed an actor. */

/** @import { Card } from "../../ui/cards/card.mjs" */
/** @import { Button, Painter } from "../../ui/cards/section.mjs" */

import { t } from "../../core/language.mjs";
import { combatOf, tokenAt } from "../../foundry/scene.mjs";
import { adapter } from "../../systems/hosts.mjs";
import { ownToken } from "../../ui/cards/party.mjs";
import { entriesOf, entryOf, takeBack } from "../actor/ledger.mjs";
import { titleOf } from "../cards/log.mjs";
import { cardWithId, descendantsOf } from "../cards/thread.mjs";

/** The id of every Undo button. */
export const UNDO = "undo";

/**
 * @param {() => unknown} run
 * @returns {Button}
 */
export const undoButton = (run) => ({ id: UNDO, label: t("undo.button"), isMinor: true, run });

/**
 * @param {Actor} actor
 * @param {string} id
 * @returns {boolean}  A wound that has become lost HP is past undoing.
 */
export function canUndo(actor, id) {
  const entry = entryOf(actor, id);
  if (!entry || entry.undone) return false;
  return !entry.wound || !entriesOf(actor).some(({ care, at }) => care?.kind === "converted" && at > entry.at);
}

/** @param {Card} card */
export async function undo(card) {
  const token = ownToken(card.by);
  const host = adapter();
  const last = entriesOf(token.actor).findLast(({ stance }) => stance);
  await takeBack(token.actor, card.id);
  const stance = last?.id === card.id ? last.stance : undefined;
  // A maneuver that has been changed since is no longer this card's to take back.
  if (
    stance &&
    combatOf(token)?.id === stance.combat &&
    host.maneuverOf(token) === host.hostManeuver(stance.maneuver)
  ) {
    await host.setManeuver(token, stance.before);
  }
}

/**
 * @param {Card} card
 * @param {Actor} actor
 * @returns {string[]}  The titles of later rolls that rested on it.
 */
function dependents(card, actor) {
  const own = entryOf(actor, card.id);
  // Whether a later wound accumulates depends on the wounds before it.
  const accumulations = entriesOf(actor).filter(
    ({ answer, at }) => own?.wound && at > own.at && answer?.check === "accumulation",
  );
  const later = new Set([...descendantsOf(card), ...accumulations.flatMap(({ id }) => cardWithId(id) ?? [])]);
  const standing = [...later].filter(
    (posted) => posted.message.isContentVisible && !entryOf(actor, posted.card.id)?.undone,
  );
  return standing.map(titleOf).filter(Boolean);
}

/** @type {Painter} */
export function paintUndo({ card, message }) {
  const actor = tokenAt(card.by.uuid)?.actor;
  const entry = actor && entryOf(actor, card.id);
  // A later card with the same id would undo something that it does not show.
  if (!actor || !entry || cardWithId(card.id)?.message !== message) return [];
  if (!entry.undone) {
    const isOffered = actor.isOwner && canUndo(actor, card.id);
    return isOffered ? [{ buttons: [undoButton(() => undo(card))] }] : [];
  }
  const lines = [t("undo.done")];
  const later = actor.isOwner ? dependents(card, actor) : [];
  if (later.length > 0) lines.push(t("undo.dependents", { rolls: later.join("; ") }));
  return [{ lines }];
}
