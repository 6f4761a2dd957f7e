/**
 * A writer's statuses may land after another client has taken over and found nothing to do. So a client that has lost
 * its place marks what it was showing as disputed, and the new writer looks at that again.
 */

/** @import { Alignment } from "../../wasm/rules.mjs" */

import { byPath, claims, writeLedger } from "./update.mjs";

/**
 * What this client has begun to show of each actor, by its UUID: the ids of entries, lasting statuses, and those of
 * them that it is ending.
 * @type {Map<string, {ids: string[], statuses: string[], ended: string[]}>}
 */
const begun = new Map();

/**
 * @param {Actor} actor
 * @param {Alignment} alignment
 */
export function beginShowing(actor, { shown, lasting, released, turnOff }) {
  const ended = released.filter((id) => turnOff.includes(id));
  begun.set(actor.uuid, { ids: Object.keys(shown), statuses: [...lasting, ...released], ended });
}

/**
 * @param {Actor} actor
 * @returns {boolean}
 */
export const hasBegunShowing = (actor) => begun.has(actor.uuid);

/**
 * The last writer may have turned a status on, and claimed it, just before this one released it.
 * @param {Actor} actor
 */
export async function finishShowing(actor) {
  const back = begun.get(actor.uuid)?.ended.filter((id) => actor.statuses.has(id)) ?? [];
  await writeLedger(actor, claims(back, true));
  begun.delete(actor.uuid);
}

/** @param {Actor} actor */
export async function handOver(actor) {
  const { ids = [], statuses = [] } = begun.get(actor.uuid) ?? {};
  const dispute = foundry.utils.randomID();
  const disputes = byPath(
    ids.map((id) => [id, dispute]),
    (id) => `entries.${id}.dispute`,
  );
  await writeLedger(actor, { ...disputes, ...claims(statuses, true) });
  begun.delete(actor.uuid);
}
