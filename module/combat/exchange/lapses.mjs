/**
 * Steps that no longer count, because another came first or because what they rest on has gone.
 * No client writes what it does not own, so each actor's writer takes back that actor's part.
 */

/** @import { Card } from "../../ui/cards/card.mjs" */
/** @import { Party } from "../../ui/cards/party.mjs" */
/** @import { Entry } from "../ledger/entries.mjs" */

import { engineReady, isLoaded } from "../../core/engine.mjs";
import { ID } from "../../core/id.mjs";
import { whileUnchanged } from "../../core/reading.mjs";
import { isWriterFor } from "../../foundry/scene.mjs";
import { actorOfParty } from "../../ui/cards/party.mjs";
import { ATTACK, CHECK, DAMAGE, DEFENSE, LOCATION } from "../cards/kinds.mjs";
import { allRecentCards, allRepliesTo, ancestorsOf, cardWithId, descendantsOf, postedIn } from "../cards/thread.mjs";
import { entryOf, storedPart } from "../ledger/entries.mjs";
import { retryOrReport } from "../ledger/retry.mjs";
import { takeBack } from "../ledger/write.mjs";
import { injuriesFrom } from "./injuries.mjs";
import { exchangeOf } from "./state.mjs";

/** @typedef {"undone" | "superseded" | "lapsed"} Voiding */

/**
 * Format 1 let a step stand whatever became of those before it, and what a table settled then stays as it is.
 * @param {Entry} entry
 * @returns {boolean}  Whether it is in force, and only for as long as what it rests on.
 */
const mayLapse = (entry) => !entry.undone && entry.keeper !== undefined;

/**
 * @param {Card} card
 * @returns {string | null}  The id of the attack that it is a step of, whose own card may be gone.
 */
export function attackBehind(card) {
  const isStep = [LOCATION, CHECK, DEFENSE, DAMAGE].some((kind) => kind.is(card));
  if (!isStep || !card.parent) return null;
  const parent = cardWithId(card.parent)?.card;
  return !parent || ATTACK.is(parent) ? card.parent : null;
}

/**
 * @param {Card} card
 * @returns {Voiding | null}  Why it no longer counts, leaving aside what it rests on.
 */
function ownVoiding(card) {
  const actor = actorOfParty(card.by);
  const entry = actor && entryOf(actor, card.id);
  if (entry?.undone) return entry.isSuperseded ? "superseded" : "undone";
  const parent = cardWithId(card.parent)?.card;
  const attack = attackBehind(DAMAGE.is(parent) ? parent : card);
  if (!attack) return null;
  const { superseded, lapsed } = exchangeOf({ id: attack }, DAMAGE.is(parent) ? [card.by] : []);
  if (superseded.includes(card.id)) return "superseded";
  return lapsed.includes(card.id) ? "lapsed" : null;
}

/**
 * @param {Card} card
 * @returns {Voiding | null}  Null while it counts.
 */
export function voidingOf(card) {
  const actor = actorOfParty(card.by);
  const entry = actor && entryOf(actor, card.id);
  if (entry && !entry.undone && !mayLapse(entry)) return null;
  const own = ownVoiding(card);
  if (own) return own;
  return ancestorsOf(card).some((ancestor) => ownVoiding(ancestor.card)) ? "lapsed" : null;
}

/**
 * @param {Card} damage
 * @param {Party} victim
 * @returns {string[]}  The ids of its injuries that have lapsed, whether or not they have cards.
 */
function lapsedInjuries(damage, victim) {
  const actor = actorOfParty(victim);
  const ids = (actor ? injuriesFrom(actor, damage.id) : [])
    .filter(({ entry }) => mayLapse(entry))
    .map(({ entry }) => entry.id);
  if (ids.length === 0 || voidingOf(damage)) return ids;
  const attack = attackBehind(damage);
  const lapsed = attack ? exchangeOf({ id: attack }, [victim]).lapsed : [];
  return ids.filter((id) => lapsed.includes(id));
}

/**
 * @param {Card} card
 * @returns {Card[]}  Every card of its exchange.
 */
function threadAround(card) {
  const top = ancestorsOf(card).at(-1)?.card ?? card;
  const tops = top.parent ? allRepliesTo({ id: top.parent }).map((posted) => posted.card) : [top];
  return tops.flatMap((own) => [own, ...descendantsOf(own).map((posted) => posted.card)]);
}

/**
 * @param {Card[]} cards
 * @returns {Map<Actor, string[]>}  For each actor that this client writes, its entries that are in force and must not be.
 */
function lapsesAmong(cards) {
  /** @type {Map<Actor, string[]>} */
  const lapses = new Map();
  /**
   * @param {Party} party
   * @param {(actor: Actor) => string[]} find
   */
  const add = (party, find) => {
    const actor = actorOfParty(party);
    const ids = actor && isWriterFor(actor) ? find(actor) : [];
    if (actor && ids.length > 0) lapses.set(actor, [...(lapses.get(actor) ?? []), ...ids]);
  };
  for (const card of cards) {
    add(card.by, (actor) => (entryOf(actor, card.id)?.undone === false && voidingOf(card) ? [card.id] : []));
    if (!DAMAGE.is(card)) continue;
    for (const victim of card.data.targets) add(victim, () => lapsedInjuries(card, victim));
  }
  return lapses;
}

/**
 * A card of each exchange that has changed since it was last looked at.
 * @type {Set<Card>}
 */
const changed = new Set();

let isTidying = false;

/** @param {number} failures */
async function tidy(failures) {
  if (isTidying) return;
  isTidying = true;
  while (changed.size > 0) {
    const cards = [...new Set([...changed].flatMap(threadAround))];
    changed.clear();
    try {
      for (const [actor, ids] of whileUnchanged(() => lapsesAmong(cards))) await takeBack(actor, ...ids);
    } catch (error) {
      retryOrReport(error, failures, () => lookAt(cards, failures + 1));
    }
  }
  isTidying = false;
}

/**
 * @param {Card[]} cards
 * @param {number} [failures]
 */
function lookAt(cards, failures = 0) {
  for (const card of cards) changed.add(card);
  tidy(failures);
}

/**
 * @param {Actor} actor
 * @param {Record<string, Foreign>} changes
 */
function onLedgerChanged(actor, changes) {
  const edits = changes.flags?.[ID]?.ledger?.entries;
  if (!edits || !isLoaded()) return;
  const ids = Object.keys(edits).filter((id) => edits[id]?.at || edits[id]?.undone);
  const stored = storedPart(actor, "entries");
  lookAt(ids.flatMap((id) => (cardWithId(id) ?? cardWithId(stored[id]?.parent))?.card ?? []));
}

function lookAtRecent() {
  if (isLoaded()) lookAt(allRecentCards().map(({ card }) => card));
}

export function watchExchanges() {
  Hooks.on("createChatMessage", (message) => isLoaded() && lookAt(postedIn(message).map(({ card }) => card)));
  Hooks.on("updateActor", onLedgerChanged);
  Hooks.on("userConnected", lookAtRecent);
  engineReady.then(lookAtRecent);
}
