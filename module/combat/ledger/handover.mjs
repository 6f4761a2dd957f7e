/**
 * A writer's statuses may land after another client has taken over and found nothing to do. So a client that has lost
 * its place marks what it was showing as disputed, and the new writer looks at that again.
 */

/** @import { Alignment } from "../../wasm/rules.mjs" */

import { byPath, claims, writeLedger } from "./update.mjs";

/**
 * What this client has begun to show of each actor, by its UUID: the ids of entries, and lasting statuses.
 * @type {Map<string, {ids: string[], statuses: string[]}>}
 */
const begun = new Map();

/**
 * @param {Actor} actor
 * @param {Alignment} alignment
 */
export function beginShowing(actor, { shown, lasting, released }) {
  const { ids = [], statuses = [] } = begun.get(actor.uuid) ?? {};
  begun.set(actor.uuid, { ids: [...ids, ...Object.keys(shown)], statuses: [...statuses, ...lasting, ...released] });
}

/** @param {Actor} actor */
export const finishShowing = (actor) => void begun.delete(actor.uuid);

/** @param {Actor} actor */
export async function handOver(actor) {
  const { ids = [], statuses = [] } = begun.get(actor.uuid) ?? {};
  const dispute = foundry.utils.randomID();
  const disputes = byPath(
    ids.map((id) => [id, dispute]),
    (id) => `entries.${id}.dispute`,
  );
  await writeLedger(actor, { ...disputes, ...claims(statuses, true) });
  finishShowing(actor);
}
