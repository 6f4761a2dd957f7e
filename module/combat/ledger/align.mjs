/** Brings an actor into line with its ledger. It can be cut short and repeated at any point, by any owner. */

/** @import { Alignment, Compaction, Move } from "../../wasm/rules.mjs" */

import { ID } from "../../core/id.mjs";
import { faultIn } from "../../core/storage.mjs";
import { actorAt, ownLedgerOf, readLedger } from "../../foundry/actors.mjs";
import { deletion, setStatuses } from "../../foundry/compat.mjs";
import { tokenAt } from "../../foundry/scene.mjs";
import { isWriterFor, standBy } from "../../foundry/writer.mjs";
import { adapter } from "../../systems/hosts.mjs";
import { askReferee, ledgerStateOf } from "../table/referee.mjs";
import { keepStatusesFromCopies } from "./copies.mjs";
import { beginShowing, finishShowing, handOver, hasBegunShowing } from "./handover.mjs";
import { retryOrReport } from "./retry.mjs";
import { countedByRow, totalsFor } from "./totals.mjs";
import { applyUpdate, byPath, claims, restoreManeuver, writeLedger } from "./update.mjs";

/**
 * For each actor that is being brought into line: the run, and whether something has changed since it began.
 * @type {Map<string, {run: Promise<void>, isStale: boolean}>}
 */
const runs = new Map();

/**
 * Two clients can each take themselves for the writer for a moment, as when a GM connects.
 * @param {Actor} actor
 * @param {string[]} statuses
 */
async function removeTwins(actor, statuses) {
  for (const status of new Set(statuses)) {
    const effects = actor.effects.contents.filter(
      (effect) => effect.statuses.size === 1 && effect.statuses.has(status),
    );
    const [first, ...others] = effects.sort((a, b) => (a.id < b.id ? -1 : 1));
    for (const twin of others.filter(({ name }) => name === first.name)) await twin.delete();
  }
}

/**
 * @param {Actor} actor
 * @param {Alignment} alignment
 */
async function showEffects(actor, { turnOn, turnOff, single, effectsToEnd, effectsToBegin }) {
  await setStatuses(actor, turnOn, true);
  await setStatuses(actor, turnOff, false);
  await removeTwins(actor, single);
  await keepStatusesFromCopies(actor, turnOn);
  /** @param {{_id?: string, name: string}} data  An effect that a step began has no id yet. */
  const find = ({ _id, name }) =>
    _id ? actor.effects.get(_id) : actor.effects.contents.find((own) => own.name === name);
  for (const data of effectsToEnd) await find(data)?.delete();
  const missing = effectsToBegin.filter(
    ({ name }) => !find({ name }) && !effectsToEnd.some((own) => own.name === name),
  );
  if (missing.length > 0) await actor.createEmbeddedDocuments("ActiveEffect", missing);
}

/**
 * A token that someone has moved since stays where it is.
 * @param {Actor} actor
 * @param {Move} move
 */
async function showMove(actor, { token: uuid, from, to }) {
  const token = tokenAt(uuid);
  if (token?.actor !== actor || token._source.x !== from.x || token._source.y !== from.y) return;
  // Displacement is no part of the token's own move, and the rules have dealt with the walls already.
  await token.move([{ ...to, action: "displace" }], { autoRotate: false });
}

/**
 * @param {Actor} actor
 * @param {Compaction} compaction
 */
async function compact(actor, { summary, remaining, voided }) {
  const stored = readLedger(actor);
  const path = `flags.${ID}.ledger`;
  const entries = Object.keys(stored.entries ?? {}).filter((id) => !remaining.includes(id));
  const deletions = [
    ...entries.map((id) => deletion(`${path}.entries`, id)),
    ...Object.keys(stored.summaries ?? {}).map((key) => deletion(`${path}.summaries`, key)),
  ];
  const marks = Object.fromEntries(voided.map((id) => [`entries.${id}.undone`, true]));
  // A list is replaced whole, where an object would be merged with a rival's.
  await writeLedger(
    actor,
    { ...marks, [`summaries.at${Math.round(summary.at)}`]: [summary] },
    { update: Object.assign({}, ...deletions) },
  );
}

/**
 * One client alone writes what lies outside the actor's own document.
 * @param {Actor} actor
 */
async function alignAsWriter(actor) {
  const alignment = askReferee("alignLedger", actor.uuid);
  if (!alignment) return;
  const { update, moves, gains, counts, emptied, released, shown, rechecked, compaction } = alignment;
  // The ledger may change during any write, and what is compacted must be the very one that was read.
  if (compaction) return compact(actor, compaction);
  beginShowing(actor, alignment);
  for (const { name, giver } of gains) {
    await adapter().addRow(actor, name, { giver: actorAt(giver), alongside: countedByRow(actor, name) });
  }
  await applyUpdate(actor, update);
  await showEffects(actor, alignment);
  await restoreManeuver(actor, update.maneuver);
  for (const move of moves) await showMove(actor, move);
  for (const name of new Set(counts)) await adapter().mirrorCount(actor, name);
  for (const name of emptied) await adapter().removeEmptyRow(actor, name, countedByRow(actor, name));
  await writeLedger(actor, {
    ...claims(released, false),
    ...byPath(Object.entries(shown), (id) => `entries.${id}.shown`),
    ...byPath(Object.entries(rechecked), (id) => `entries.${id}.rechecked`),
  });
  if (isWriterFor(actor)) await finishShowing(actor);
}

/**
 * Any owner keeps the totals right.
 * @param {Actor} actor
 */
async function alignOnce(actor) {
  // Another client may have been the writer for a moment, during a run that was cut short.
  if (hasBegunShowing(actor)) await handOver(actor);
  if (isWriterFor(actor)) await alignAsWriter(actor);
  // Another client may have taken over meanwhile.
  if (isWriterFor(actor)) return;
  await handOver(actor);
  standBy(actor, () => ledgerStateOf(actor)?.isUnshown ?? false);
  const totals = totalsFor(actor, ledgerStateOf(actor) ?? { lost: {}, ceilings: {} });
  await writeLedger(actor, {}, totals);
}

/**
 * It never rejects: a failure is tried again, and then reported.
 * @param {Actor} actor
 * @param {number} [failures]
 * @returns {Promise<void>}
 */
export function align(actor, failures = 0) {
  if (faultIn(ownLedgerOf(actor), "ledger") || !actor.isOwner) return Promise.resolve();
  const running = runs.get(actor.uuid);
  if (running) {
    running.isStale = true;
    return running.run;
  }
  const state = { run: Promise.resolve(), isStale: true };
  const run = async () => {
    try {
      while (state.isStale) {
        state.isStale = false;
        await alignOnce(actor);
      }
    } catch (error) {
      retryOrReport(error, failures, () => align(actor, failures + 1));
    }
    runs.delete(actor.uuid);
  };
  runs.set(actor.uuid, state);
  state.run = run();
  return state.run;
}
