/** Making the rolls that a token owes, one at a time or all at once. */

/** @import { OwedRoll } from "../../combat/actor/plight.mjs" */
/** @import { Change } from "../../combat/ledger/entries.mjs" */
/** @import { Roller } from "../../systems/types.js" */
/** @import { Card } from "../../ui/cards/card.mjs" */
/** @import { Poster } from "../../ui/cards/post.mjs" */
/** @import { Button } from "../../ui/cards/section.mjs" */
/** @import { Answer, CheckResult } from "../../wasm/rules.mjs" */
/** @import { WoundRollData } from "./kinds.mjs" */

import { conditionOf } from "../../combat/actor/condition.mjs";
import { hostStatuses } from "../../combat/actor/marks.mjs";
import { keyOfRoll, plightThisTurn } from "../../combat/actor/plight.mjs";
import { actorOf } from "../../combat/actor/sheet.mjs";
import { gather } from "../../combat/exchange/batch.mjs";
import { recordCard, withChange } from "../../combat/exchange/costs.mjs";
import { entriesOf, idForDeed } from "../../combat/ledger/entries.mjs";
import { record } from "../../combat/ledger/write.mjs";
import { rules } from "../../core/engine.mjs";
import { listText, modifiersIn, plural, t } from "../../core/language.mjs";
import { Problem } from "../../core/problems.mjs";
import { momentOf } from "../../foundry/scene.mjs";
import { adapter, rollDirectly } from "../../systems/hosts.mjs";
import { rollDice } from "../../systems/shared/dice.mjs";
import { WOUND_ROLL } from "./kinds.mjs";
import { checkFor, dueChance, dueText } from "./words.mjs";

/** @typedef {(roll: OwedRoll) => boolean} Filter */

/**
 * @param {Actor} actor
 * @param {OwedRoll} owed
 * @returns {{id?: string, parent?: string}}
 */
function linksFor(actor, { to, check, parent = to, repeats }) {
  if (repeats) return {};
  // A wound that accumulates calls for its other rolls afresh.
  const isAfresh =
    check !== "accumulation" &&
    entriesOf(actor).some(({ answer }) => answer?.to === to && answer.check === "accumulation");
  return { id: idForDeed(actor, `${to}~${check}${isAfresh ? 2 : ""}`).id, parent };
}

/**
 * @param {TokenDocument} token
 * @param {OwedRoll} owed
 * @param {Answer} answer
 * @param {CheckResult} result
 * @returns {Change}
 */
function changeFor(token, { isOfBook }, answer, { statuses, ends, fpCost }) {
  if (isOfBook) {
    return { answered: answer, statuses: hostStatuses(statuses), cleared: hostStatuses(ends ? [ends] : []) };
  }
  const { fresh } = conditionOf(actorOf(token), { id: "next", answer });
  return { answer, statuses: hostStatuses([...statuses, ...fresh]), fp: fpCost, moment: momentOf(token) };
}

/**
 * @param {TokenDocument} token
 * @param {OwedRoll} owed
 * @param {Roller} roller
 * @returns {Promise<Card | null>}
 */
export function rollDue(token, owed, roller) {
  const { to, check, modifiers, isOfBook } = owed;
  const actor = actorOf(token);
  const links = linksFor(actor, owed);
  return roller(token, checkFor(owed), {
    modifiers: () => modifiersIn(modifiers),
    card({ roll, target }) {
      const result = rules.resolveCheck({ check, roll, target, forHp: isOfBook });
      const { outcome, steps, needsDie } = result;
      /** @type {WoundRollData} */
      const data = {
        check,
        rolled: { roll, target },
        outcome,
        modifiers,
        meaning: needsDie ? [{ ...steps[0], values: { fp: "1d" } }] : steps,
      };
      const change = changeFor(token, owed, { to, check, roll, target }, result);
      return withChange(WOUND_ROLL.create(token, data, links), change);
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

/**
 * Each result can change what is due next, so it stops when the rest no longer matter.
 * @param {TokenDocument} token
 * @param {Poster} post
 * @param {Filter} [isWanted]
 */
export async function rollAllOwed(token, post, isWanted = () => true) {
  /** @type {Roller} */
  const roller = (own, check, plan) => rollDirectly(own, check, plan, post);
  const next = () => plightThisTurn(token).rolls.find(isWanted);
  for (let owed = next(); owed; owed = next()) await rollDue(token, owed, roller);
}

/**
 * For a roll that was made some other way, or that the GM has let pass.
 * @param {TokenDocument} token
 * @param {OwedRoll[]} rolls
 */
const waive = (token, rolls) => record(actorOf(token), foundry.utils.randomID(), { waived: rolls.map(keyOfRoll) });

/**
 * @param {TokenDocument} token
 * @param {Filter} [isWanted]
 * @returns {Button[]}  One for all that it owes, and one for each.
 */
export function owedButtons(token, isWanted = () => true) {
  const rolls = plightThisTurn(token).rolls.filter(isWanted);
  /** @type {Button[]} */
  const buttons = rolls.map((owed) => ({
    label: dueText(token, owed),
    chance: dueChance(token, owed),
    primary: rolls.length === 1,
    run: () => rollDue(token, owed, adapter().roll),
  }));
  if (rolls.length > 1) {
    const run = () => gather((post) => rollAllOwed(token, post, isWanted));
    buttons.unshift({ label: plural("owed.rollAll", rolls.length), hint: t("owed.rollAllHint"), primary: true, run });
  }
  const leftOver = rolls.filter(({ isOfTurn }) => !isOfTurn);
  if (leftOver.length > 0) {
    const hint = t("owed.skipHint", { rolls: listText(leftOver.map(({ check }) => t(`check.${check}`))) });
    buttons.push({ label: t("owed.skip"), hint, isMinor: true, run: () => waive(token, leftOver) });
  }
  return buttons;
}
