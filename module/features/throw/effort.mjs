/** The Will roll for Extra Effort, and its card. */

/** @import { Rolled } from "../../systems/types.js" */
/** @import { Card, Kind } from "../../ui/cards/card.mjs" */
/** @import { Painter } from "../../ui/cards/section.mjs" */
/** @import { EffortResult, WorkingLine } from "../../wasm/rules.mjs" */
/** @import { Assessment } from "./assess.mjs" */

import { ATTACK } from "../../combat/cards/kinds.mjs";
import { rollLines } from "../../combat/cards/read.mjs";
import { allRecentCards, cardWithId } from "../../combat/cards/thread.mjs";
import { recordCard, withChange } from "../../combat/exchange/costs.mjs";
import { voidingOf } from "../../combat/exchange/lapses.mjs";
import { rules } from "../../core/engine.mjs";
import { modifiersIn, stepTexts, t, workingLines } from "../../core/language.mjs";
import { turnOf } from "../../foundry/scene.mjs";
import { rollDirectly } from "../../systems/hosts.mjs";
import { cardKind } from "../../ui/cards/card.mjs";
import { mayInspect, partyId } from "../../ui/cards/party.mjs";
import { verdictOf } from "../../ui/cards/section.mjs";

/**
 * @typedef {object} EffortData
 * @property {Rolled} rolled
 * @property {EffortResult} result
 * @property {WorkingLine[]} steps
 * @property {number} [percent]  The boost that it was rolled for.
 * @property {string | null} [turn]  The thrower's, in a combat.
 */

/** @type {Kind<EffortData>} */
export const EFFORT = cardKind("effort", { shape: { result: {} } });

/**
 * @param {Card<EffortData>} effort
 * @returns {boolean}  Whether this user may not know how it came out.
 */
export const isSecret = (effort) => !cardWithId(effort.id)?.message.isContentVisible;

/**
 * A throw can be cancelled after its effort has been paid for. The effort then waits for the turn's next throw.
 * @param {TokenDocument} token
 * @returns {Card<EffortData> | null}
 */
export function unspentEffort(token) {
  const last = allRecentCards()
    .map(({ card }) => card)
    .findLast((card) => (EFFORT.is(card) || ATTACK.is(card)) && partyId(card.by) === token.uuid);
  if (!EFFORT.is(last) || last.data.turn !== turnOf(token) || voidingOf(last)) return null;
  const { throws, boosted } = last.data.result;
  // To roll again only after a failure would tell how a blind roll came out.
  return throws && (boosted || isSecret(last)) ? last : null;
}

/**
 * @param {Assessment} assessment
 * @returns {Card<EffortData> | null}  The unspent effort, if it is the one that this throw asks for.
 */
export function effortInHand({ token, options, effortPercent }) {
  const effort = options.effort && unspentEffort(token);
  return effort?.data.percent === effortPercent ? effort : null;
}

/**
 * @param {Assessment} assessment
 * @returns {string[]}  Why the roll that is still to be made for it is not allowed.
 */
export function objectionsToEffort(assessment) {
  const objections = assessment.options.effort?.objections ?? [];
  return objections.length === 0 || effortInHand(assessment) ? [] : stepTexts(objections);
}

/**
 * Rolls, and pays what the effort costs. Through the host, the roll would use up the modifiers that the user has set
 * for the attack, or close its open dialog.
 * @param {Assessment} assessment
 * @returns {Promise<Card<EffortData> | null>}
 */
export function rollEffort({ token, loadout, options, effortPercent }) {
  const steps = options.effort?.steps ?? [];
  return rollDirectly(
    token,
    { kind: "will", label: t("effort.label"), level: loadout.sheet.will },
    {
      modifiers: () => modifiersIn(steps),
      card({ roll, target }) {
        const result = rules.resolveEffort({ roll, target });
        const data = { rolled: { roll, target }, result, steps, percent: effortPercent, turn: turnOf(token) };
        return withChange(EFFORT.create(token, data), { fp: result.fpCost, hp: result.hpCost });
      },
      finish: recordCard,
    },
  );
}

/** @type {Painter<EffortData>} */
export function paintEffort({ card, message }) {
  const { rolled, result, steps } = card.data;
  const heading = { title: t("effort.title"), icon: "fa-hand-fist", verdict: verdictOf(result.outcome) };
  if (!mayInspect(card.by)) return [heading];
  return [
    {
      ...heading,
      rolled,
      lines: [...rollLines(message, rolled), ...stepTexts(result.steps)],
      working: workingLines(steps),
    },
  ];
}
