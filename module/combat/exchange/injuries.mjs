/** The entries in a victim's ledger that a damage roll has led to. */

/** @import { Entry } from "../ledger/entries.mjs" */

import { allEntries, idForDeed } from "../ledger/entries.mjs";

/**
 * A deed belongs to the actor, whichever of its tokens was hit. Each unlinked token is an actor of its own.
 * @param {Actor} actor
 * @returns {string}
 */
const victimKey = (actor) => actor.token?.id ?? actor.id;

/**
 * @param {Actor} actor
 * @param {string} damage  The id of the damage card.
 * @returns {{entry: Entry, hit: string}[]}  With those that no longer count.
 */
export function injuriesFrom(actor, damage) {
  return allEntries(actor).flatMap((entry) => {
    if (!entry.id.startsWith(`${damage}~`)) return [];
    const [, hit, victim] = /^(\w+)~(\w+)~\d+(?:~~\w+)?$/.exec(entry.id.slice(damage.length + 1)) ?? [];
    // Format 1 named a linked actor's token here.
    return hit && (!actor.token || victim === victimKey(actor)) ? [{ entry, hit }] : [];
  });
}

/**
 * @param {Actor} actor
 * @param {string} damage  The id of the damage card.
 * @param {string} hit  Which of its hits.
 * @returns {ReturnType<typeof idForDeed>}
 */
export function injuryId(actor, damage, hit) {
  const tries = injuriesFrom(actor, damage).filter((injury) => injury.hit === hit);
  const done = tries.find(({ entry }) => !entry.undone);
  const { id } = done?.entry ?? idForDeed(actor, `${damage}~${hit}~${victimKey(actor)}`);
  return { id, isDone: Boolean(done), wasUndone: tries.some(({ entry }) => entry.undone) };
}
