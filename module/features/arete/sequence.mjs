/** Turn Sequence orders the combat tracker. The active GM's client writes it as each combatant's initiative. */

/** @import { CardKind } from "../../ui/cards/card.mjs" */
/** @import { Painter } from "../../ui/cards/section.mjs" */

import { recentCards } from "../../combat/table/chat.mjs";
import { askReferee } from "../../combat/table/referee.mjs";
import { isLoaded, rules } from "../../core/engine.mjs";
import { ID } from "../../core/id.mjs";
import { t } from "../../core/language.mjs";
import { attempt } from "../../core/problems.mjs";
import { jobQueue } from "../../core/waiting.mjs";
import { withCopies } from "../../foundry/actors.mjs";
import { whenSheetPartChanges } from "../../foundry/changes.mjs";
import { allCombatants } from "../../foundry/scene.mjs";
import { isLeadGm, onWriterChanged } from "../../foundry/writer.mjs";
import { adapter, isArete } from "../../systems/hosts.mjs";
import { rollDice } from "../../systems/shared/dice.mjs";
import { cardKind } from "../../ui/cards/card.mjs";
import { postCard } from "../../ui/cards/post.mjs";
import { refOf } from "../../ui/cards/tokens.mjs";

/** @typedef {{combat: string, turns: string}} SequenceData  With the order that the GM was asked about. */

/** @type {CardKind<SequenceData>} */
export const SEQUENCE = cardKind("sequence", { shape: { combat: "string" } });

/**
 * Each actor's Turn Sequence, until its sheet changes. Every change of turn asks for them all.
 * @type {WeakMap<Actor, number>}
 */
let sequences = new WeakMap();

/**
 * @param {Combatant} combatant
 * @returns {number | null}  Null for one whose sheet we cannot read.
 */
function sequenceOf({ token, actor }) {
  if (!token || !actor) return null;
  if (!sequences.has(actor) && adapter().supports(actor)) {
    sequences.set(actor, askReferee("showProfile", { token: refOf(token), isUndeclared: true }).initiative);
  }
  return sequences.get(actor) ?? null;
}

/** @param {Actor} actor */
function forgetSequence(actor) {
  for (const changed of withCopies(actor)) sequences.delete(changed);
}

/** @param {Combatant[]} combatants */
async function order(combatants) {
  for (const combatant of combatants) {
    const sequence = sequenceOf(combatant);
    if (sequence === null) continue;
    const others = combatant.parent.turns.flatMap((other) => (other === combatant ? [] : (other.initiative ?? [])));
    const query = { sequence, current: combatant.initiative, others, dice: /** @type {number[]} */ ([]) };
    while (rules.areteInitiative(query).initiative === null) query.dice.push((await rollDice("1d6")).total);
    if (query.dice.length > 0) await combatant.update({ ...rules.areteInitiative(query) });
  }
}

/**
 * @param {Combat} combat
 * @returns {boolean}
 */
function isInSequence({ turns }) {
  return rules.areteOrder({ sequences: turns.flatMap((combatant) => sequenceOf(combatant) ?? []) }).isInSequence;
}

/**
 * A GM may want another order, and so is asked once about each.
 * @param {Combat} combat
 */
async function offerToOrder(combat) {
  if (!game.combats.get(combat.id) || isInSequence(combat)) return;
  const turns = combat.turns.map(({ id }) => id).join(" ");
  const last = recentCards(SEQUENCE).findLast(
    ({ card, message }) => card.data.combat === combat.id && message.author?.isGM,
  );
  if (last?.card.data.turns === turns) return;
  await postCard(SEQUENCE.create(null, { combat: combat.id, turns }), [], { audience: "gm" });
}

const enqueue = jobQueue();

/** @param {() => Promise<void>} job */
function schedule(job) {
  if (isLoaded() && isArete() && isLeadGm()) enqueue(job, () => attempt(job));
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
  Hooks.on("updateActor", forgetSequence);
  whenSheetPartChanges(forgetSequence);
  Hooks.on(`${ID}.settingsChanged`, () => {
    sequences = new WeakMap();
  });
  const orderNewcomers = () => reorder(({ initiative }) => initiative === null);
  Hooks.on(`${ID}.ready`, orderNewcomers);
  onWriterChanged(orderNewcomers);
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
