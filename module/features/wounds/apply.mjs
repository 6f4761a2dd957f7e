/** Applies a wound, and makes the rolls that it calls for. */

/** @import { Roller } from "../../systems/types.js" */
/** @import { Card } from "../../ui/cards/card.mjs" */
/** @import { Poster } from "../../ui/cards/post.mjs" */
/** @import { Due, Injury, Wound } from "../../wasm/rules.mjs" */
/** @import { Strike } from "./blow.mjs" */
/** @import { WoundData, WoundRollData } from "./kinds.mjs" */

import { conditionOf, hostStatuses } from "../../combat/actor/condition.mjs";
import { entriesOf, idForDeed, record } from "../../combat/actor/ledger.mjs";
import { actorOf } from "../../combat/actor/sheet.mjs";
import { rules } from "../../core/engine.mjs";
import { modifiersIn } from "../../core/language.mjs";
import { Problem } from "../../core/problems.mjs";
import { combatOf } from "../../foundry/scene.mjs";
import { rollDice } from "../../systems/shared/dice.mjs";
import { postCard } from "../../ui/cards/post.mjs";
import { queryFor } from "./blow.mjs";
import { WOUND, WOUND_ROLL } from "./kinds.mjs";
import { withShock } from "./shock.mjs";
import { checkFor } from "./words.mjs";

/**
 * @param {TokenDocument} token
 * @param {string} damage  The card's id.
 * @param {string} hit
 * @returns {ReturnType<typeof idForDeed>}
 */
export function woundId(token, damage, hit) {
  return idForDeed(actorOf(token), `${damage}~${hit}~${token.id}`);
}

/**
 * @param {TokenDocument} token
 * @param {Strike} strike
 * @returns {Injury & {location: string}}
 */
export function previewWound(token, strike) {
  const { query, location } = queryFor(token, strike);
  const injury = rules.injury(query);
  return { ...injury, location: injury.moved ? "Torso" : location };
}

/**
 * Stores a wound, and then posts its card: if the write is refused, nothing has happened.
 * @param {TokenDocument} token
 * @param {Wound} wound
 * @param {Pick<WoundData, "effect" | "steps" | "source" | "notes">} details
 * @param {{id: string, parent?: string, hp?: number, fp?: number, post?: Poster}} options
 * @returns {Promise<Card<WoundData>>}
 */
export async function inflict(token, wound, details, { id, parent, hp, fp, post = postCard }) {
  const actor = actorOf(token);
  const { fresh } = conditionOf(actor, { id, wound });
  const change = { wound, hp, fp, ...withShock(actor, combatOf(token), hostStatuses(fresh)) };
  if (!(await record(actor, id, change))) throw new Problem("alreadyApplied");
  const data = {
    ...details,
    location: wound.location,
    severity: wound.severity,
    dropped: fresh.includes("unconscious"),
  };
  const card = WOUND.create(token, data, { id, parent });
  await post(card);
  return card;
}

/**
 * @param {TokenDocument} token
 * @param {string} damage  The id of the damage card.
 * @param {string} hit  Which of its hits.
 * @param {Strike} strike
 * @param {Poster} [post]
 * @returns {Promise<Card<WoundData>>}
 */
export function applyWound(token, damage, hit, strike, post) {
  const injury = previewWound(token, strike);
  const { effect, steps, publicNotes, privateNotes, hpLoss: _hp, fpLoss: fp, moved: _moved, ...wound } = injury;
  return inflict(
    token,
    wound,
    { effect, steps, notes: { public: publicNotes, private: privateNotes }, source: { hit, strike } },
    { id: woundId(token, damage, hit).id, parent: damage, fp, post },
  );
}

/**
 * @param {TokenDocument} token
 * @param {Due} due
 * @param {Roller} roller
 * @param {{repeats: boolean}} [options]  Whether it is a roll of a site, which comes again and again.
 * @returns {Promise<Card | null>}
 */
export function rollDue(token, due, roller, { repeats } = { repeats: false }) {
  const { to, check, modifiers } = due;
  const actor = actorOf(token);
  // A wound that accumulates calls for its other rolls afresh.
  const isAfresh =
    check !== "accumulation" &&
    entriesOf(actor).some(({ answer }) => answer?.to === to && answer.check === "accumulation");
  const links = repeats ? {} : { id: idForDeed(actor, `${to}~${check}${isAfresh ? 2 : ""}`).id, parent: to };
  return roller(token, checkFor(due), {
    modifiers: () => modifiersIn(modifiers),
    card({ roll, target }) {
      const { outcome, steps, needsDie } = rules.resolveCheck({ check, roll, target });
      /** @type {WoundRollData} */
      const data = {
        check,
        rolled: { roll, target },
        outcome,
        modifiers,
        meaning: needsDie ? [{ ...steps[0], values: { fp: "1d" } }] : steps,
      };
      return WOUND_ROLL.create(token, data, links);
    },
    async finish(card) {
      if (!card) return;
      const rolled = { check, ...card.data.rolled };
      const die = rules.resolveCheck(rolled).needsDie ? (await rollDice("1d6")).total : null;
      const { statuses, fpCost } = rules.resolveCheck({ ...rolled, die });
      const answer = { to, ...rolled };
      const { fresh } = conditionOf(actor, { id: card.id, answer });
      await record(actor, card.id, { answer, statuses: hostStatuses([...statuses, ...fresh]), fp: fpCost });
    },
  });
}
