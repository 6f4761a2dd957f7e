/** The cards of a wound, of lost HP, and of the rolls that they call for. */

/** @import { Card } from "../../ui/cards/card.mjs" */
/** @import { Button, Painter, Result } from "../../ui/cards/section.mjs" */
/** @import { LossData, WoundData, WoundRollData } from "./kinds.mjs" */

import { rollLines } from "../../combat/cards/read.mjs";
import { cardWithId, isRepeat } from "../../combat/cards/thread.mjs";
import { withoutSecretSt } from "../../combat/exchange/logarithmic.mjs";
import { canUndo } from "../../combat/exchange/undo.mjs";
import { entryOf } from "../../combat/ledger/entries.mjs";
import { describeChange, statusName } from "../../combat/ledger/words.mjs";
import { takeBack } from "../../combat/ledger/write.mjs";
import { rules } from "../../core/engine.mjs";
import { distance, locationName, stepTexts, t, workingLines, yardUnits } from "../../core/language.mjs";
import { Problem } from "../../core/problems.mjs";
import { actorOfParty, mayInspect, nameOf, tokenOfParty } from "../../ui/cards/party.mjs";
import { verdictOf } from "../../ui/cards/section.mjs";
import { applyWound, woundId } from "./apply.mjs";
import { upgradeStoredWound } from "./kinds.mjs";
import { owedButtons } from "./owed.mjs";
import { openStrikeForm } from "./strike-form.mjs";
import { effectKey, woundText } from "./words.mjs";

/**
 * @param {Card} card
 * @returns {Button[]}  For the rolls that this injury still calls for.
 */
function rollButtons({ id, by }) {
  const token = tokenOfParty(by);
  return token?.actor.isOwner && canUndo(token.actor, id) ? owedButtons(token, ({ parent }) => parent === id) : [];
}

/**
 * @param {Card} card
 * @returns {string[]}  The names of the statuses that it turned on.
 */
function statusesSetBy({ id, by }) {
  const actor = actorOfParty(by);
  return (actor && entryOf(actor, id)?.statuses)?.map(statusName) ?? [];
}

/**
 * @param {Card<WoundData>} card
 * @returns {Button[]}
 */
function buttonsOn(card) {
  const { id, by, parent } = card;
  const { source } = card.data;
  const token = tokenOfParty(by);
  const rolls = rollButtons(card);
  if (!game.user.isGM || !token || !canUndo(token.actor, id) || !source || !parent) return rolls;
  const correct = () =>
    openStrikeForm(token, source.strike, async (victim, strike) => {
      if (victim !== token && woundId(victim, parent, source.hit).isDone) throw new Problem("alreadyApplied");
      await takeBack(token.actor, id);
      await applyWound(victim, parent, source.hit, strike);
    });
  return [...rolls, { label: t("wound.correct"), isMinor: true, run: correct }];
}

/** @type {Painter<WoundData>} */
export function paintWound({ card, message }) {
  // Two users clicked at once. There is one wound, and the first card has it.
  if (isRepeat({ card, message })) return [{ lines: [t("notice.alreadyApplied")] }];
  const { location, effect, steps, notes, dropped } = upgradeStoredWound(card.data);
  const title = t("wound.at", { location: locationName(location) });
  const tone = effect === "none" ? /** @type {const} */ ("plain") : /** @type {const} */ ("bad");
  const shownNotes = mayInspect(card.by) ? [...notes.private, ...notes.public] : notes.public;
  const lines = stepTexts(shownNotes);
  if (dropped) lines.push(t("wound.dropped", { name: nameOf(card.by) }));
  const key = effectKey(card.data);
  /** @type {Result} */
  const result = {
    text: t(`result.wound.${key}`, { location: locationName(location) }),
    word: t(`effect.${key}`),
    tone: effect === "none" ? "spared" : "harm",
  };
  const told = { title, lines, notes: lines, result };
  if (!mayInspect(card.by)) return [{ ...told, verdict: { text: result.word, tone } }];
  return [
    {
      ...told,
      verdict: { text: woundText(card.data), tone },
      effects: statusesSetBy(card),
      working: workingLines(withoutSecretSt(steps, cardWithId(card.parent)?.card.by)),
      buttons: buttonsOn(card),
    },
  ];
}

/** @type {Painter<WoundRollData>} */
export function paintRoll({ card, message }) {
  const { check, rolled, outcome, modifiers, meaning } = card.data;
  const { tone } = verdictOf(outcome);
  const verdict = { text: t(`checkResult.${check}.${tone}`), tone };
  const effects = tone === "bad" ? [verdict.text] : [];
  const knocksOut = check === "knockdown" && rules.resolveCheck({ check, ...rolled }).statuses.includes("unconscious");
  if (knocksOut) effects.push(t("checkResult.consciousness.bad"));
  const heading = {
    title: t(`check.${check}`),
    icon: "fa-heart-pulse",
    verdict,
    effects,
  };
  if (!mayInspect(card.by)) return [heading];
  return [
    {
      ...heading,
      short: { title: "", verdict },
      rolled,
      lines: [...rollLines(message, rolled), ...stepTexts(meaning)],
      working: workingLines(modifiers),
    },
  ];
}

/** @type {Painter<LossData>} */
export function paintLoss({ card, message }) {
  if (isRepeat({ card, message })) return [{ lines: [t("notice.alreadyApplied")] }];
  const { hp, fp, dropped, knockback, steps = [] } = card.data;
  const ungraded = hp || fp ? "minor" : "none";
  const grade = (hp && card.data.grade) || ungraded;
  const location = locationName(card.data.location);
  /** @type {Result} */
  const result = {
    text: t(`result.loss.${grade}`, { location }),
    word: t(`result.lossWord.${grade}`),
    tone: grade === "none" ? "spared" : "harm",
  };
  const notes = [];
  if (knockback) notes.push(t("step.knockback", { distance: distance(knockback, yardUnits()) }));
  if (dropped) notes.push(t("wound.dropped", { name: nameOf(card.by) }));
  const told = { title: t("wound.at", { location }), gist: result.text, result, notes };
  if (!mayInspect(card.by)) return [{ ...told, lines: [result.text, ...notes] }];
  const lost = [];
  if (hp !== undefined) lost.push(t("wound.lostHp", { points: hp }));
  if (fp !== undefined) lost.push(t("wound.lostFp", { points: fp }));
  return [
    {
      ...told,
      verdict: { text: result.word, tone: grade === "none" ? "plain" : "bad" },
      lines: [...lost, ...notes],
      effects: grade === "none" ? [] : [...describeChange({ hp, fp }), ...statusesSetBy(card)],
      working: workingLines(steps),
      buttons: rollButtons(card),
    },
  ];
}
