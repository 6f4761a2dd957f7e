/** Shock lasts until the end of its victim's next turn. */

/** @import { Change } from "../../combat/actor/ledger.mjs" */
/** @import { Status } from "../../wasm/rules.mjs" */

import { hostStatuses } from "../../combat/actor/condition.mjs";
import { entriesOf, statusesIn } from "../../combat/actor/ledger.mjs";
import { isLoaded } from "../../core/engine.mjs";
import { attempt } from "../../core/problems.mjs";
import { setStatuses } from "../../foundry/compat.mjs";
import { isWriterFor } from "../../foundry/scene.mjs";

/**
 * Mildest first.
 * @type {Status[]}
 */
const SHOCKS = ["shock1", "shock2", "shock3", "shock4"];

/**
 * @param {string} combat
 * @param {{round: number, turn: number | null}} moment
 * @returns {string}
 */
const turnKey = (combat, { round, turn }) => `${combat} ${round} ${turn}`;

/**
 * Shock lasts a turn, so it needs a combat; and of two, only the worse counts.
 * @param {Actor} actor
 * @param {Combat | null} combat
 * @param {string[]} statuses  Those that a wound causes at once.
 * @returns {Change}
 */
export function withShock(actor, combat, statuses) {
  const shocks = hostStatuses(SHOCKS);
  const level = shocks.findIndex((shock) => statuses.includes(shock));
  /** @param {string} status */
  const isOn = (status) => actor.statuses.has(status);
  if (!combat || level < 0 || shocks.slice(level + 1).some(isOn)) {
    return { statuses: statuses.filter((status) => !shocks.includes(status)) };
  }
  return { statuses, cleared: shocks.slice(0, level).filter(isOn), turn: turnKey(combat.id, combat) };
}

/**
 * @param {Actor | null | undefined} actor
 * @param {string} [except]  The turn in which shock is too fresh to end.
 */
function endShock(actor, except) {
  if (!actor || !isLoaded() || !isWriterFor(actor)) return;
  const last = entriesOf(actor).findLast(({ turn }) => turn);
  const ours = hostStatuses(SHOCKS).filter((status) => last && statusesIn(last).includes(status));
  if (last?.turn !== except) attempt(() => setStatuses(actor, ours, false));
}

export function expireShock() {
  Hooks.on("combatTurnChange", (combat, prior) => endShock(combat.turns[prior.turn]?.actor, turnKey(combat.id, prior)));
  Hooks.on("deleteCombat", (combat) => {
    for (const { actor } of combat.turns) endShock(actor);
  });
}
