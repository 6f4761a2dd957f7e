/** The cards of a wound, of the rolls that it calls for, and of care. */

/** @import { Card } from "../../ui/cards/card.mjs" */
/** @import { Button, Painter, Result } from "../../ui/cards/section.mjs" */
/** @import { CareData, LossData, WoundData, WoundRollData } from "./kinds.mjs" */

import { conditionOf } from "../../combat/actor/condition.mjs";
import { rollLines } from "../../combat/cards/read.mjs";
import { cardWithId, isRepeat } from "../../combat/cards/thread.mjs";
import { withoutSecretSt } from "../../combat/exchange/logarithmic.mjs";
import { canUndo } from "../../combat/exchange/undo.mjs";
import { entryOf } from "../../combat/ledger/entries.mjs";
import { statusName } from "../../combat/ledger/words.mjs";
import { takeBack } from "../../combat/ledger/write.mjs";
import { locationName, plural, stepText, t, workingLines } from "../../core/language.mjs";
import { Problem } from "../../core/problems.mjs";
import { adapter } from "../../systems/hosts.mjs";
import { actorOfParty, mayInspect, nameOf, ownToken, tokenOfParty } from "../../ui/cards/party.mjs";
import { verdictOf } from "../../ui/cards/section.mjs";
import { applyWound, rollDue, woundId } from "./apply.mjs";
import { upgradeStoredWound } from "./kinds.mjs";
import { openStrikeForm } from "./strike-form.mjs";
import { dueChance, dueText, effectKey, woundText } from "./words.mjs";

/**
 * @param {Card<WoundData>} card
 * @returns {Button[]}
 */
function buttonsOn(card) {
  const {
    id,
    by,
    parent,
    data: { source },
  } = card;
  const token = tokenOfParty(by);
  if (!token?.actor.isOwner || !canUndo(token.actor, id)) return [];
  const rolls = conditionOf(token.actor)
    .due.filter(({ to }) => to === id)
    .map((due, index) => ({
      label: dueText(token, due),
      chance: dueChance(token, due),
      primary: index === 0,
      run: () => rollDue(ownToken(by), due, adapter().roll),
    }));
  if (!game.user.isGM || !source || !parent) return rolls;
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
  const lines = shownNotes.map((step) => stepText(step));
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
  const actor = actorOfParty(card.by);
  return [
    {
      ...told,
      verdict: { text: woundText(card.data), tone },
      effects: (actor && entryOf(actor, card.id)?.statuses)?.map(statusName),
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
  const heading = {
    title: t(`check.${check}`),
    icon: "fa-heart-pulse",
    verdict,
    effects: tone === "bad" ? [verdict.text] : [],
  };
  if (!mayInspect(card.by)) return [heading];
  return [
    {
      ...heading,
      short: { title: "", verdict },
      rolled,
      lines: [...rollLines(message, rolled), ...meaning.map((step) => stepText(step))],
      working: workingLines(modifiers),
    },
  ];
}

/** @type {Painter<CareData>} */
export function paintCare({ card, message }) {
  const { kind, amount, rolled, outcome, after } = card.data;
  const heading = {
    title: plural(`care.done.${kind}`, amount),
    ...(outcome && { verdict: verdictOf(outcome) }),
  };
  if (!mayInspect(card.by)) return [{ ...heading, title: t(`care.kind.${kind}`) }];
  const now = after.map((site) =>
    plural("wound.site", site.days, { location: locationName(site.location), wound: woundText(site) }),
  );
  return [{ ...heading, lines: [...rollLines(message, rolled), ...(now.length > 0 ? now : [t("wounds.none")])] }];
}

/** @type {Painter<LossData>} */
export function paintLoss({ card: { by, data } }) {
  const lines = mayInspect(by)
    ? [
        ...(data.hp === undefined ? [] : [t("wound.lostHp", { points: data.hp })]),
        ...(data.fp === undefined ? [] : [t("wound.lostFp", { points: data.fp })]),
      ]
    : [];
  const location = locationName(data.location);
  const isHurt = Boolean(data.hp || data.fp);
  const word = t(isHurt ? "result.hurt" : "effect.none");
  /** @type {Result} */
  const result = {
    text: t(isHurt ? "result.hurtIn" : "result.wound.none", { location }),
    word,
    tone: isHurt ? "harm" : "spared",
  };
  return [{ title: t("wound.at", { location }), gist: result.text, lines, result, effects: lines }];
}
