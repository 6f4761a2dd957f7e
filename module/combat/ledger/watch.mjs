/** Keeps each actor that this user owns in line with its ledger, whoever wrote to it and whatever was cut short. */

import { engineReady, isLoaded } from "../../core/engine.mjs";
import { ID } from "../../core/id.mjs";
import { faultIn } from "../../core/storage.mjs";
import { ownActors, ownFlagsOf, unlinkedTokens, unlinkedTokensInView } from "../../foundry/actors.mjs";
import { askReferee, ledgerStateOf } from "../table/referee.mjs";
import { align } from "./align.mjs";
import { beginHandover } from "./handover.mjs";
import { countedIn, noteTypedTotals } from "./totals.mjs";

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
  for (const actor of actors.filter(({ flags }) => flags[ID]?.ledger)) align(actor);
}

/** @param {(token: TokenDocument) => boolean} isWanted */
function watchAndAlign(isWanted) {
  if (!isLoaded()) return;
  for (const token of unlinkedTokens(isWanted)) watched.add(token);
  alignAll();
}

/**
 * @param {Actor} actor
 * @param {Record<string, Foreign>} changes
 */
function onUpdate(actor, changes) {
  if (!isLoaded() || !actor.isOwner) return;
  noteTypedTotals(actor, changes, ledgerStateOf(actor)?.lost ?? {});
  if (!changes.flags?.[ID]?.ledger) return;
  if (actor.token) watched.add(actor.token);
  align(actor);
}

/** @param {(token: TokenDocument) => boolean} isGone */
function forget(isGone) {
  for (const token of watched) if (isGone(token)) watched.delete(token);
}

export function watchLedgers() {
  Hooks.on("updateActor", onUpdate);
  // The writer may have left in the middle of a change.
  Hooks.on("userConnected", alignAll);
  Hooks.on("canvasReady", alignAll);
  Hooks.on("deleteToken", (deleted) => forget((token) => token === deleted));
  Hooks.on("deleteScene", (scene) => forget(({ parent }) => parent === scene));
  // What follows from any ledger can change with the rules.
  Hooks.on(`${ID}.settingsChanged`, (key) => key === "rules" && watchAndAlign((token) => ownFlagsOf(token)?.ledger));
  engineReady.then(() => {
    watchAndAlign(isUnfinished);
    beginHandover(alignAll);
  });
}
