/** A summary that was made before its writer heard of an Undo takes the step in as if it counted. The undoer is told. */

import { t } from "../../core/language.mjs";
import { notify } from "../../core/problems.mjs";
import { readLedger } from "../../foundry/actors.mjs";

/**
 * The ids of the entries that this client has marked, until they are compacted.
 * @type {WeakMap<Actor, string[]>}
 */
const marked = new WeakMap();

/**
 * @param {Actor} actor
 * @param {string[]} ids
 */
export const noteMarks = (actor, ids) => void marked.set(actor, [...(marked.get(actor) ?? []), ...ids]);

/** @param {Actor} actor */
export function reportSwallowedMarks(actor) {
  const { entries, summaries } = readLedger(actor);
  const ids = marked.get(actor) ?? [];
  // A mark that lands after the summary is all that there is of its entry.
  const stored = ids.filter((id) => entries?.[id]?.at !== undefined);
  const undone = Object.values(summaries ?? {}).flatMap((list) => list?.[0]?.undone);
  marked.set(actor, stored);
  if (ids.some((id) => !stored.includes(id) && !undone.includes(id))) {
    notify("warn", t("notice.undoSwallowed", { name: actor.name }));
  }
}
