/** The start and the end of each turn. One client takes these steps for each fighter. */

/** @import { TurnState } from "../../foundry/turns.mjs" */

import { markUndone } from "../../combat/ledger/write.mjs";
import { takeStepFor } from "../../combat/steps/step.mjs";
import { askReferee, ledgerStateOf } from "../../combat/table/referee.mjs";
import { isLoaded } from "../../core/engine.mjs";
import { attempt } from "../../core/problems.mjs";
import { jobQueue } from "../../core/waiting.mjs";
import { isPlayedByUser, targetsOf, tokenAt } from "../../foundry/scene.mjs";
import { directionOf } from "../../foundry/turns.mjs";
import { isWriterFor } from "../../foundry/writer.mjs";
import { adapter } from "../../systems/hosts.mjs";
import { refOf } from "../../ui/cards/tokens.mjs";

/**
 * @param {Combatant | undefined} combatant
 * @param {(token: ActorToken) => unknown} act
 */
async function asWriter(combatant, act) {
  const token = isLoaded() ? tokenAt(combatant?.token?.uuid) : null;
  if (token && isWriterFor(token.actor) && adapter().supports(token.actor)) await attempt(() => act(token));
}

/** @param {ActorToken} token */
const rewind = (token) => ledgerStateOf(token.actor) && markUndone(askReferee("planRewind", refOf(token)));

const enqueue = jobQueue();

/** @param {Combat} combat  Two hooks can tell of one new turn, which must get one card. */
const beginTurn = (combat) =>
  enqueue(combat, () => asWriter(combat.combatant, (token) => takeStepFor(token, { beginTurn: {} })));

/** @param {Combatant} combatant */
const leave = (combatant) => void asWriter(combatant, (token) => takeStepFor(token, { endTurn: { turn: null } }));

/**
 * @param {Combatant | undefined} combatant
 * @param {{combat: string, round: number}} round
 */
async function endTurn(combatant, round) {
  const token = isLoaded() ? tokenAt(combatant?.token?.uuid) : null;
  // Only whoever plays a fighter knows at whom it has aimed.
  const isPlayedHere = token && isPlayedByUser(token.actor) && (!game.user.isGM || isWriterFor(token.actor));
  if (isPlayedHere && adapter().supports(token.actor)) {
    const [target] = targetsOf(token).map(refOf);
    await attempt(() => takeStepFor(token, { adoptManeuver: { round, target } }));
  }
  await asWriter(combatant, (own) => takeStepFor(own, { endTurn: { turn: { ...round, token: own.id } } }));
}

/**
 * @param {Combat} combat
 * @param {TurnState} prior
 * @param {TurnState} current
 */
async function onTurnChange(combat, prior, current) {
  const direction = directionOf(prior, current);
  const ended = combat.turns.find(({ id }) => id === prior.combatantId);
  if (direction > 0) await endTurn(ended, { combat: combat.id, round: prior.round });
  for (const combatant of direction < 0 ? combat.turns : []) await asWriter(combatant, rewind);
  if (direction !== 0) beginTurn(combat);
}

/** @param {Combatant} combatant */
function onRemoved(combatant) {
  leave(combatant);
  // The turn may have fallen to the next in line.
  if (combatant.parent.combatant !== combatant) beginTurn(combatant.parent);
}

export function followTurns() {
  Hooks.on("combatTurnChange", (combat, prior, current) => void onTurnChange(combat, prior, current));
  Hooks.on("deleteCombatant", onRemoved);
  Hooks.on("deleteCombat", (/** @type {Combat} */ combat) => combat.turns.forEach(leave));
}
