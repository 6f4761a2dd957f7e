/**
 * Steps that no longer count, because another came first or because what they rest on has gone. No client writes what
 * it does not own, so each actor's writer marks that actor's part.
 */

/** @import { Posted } from "../../ui/cards/card.mjs" */
/** @import { LapseQuery } from "../../wasm/rules.mjs" */

import { engineReady, isLoaded } from "../../core/engine.mjs";
import { ID } from "../../core/id.mjs";
import { isLeadGm, onWriterChanged } from "../../foundry/writer.mjs";
import { allRecentCards, postedIn } from "../table/chat.mjs";
import { askReferee } from "../table/referee.mjs";
import { retryOrReport } from "./retry.mjs";
import { markUndone } from "./write.mjs";

/**
 * What has changed since it was last looked at.
 * @type {LapseQuery[]}
 */
const changed = [];

/** A change to one of these fields of an entry can bear on another step. */
const BEARING_FIELDS = ["parent", "restsOn", "undone", "takers", "isRecovered"];

let isMarking = false;

/**
 * @param {LapseQuery} query
 * @param {number} [failures]
 */
async function lookAt(query, failures = 0) {
  if (!isLoaded() || (game.users.activeGM && !isLeadGm())) return;
  changed.push(query);
  if (isMarking) return;
  isMarking = true;
  while (changed.length > 0) {
    const queries = changed.splice(0);
    const all = {
      steps: [...new Set(queries.flatMap(({ steps }) => steps))],
      actors: [...new Set(queries.flatMap(({ actors = [] }) => actors))],
    };
    try {
      await markUndone(askReferee("findLapses", all));
    } catch (error) {
      retryOrReport(error, failures, () => lookAt(all, failures + 1));
    }
  }
  isMarking = false;
}

/** @param {Posted[]} cards */
function lookAtCards(cards) {
  // A step that answers nothing has no rival, and cannot bear on any step but those that come after it.
  const steps = cards.filter(({ card }) => card.parent).map(({ card }) => card.id);
  if (steps.length > 0) lookAt({ steps });
}

/**
 * @param {Actor} actor
 * @param {Record<string, Foreign>} changes
 */
function onActorUpdated(actor, changes) {
  const edits = changes.flags?.[ID]?.ledger?.entries ?? {};
  const steps = Object.keys(edits).filter((id) => BEARING_FIELDS.some((field) => edits[id]?.[field]));
  if (steps.length > 0) lookAt({ steps, actors: [actor.uuid] });
}

export function watchForLapses() {
  const lookAtRecent = () => isLoaded() && lookAtCards(allRecentCards());
  Hooks.on("createChatMessage", (message) => isLoaded() && lookAtCards(postedIn(message)));
  Hooks.on("updateActor", onActorUpdated);
  onWriterChanged(lookAtRecent);
  engineReady.then(lookAtRecent);
}
