/** An actor's recent changes, read from its ledger, so that they can be undone without their cards. */

/** @import { Entry } from "../../combat/ledger/entries.mjs" */

import { cardWithId } from "../../combat/cards/thread.mjs";
import { canUndo, confirmUndo, undo } from "../../combat/exchange/undo.mjs";
import { allEntries, entriesOf, ownEntriesOf } from "../../combat/ledger/entries.mjs";
import { describeChange } from "../../combat/ledger/words.mjs";
import { takeBack } from "../../combat/ledger/write.mjs";
import { t } from "../../core/language.mjs";
import { actorOfParty } from "../../ui/cards/party.mjs";

/**
 * @param {Entry} entry
 * @returns {string}
 */
const textOf = (entry) => describeChange(entry).join("; ");

/**
 * @param {Actor} actor
 * @returns {{id: string, text: string, label: string, hint: string | null}[]}  Newest first. Without a hint, no Undo.
 */
export function recentDeeds(actor) {
  // What an unlinked copy sees of its base actor's changes is for that actor to undo.
  const own = ownEntriesOf(actor);
  return own.toReversed().flatMap((entry) => {
    const text = textOf(entry);
    const hint = canUndo(actor, entry.id) ? t("undo.takesBack", { changes: text }) : null;
    return text ? [{ id: entry.id, text, hint, label: t("wounds.undoDeed", { changes: text }) }] : [];
  });
}

/**
 * @param {Actor} actor
 * @param {string} id
 * @returns {Entry[]}  Those that would stop counting with it.
 */
function restingOn(actor, id) {
  const after = allEntries(actor, { [id]: { undone: true } });
  const ended = new Set(after.filter(({ undone }) => undone).map((entry) => entry.id));
  return entriesOf(actor).filter((entry) => entry.id !== id && ended.has(entry.id));
}

/**
 * @param {Actor} actor
 * @param {string} id
 */
export async function undoDeed(actor, id) {
  if (!canUndo(actor, id)) return;
  const card = cardWithId(id)?.card;
  if (card && actorOfParty(card.by) === actor) return undo([card]);
  const later = restingOn(actor, id).map(textOf).filter(Boolean);
  if (!(await confirmUndo(later))) return;
  await takeBack(actor, id);
}
