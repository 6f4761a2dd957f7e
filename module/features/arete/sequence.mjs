/** Turn Sequence orders the combat tracker. The active GM's client writes it as each combatant's initiative. */

/** @import { Painter } from "../../ui/cards/section.mjs" */
/** @import { SequenceData } from "./kinds.mjs" */

import { recentCards } from "../../combat/cards/thread.mjs";
import { isLoaded, rules } from "../../core/engine.mjs";
import { ID } from "../../core/id.mjs";
import { t } from "../../core/language.mjs";
import { attempt } from "../../core/problems.mjs";
import { jobQueue } from "../../core/waiting.mjs";
import { allCombatants } from "../../foundry/scene.mjs";
import { adapter } from "../../systems/hosts.mjs";
import { rollDice } from "../../systems/shared/dice.mjs";
import { postCard } from "../../ui/cards/post.mjs";
import { SEQUENCE } from "./kinds.mjs";
import { isArete } from "./switch.mjs";
import { UNDECLARED } from "./turn.mjs";
import { warriorOf } from "./warrior.mjs";

/** The last tie is broken by a die, in the decimal after Battle Skill's. */
const PIP = 1e-5;

/**
 * @param {Combatant} combatant
 * @returns {number | null}  Null for one whose sheet we cannot read.
 */
function sequenceOf({ token, actor }) {
  if (!token || !actor || !adapter().supports(actor)) return null;
  return rules.areteProfile(warriorOf(token, UNDECLARED)).initiative;
}

/**
 * @param {Combatant} combatant
 * @param {number} initiative
 * @returns {boolean}
 */
const isTaken = ({ id, parent }, initiative) =>
  parent.turns.some((other) => other.id !== id && other.initiative === initiative);

/** @param {Combatant[]} combatants */
async function order(combatants) {
  for (const combatant of combatants) {
    const sequence = sequenceOf(combatant);
    const now = combatant.initiative;
    if (sequence === null) continue;
    if (now !== null && now > sequence && now < sequence + 7 * PIP && !isTaken(combatant, now)) continue;
    let initiative = sequence + PIP * (await rollDice("1d6")).total;
    // A die that ties again is followed by another, in the next decimal.
    for (let pip = PIP / 10; isTaken(combatant, initiative); pip /= 10) {
      initiative += pip * (await rollDice("1d6")).total;
    }
    await combatant.update({ initiative });
  }
}

/**
 * @param {Combat} combat
 * @returns {boolean}
 */
function isInSequence({ turns }) {
  const sequences = turns.flatMap((combatant) => sequenceOf(combatant) ?? []);
  return sequences.every((sequence, index) => index === 0 || sequence <= sequences[index - 1]);
}

/**
 * A GM may want another order, and so is asked once about each.
 * @param {Combat} combat
 */
async function offerToOrder(combat) {
  if (!game.combats.get(combat.id) || isInSequence(combat)) return;
  const turns = combat.turns.map(({ id }) => id).join(" ");
  const last = recentCards(SEQUENCE).findLast(({ card }) => card.data.combat === combat.id);
  if (last?.card.data.turns === turns) return;
  await postCard(SEQUENCE.create(null, { combat: combat.id, turns }), [], { audience: "gm" });
}

const enqueue = jobQueue();

/** @param {() => Promise<void>} job */
function schedule(job) {
  if (isLoaded() && isArete() && game.users.activeGM?.isSelf) enqueue(job, () => attempt(job));
}

/** @param {(combatant: Combatant) => boolean} isAffected */
function reorder(isAffected) {
  schedule(() => order(allCombatants().filter(isAffected)));
}

/** @type {Painter<SequenceData>} */
export function paintSequence({ card }) {
  const combat = game.combats.get(card.data.combat);
  const title = t("sequence.title");
  if (!combat || !isArete()) return [{ title }];
  if (isInSequence(combat)) return [{ title, lines: [t("sequence.ordered")] }];
  const button = { label: t("sequence.order"), primary: true, run: () => order(combat.turns) };
  return [{ title, lines: [t("sequence.unordered")], buttons: game.user.isGM ? [button] : [] }];
}

export function orderCombats() {
  Hooks.on(`${ID}.ready`, () => reorder(({ initiative }) => initiative === null));
  Hooks.on(`${ID}.settingsChanged`, (key) => key === "rules" && reorder(() => true));
  Hooks.on("createCombatant", ({ id }) => reorder((combatant) => combatant.id === id));
  Hooks.on("updateCombat", (combat) => schedule(() => offerToOrder(combat)));
  // Not on every change to an actor, so that a GM can still move someone by hand.
  Hooks.on(
    "updateActor",
    (actor, { flags }) =>
      (flags?.[ID]?.arete ?? flags?.[ID]?.sheet) && reorder((combatant) => combatant.actor === actor),
  );
}
