/** Keeps each actor that this user owns in line with its ledger, whoever wrote to it and whatever was cut short. */

import { engineReady, isLoaded } from "../../core/engine.mjs";
import { ID } from "../../core/id.mjs";
import { faultIn } from "../../core/storage.mjs";
import {
  isBookkeeping,
  ownActors,
  ownFlagsOf,
  ownLedgerOf,
  unlinkedTokens,
  unlinkedTokensInView,
} from "../../foundry/actors.mjs";
import { onWriterChanged } from "../../foundry/writer.mjs";
import { adapter } from "../../systems/hosts.mjs";
import { allRecentCards } from "../table/chat.mjs";
import { askReferee, ledgerStateOf } from "../table/referee.mjs";
import { align } from "./align.mjs";
import { reportSwallowedMarks } from "./swallowed.mjs";
import { countedIn, forgetTypedTotals, noteTypedTotals } from "./totals.mjs";

/**
 * The unlinked tokens whose ledgers were unfinished as the page loaded, or have changed since.
 * @type {Set<TokenDocument>}
 */
const watched = new Set();

/**
 * It reads the token's stored changes, so no actor is built. A wound's lasting statuses follow from the sheet too, so
 * they are looked at when the scene comes into view.
 * @param {TokenDocument} token
 * @returns {boolean}
 */
function isUnfinished(token) {
  const ledger = ownFlagsOf(token)?.ledger;
  if (!ledger || faultIn(ledger, "ledger")) return false;
  const { isUnshown, lost } = askReferee("readLedger", token.uuid);
  return isUnshown || Object.entries(lost).some(([name, amount]) => amount !== countedIn(ledger, "token", name));
}

function alignAll() {
  if (!isLoaded()) return;
  const actors = ownActors(new Set([...unlinkedTokensInView(), ...watched]));
  for (const actor of actors.filter(ownLedgerOf)) align(actor);
}

/** @param {(token: TokenDocument) => boolean} isWanted */
function watchAndAlign(isWanted) {
  if (!isLoaded()) return;
  for (const token of unlinkedTokens(isWanted)) watched.add(token);
  alignAll();
}

/**
 * @param {Actor} actor
 * @returns {boolean}  Whether someone has typed into the game system's tracker of wounds, or cleared it.
 */
function isTrackerEdited(actor) {
  const mirrored = ownLedgerOf(actor)?.mirrored;
  const tracked = typeof mirrored === "number" && adapter().supports(actor) && adapter().tracker.read(actor);
  return Boolean(tracked && tracked.severity !== mirrored);
}

/** @returns {string[]}  The names of those whose counts a recent card changes. A card comes before its entry. */
const missilesInUse = () =>
  allRecentCards()
    .flatMap(({ card: { change } }) => [change?.used, change?.gained])
    .filter((name) => typeof name === "string");

/**
 * @param {Actor} actor
 * @param {Record<string, Foreign>} changes
 * @param {{recursive?: boolean}} options
 */
function onUpdate(actor, changes, { recursive }) {
  if (!isLoaded() || !actor.isOwner) return;
  const ledger = changes.flags?.[ID]?.ledger;
  // No write of ours has the actor's name, so one with that and a ledger is an import.
  const isReplaced = recursive === false || Boolean(ledger && "name" in changes);
  if (isReplaced) forgetTypedTotals(actor);
  else if (!isBookkeeping(changes))
    noteTypedTotals(actor, changes, ledgerStateOf(actor)?.lost ?? {}, ledger ? [] : missilesInUse());
  if (ledger?.summaries && !isReplaced) reportSwallowedMarks(actor);
  if (!ledger && !isTrackerEdited(actor)) return;
  if (actor.token) watched.add(actor.token);
  align(actor);
}

/** @param {(token: TokenDocument) => boolean} isGone */
function forget(isGone) {
  for (const token of watched) if (isGone(token)) watched.delete(token);
}

export function watchLedgers() {
  Hooks.on("updateActor", onUpdate);
  Hooks.on("updateItem", ({ actor, id }, changes) => actor && onUpdate(actor, { items: { [id]: changes } }, {}));
  // The writer may have left in the middle of a change.
  onWriterChanged(alignAll);
  Hooks.on("canvasReady", alignAll);
  Hooks.on("deleteToken", (deleted) => forget((token) => token === deleted));
  Hooks.on("deleteScene", (scene) => forget(({ parent }) => parent === scene));
  // What follows from any ledger can change with the rules.
  Hooks.on(`${ID}.settingsChanged`, (key) => key === "rules" && watchAndAlign((token) => ownFlagsOf(token)?.ledger));
  engineReady.then(() => watchAndAlign(isUnfinished));
}
