/**
 * A thing changes hands by its taker's own step. Its giver's writer then puts on record whose step came first, so that
 * it never has two takers.
 */

import { engineReady, isLoaded } from "../../core/engine.mjs";
import { ID } from "../../core/id.mjs";
import { jobQueue } from "../../core/waiting.mjs";
import { actorAt, ownActors, unlinkedTokensInView } from "../../foundry/actors.mjs";
import { isWriterFor, onWriterChanged } from "../../foundry/writer.mjs";
import { ledgerStateOf } from "../table/referee.mjs";
import { retryOrReport } from "./retry.mjs";
import { revise } from "./write.mjs";

const enqueue = jobQueue();

/**
 * @param {Actor | null} giver
 * @param {number} [failures]
 */
function witness(giver, failures = 0) {
  if (!giver) return;
  enqueue(giver, async () => {
    if (!isWriterFor(giver)) return;
    await revise(giver, { witness: {} }).catch((error) => {
      retryOrReport(error, failures, () => witness(giver, failures + 1));
    });
  });
}

/** @param {Actor | null} taker */
function witnessTakings(taker) {
  for (const uuid of new Set(taker ? ledgerStateOf(taker)?.givers : [])) witness(actorAt(uuid));
}

function witnessAll() {
  for (const actor of isLoaded() ? ownActors(unlinkedTokensInView()) : []) {
    witnessTakings(actor);
  }
}

/** @param {Foreign} edit  Of an entry. Anyone can write anything there. */
const takesSomething = (edit) => edit?.facts?.some?.((/** @type {Foreign} */ fact) => fact?.took);

export function keepTakersOnRecord() {
  Hooks.on("updateActor", (actor, { flags }) => {
    const edits = Object.values(flags?.[ID]?.ledger?.entries ?? {});
    if (edits.some((edit) => edit?.undone || takesSomething(edit))) witnessTakings(actor);
    // The record may be a former writer's, and out of date by the time that it lands.
    if (edits.some((edit) => edit?.takers)) witness(actor);
  });
  Hooks.on("canvasReady", witnessAll);
  onWriterChanged(witnessAll);
  engineReady.then(witnessAll);
}
