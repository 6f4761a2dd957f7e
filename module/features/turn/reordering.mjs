/** Stores whose turns have begun once the tracker is reordered, so that nobody gains or loses one by being moved. */

/** @import { TurnState } from "../../foundry/turns.mjs" */

import { retryOrReport } from "../../combat/ledger/retry.mjs";
import { writeFlag } from "../../core/storage.mjs";
import { directionOf, storedBegun } from "../../foundry/turns.mjs";
import { isLeadGm } from "../../foundry/writer.mjs";

/**
 * Those who have begun in each combat. A reorder is heard of only once the old order is gone.
 * @type {WeakMap<Combat, {round: number, ids: string[], isReordered: boolean}>}
 */
const known = new WeakMap();

/** @param {Combat} combat */
function read(combat) {
  const stored = storedBegun(combat);
  const ids = stored ?? combat.turns.slice(0, (combat.turn ?? 0) + 1).map(({ id }) => id);
  known.set(combat, { round: combat.round, ids, isReordered: stored !== null });
}

/**
 * @param {Combat} combat
 * @param {number} [failures]
 */
async function store(combat, failures = 0) {
  const { round, ids = [], isReordered } = known.get(combat) ?? {};
  if (!isReordered || !isLeadGm() || !game.combats.get(combat.id) || storedBegun(combat)?.join() === ids.join()) return;
  try {
    await writeFlag(combat, "begun", { round, ids });
  } catch (error) {
    retryOrReport(error, failures, () => store(combat, failures + 1));
  }
}

/** @param {Combat} combat */
function onReordered(combat) {
  const begun = known.get(combat);
  if (!combat.started || !begun || begun.isReordered) return;
  begun.isReordered = true;
  store(combat);
}

/**
 * @param {Combat} combat
 * @param {TurnState} prior
 * @param {TurnState} current
 */
function onTurnChange(combat, prior, current) {
  const [direction, begun] = [directionOf(prior, current), known.get(combat)];
  if (direction === 0) return;
  if (!begun?.isReordered || begun.round !== combat.round) return read(combat);
  const left = begun.ids.filter((id) => direction > 0 || id !== prior.combatantId);
  begun.ids = [...new Set([...left, current.combatantId ?? []].flat())];
  store(combat);
}

export function followReordering() {
  Hooks.once("ready", () => game.combats.contents.forEach(read));
  Hooks.on("updateCombatant", ({ parent }, changes) => void ("initiative" in changes && onReordered(parent)));
  Hooks.on("combatTurnChange", onTurnChange);
}
