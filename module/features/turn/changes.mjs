/** The start and the end of each turn. One client takes these steps for each fighter. */

/** @import { Choice } from "../../wasm/rules.mjs" */

import { takeStepFor } from "../../combat/steps/step.mjs";
import { isLoaded } from "../../core/engine.mjs";
import { attempt } from "../../core/problems.mjs";
import { isWriterFor, tokenAt } from "../../foundry/scene.mjs";
import { adapter } from "../../systems/hosts.mjs";

/**
 * @param {Combatant | undefined} combatant
 * @param {(token: TokenDocument) => Choice} choiceFor
 */
async function takeFor(combatant, choiceFor) {
  const token = isLoaded() ? tokenAt(combatant?.token?.uuid) : null;
  if (token && isWriterFor(token.actor) && adapter().supports(token.actor))
    await attempt(() => takeStepFor(token, choiceFor(token)));
}

/**
 * @param {Combat} combat
 * @param {{round: number, turn: number}} prior
 */
async function onTurnChange(combat, { round, turn }) {
  await takeFor(combat.turns[turn], ({ id }) => ({ endTurn: { turn: { combat: combat.id, token: id, round } } }));
  await takeFor(combat.turns[combat.turn ?? 0], () => ({ beginTurn: {} }));
}

export function followTurns() {
  Hooks.on("combatTurnChange", (combat, prior) => void onTurnChange(combat, prior));
  Hooks.on("deleteCombat", (combat) => {
    for (const combatant of combat.turns) takeFor(combatant, () => ({ endTurn: { turn: null } }));
  });
}
