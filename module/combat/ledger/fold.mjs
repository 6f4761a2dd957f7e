/** Folds a ledger's settled history into a summary, so that a campaign costs no more than a first night. */

/** @import { Entry, Summary } from "./entries.mjs" */

import { ID } from "../../core/id.mjs";
import { flagUpdate } from "../../core/storage.mjs";
import { deletion } from "../../foundry/compat.mjs";
import { features } from "../features.mjs";
import { storedPart, summaryOf } from "./entries.mjs";
import { lostThrough } from "./totals.mjs";

/** The newest entries, which can still be undone. */
export const KEPT = 40;

/** Folding waits until it has this many entries to fold. */
const BATCH = 10;

/**
 * @param {Entry[]} entries
 * @returns {number | undefined}  The time of the last entry to fold. It never parts a wound from its rolls.
 */
function horizonIn(entries) {
  let count = entries.length - KEPT;
  for (let index = entries.length - 1; index >= count; index -= 1) {
    const to = entries[index].answer?.to ?? (entries[index].answered && entries[index].parent);
    const wound = entries.findIndex(({ id }) => id === to);
    if (wound >= 0) count = Math.min(count, wound);
  }
  return entries.findLast(({ at }) => at < entries[count].at)?.at;
}

/**
 * @param {Actor} actor
 * @param {Entry[]} entries
 * @param {(entry: Entry) => boolean} needs
 * @returns {Summary | null}  Null while there is too little to fold.
 */
function nextSummary(actor, entries, needs) {
  const earlier = summaryOf(actor);
  const recent = entries.filter(({ at }) => at > earlier.at);
  if (recent.length < KEPT + BATCH) return null;
  const at = horizonIn(recent);
  if (at === undefined) return null;
  const old = entries.filter((entry) => entry.at <= at);
  const kept = old.filter((entry) => !entry.undone && (needs(entry) || (entry.used && !entry.isRecovered)));
  const folded = old.filter((entry) => !kept.includes(entry));
  const inForce = old.filter((entry) => entry.at > earlier.at && !entry.undone);
  return {
    at,
    kept: kept.map(({ id }) => id),
    lost: {
      actor: lostThrough(folded, "actor", earlier.lost.actor),
      token: lostThrough(folded, "token", earlier.lost.token),
    },
    ...Object.assign({}, ...features().map((feature) => feature.summarise?.(actor, inForce))),
  };
}

/**
 * @param {Actor} actor
 * @param {Entry[]} entries
 * @param {(entry: Entry) => boolean} needs
 * @returns {Record<string, unknown>}  Empty while there is too little to fold.
 */
export function foldUpdate(actor, entries, needs) {
  const summary = nextSummary(actor, entries, needs);
  if (!summary) return {};
  const remaining = entries.filter(({ id, at }) => at > summary.at || summary.kept.includes(id));
  // A list is replaced whole, where an object would be merged with a rival's.
  /** @type {Record<string, unknown>} */
  const changes = { [`summaries.at${Math.round(summary.at)}`]: [summary] };
  // What made an entry void may be about to go.
  for (const { id } of remaining.filter(({ undone }) => undone)) changes[`entries.${id}.undone`] = true;
  const update = flagUpdate(actor, "ledger", changes);
  const path = `flags.${ID}.ledger`;
  const ids = new Set(remaining.map(({ id }) => id));
  for (const id of Object.keys(storedPart(actor, "entries"))) {
    if (!ids.has(id)) Object.assign(update, deletion(`${path}.entries`, id));
  }
  for (const key of Object.keys(storedPart(actor, "summaries"))) {
    Object.assign(update, deletion(`${path}.summaries`, key));
  }
  return update;
}
