/** Shock lasts until the end of its victim's next turn. */

/** @import { Change } from "../../combat/ledger/entries.mjs" */

import { align } from "../../combat/ledger/align.mjs";
import { entriesOf } from "../../combat/ledger/entries.mjs";
import { shockStatuses } from "../../combat/ledger/statuses.mjs";
import { isLoaded } from "../../core/engine.mjs";
import { attempt } from "../../core/problems.mjs";
import { setStatuses } from "../../foundry/compat.mjs";
import { isWriterFor } from "../../foundry/scene.mjs";

/**
 * @param {string} combat
 * @param {{round: number, turn: number | null}} moment
 * @returns {string}
 */
const turnKey = (combat, { round, turn }) => `${combat} ${round} ${turn}`;

/**
 * Shock lasts a turn, so it needs a combat.
 * @param {Combat | null} combat
 * @param {string[]} statuses  Those that an injury causes at once.
 * @returns {Change}
 */
export function withShock(combat, statuses) {
  const others = statuses.filter((status) => !shockStatuses().includes(status));
  return combat && others.length < statuses.length
    ? { statuses, turn: turnKey(combat.id, combat) }
    : { statuses: others };
}

/**
 * @param {Actor | null | undefined} actor
 * @param {string} [except]  The turn in which shock is too fresh to end.
 */
function endShock(actor, except) {
  if (!actor || !isLoaded() || !isWriterFor(actor)) return;
  const shocks = entriesOf(actor).filter(({ turn }) => turn);
  if (shocks.at(-1)?.turn === except) return;
  const ours = shockStatuses().filter((status) => shocks.some(({ statuses }) => statuses?.includes(status)));
  attempt(async () => {
    await align(actor);
    await setStatuses(actor, ours, false);
  });
}

export function expireShock() {
  Hooks.on("combatTurnChange", (combat, prior) => endShock(combat.turns[prior.turn]?.actor, turnKey(combat.id, prior)));
  Hooks.on("deleteCombat", (combat) => {
    for (const { actor } of combat.turns) endShock(actor);
  });
}
