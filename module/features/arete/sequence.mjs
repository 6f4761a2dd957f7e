/** Turn Sequence orders the combat tracker. The active GM's client writes it as each combatant's initiative. */

import { rules } from "../../core/engine.mjs";
import { ID } from "../../core/id.mjs";
import { attempt } from "../../core/problems.mjs";
import { adapter } from "../../systems/hosts.mjs";
import { rollDice } from "../../systems/shared/dice.mjs";
import { isArete } from "./switch.mjs";
import { UNDECLARED } from "./turn.mjs";
import { warriorOf } from "./warrior.mjs";

/** The last tie is broken by a die, in the decimal after Battle Skill's. */
const PIP = 1e-5;

/** @param {Combatant[]} combatants */
async function order(combatants) {
  for (const combatant of combatants) {
    const { token, actor, initiative: now } = combatant;
    if (!token || !actor || !adapter().supports(actor)) continue;
    const { initiative } = rules.areteProfile(warriorOf(token, UNDECLARED));
    if (now !== null && now > initiative && now < initiative + 7 * PIP) continue;
    await combatant.update({ initiative: initiative + PIP * (await rollDice("1d6")).total });
  }
}

let queue = Promise.resolve();

/** @param {(combatant: Combatant) => boolean} isAffected */
function reorder(isAffected) {
  if (!isArete() || !game.users.activeGM?.isSelf) return;
  queue = queue.then(() =>
    attempt(() => order(game.combats.contents.flatMap(({ turns }) => turns).filter(isAffected))),
  );
}

export function orderCombats() {
  Hooks.on(`${ID}.ready`, () => reorder(({ initiative }) => initiative === null));
  Hooks.on(`${ID}.settingsChanged`, (key) => key === "rules" && reorder(() => true));
  Hooks.on("createCombatant", ({ id }) => reorder((combatant) => combatant.id === id));
  // Not on every change to an actor, so that a GM can still move someone by hand.
  Hooks.on(
    "updateActor",
    (actor, { flags }) =>
      (flags?.[ID]?.arete ?? flags?.[ID]?.sheet) && reorder((combatant) => combatant.actor === actor),
  );
}
