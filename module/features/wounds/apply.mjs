/** Applies a wound, and makes the rolls that it calls for. */

/** @import { Roller } from "../../systems/types.js" */
/** @import { Card } from "../../ui/cards/card.mjs" */
/** @import { Poster } from "../../ui/cards/post.mjs" */
/** @import { Due, Injury, Wound } from "../../wasm/rules.mjs" */
/** @import { Strike } from "./blow.mjs" */
/** @import { WoundData, WoundRollData } from "./kinds.mjs" */

import { conditionOf, hostStatuses } from "../../combat/actor/condition.mjs";
import { actorOf } from "../../combat/actor/sheet.mjs";
import { DAMAGE } from "../../combat/cards/kinds.mjs";
import { cardOfKind } from "../../combat/cards/thread.mjs";
import { recordCard, withChange } from "../../combat/exchange/costs.mjs";
import { injuryId } from "../../combat/exchange/injuries.mjs";
import { attackBehind, voidingOf } from "../../combat/exchange/lapses.mjs";
import { standingOf } from "../../combat/exchange/state.mjs";
import { entriesOf, idForDeed } from "../../combat/ledger/entries.mjs";
import { record } from "../../combat/ledger/write.mjs";
import { rules } from "../../core/engine.mjs";
import { modifiersIn } from "../../core/language.mjs";
import { Problem } from "../../core/problems.mjs";
import { whileUnchanged } from "../../core/reading.mjs";
import { remembered } from "../../core/remembered.mjs";
import { combatOf } from "../../foundry/scene.mjs";
import { rollDice } from "../../systems/shared/dice.mjs";
import { partyOf } from "../../ui/cards/party.mjs";
import { postCard } from "../../ui/cards/post.mjs";
import { queryFor } from "./blow.mjs";
import { WOUND, WOUND_ROLL } from "./kinds.mjs";
import { withShock } from "./shock.mjs";
import { checkFor } from "./words.mjs";

/** @type {typeof rules.injury} */
const askInjury = remembered(100, (input) => rules.injury(input));

/**
 * @param {TokenDocument} token
 * @param {string} damage  The card's id.
 * @param {string} hit
 * @returns {ReturnType<typeof idForDeed>}
 */
export function woundId(token, damage, hit) {
  return injuryId(actorOf(token), damage, hit);
}

/**
 * @param {TokenDocument} token
 * @param {string} id  The damage card's.
 * @returns {boolean}  False if it has been avoided or undone.
 */
export function lands(token, id) {
  const damage = cardOfKind(id, DAMAGE);
  if (!damage) return true;
  const attack = attackBehind(damage);
  const isAvoided = attack && standingOf({ id: attack }, partyOf(token)).state === "avoided";
  return !isAvoided && !voidingOf(damage);
}

/**
 * Refuses damage that has been avoided or undone since a window was opened on it.
 * @param {TokenDocument} token
 * @param {string} id  The damage card's.
 */
export function assertLands(token, id) {
  if (!lands(token, id)) throw new Problem("noLongerLands", { name: token.name });
}

/**
 * @param {TokenDocument} token
 * @param {Strike} strike
 * @returns {Injury & {location: string, isGuess: boolean}}
 */
export function previewWound(token, strike) {
  const { query, location, isGuess } = queryFor(token, strike);
  const injury = askInjury(query);
  return {
    ...injury,
    isGuess,
    location: injury.moved ? queryFor(token, { ...strike, location: null }).location : location,
  };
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
  const change = { wound, hp, fp, parent, ...withShock(combatOf(token), hostStatuses(fresh)) };
  if (!(await record(actor, id, change))) throw new Problem("alreadyApplied");
  const data = {
    ...details,
    location: wound.location,
    part: wound.part,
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
  const { id, injury } = whileUnchanged(() => {
    assertLands(token, damage);
    return { id: woundId(token, damage, hit).id, injury: previewWound(token, strike) };
  });
  const { effect, steps, publicNotes, privateNotes, hpLoss: _hp, fpLoss: fp, moved: _moved, ...rest } = injury;
  const { penetrated: _penetrated, stopped: _stopped, isGuess: _isGuess, ...wound } = rest;
  return inflict(
    token,
    wound,
    { effect, steps, notes: { public: publicNotes, private: privateNotes }, source: { hit, strike } },
    { id, parent: damage, fp, post },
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
      const { outcome, steps, needsDie, statuses, fpCost } = rules.resolveCheck({ check, roll, target });
      /** @type {WoundRollData} */
      const data = {
        check,
        rolled: { roll, target },
        outcome,
        modifiers,
        meaning: needsDie ? [{ ...steps[0], values: { fp: "1d" } }] : steps,
      };
      const card = WOUND_ROLL.create(token, data, links);
      const answer = { to, check, roll, target };
      const { fresh } = conditionOf(actor, { id: card.id, answer });
      return withChange(card, { answer, statuses: hostStatuses([...statuses, ...fresh]), fp: fpCost });
    },
    async finish(card) {
      if (!card) return;
      const rolled = { check, ...card.data.rolled };
      const die = rules.resolveCheck(rolled).needsDie ? await rollDice("1d6") : null;
      const { fpCost: fp } = rules.resolveCheck({ ...rolled, die: die?.total });
      const isSaved = await recordCard(withChange(card, { ...card.change, fp }));
      if (!isSaved) throw new Problem("notSaved", { name: actor.name });
    },
  });
}
