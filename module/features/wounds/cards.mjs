/** The cards of a wound, of the rolls that it calls for, and of care. */

/** @import { Card } from "../../ui/cards/card.mjs" */
/** @import { Button, Painter } from "../../ui/cards/section.mjs" */
/** @import { CareData, LossData, WoundData, WoundRollData } from "./kinds.mjs" */

import { conditionOf } from "../../combat/actor/condition.mjs";
import { rollLines } from "../../combat/cards/read.mjs";
import { cardWithId } from "../../combat/cards/thread.mjs";
import { withoutSecretSt } from "../../combat/exchange/logarithmic.mjs";
import { canUndo } from "../../combat/exchange/undo.mjs";
import { takeBack } from "../../combat/ledger/write.mjs";
import { locationName, plural, stepText, t, workingLines } from "../../core/language.mjs";
import { Problem } from "../../core/problems.mjs";
import { adapter } from "../../systems/hosts.mjs";
import { mayInspect, nameOf, ownToken, tokenOfParty } from "../../ui/cards/party.mjs";
import { verdictOf } from "../../ui/cards/section.mjs";
import { applyWound, rollDue, woundId } from "./apply.mjs";
import { upgradeStoredWound } from "./kinds.mjs";
import { openStrikeForm } from "./strike-form.mjs";
import { dueText, woundText } from "./words.mjs";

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
  if (cardWithId(card.id)?.message !== message) return [{ lines: [t("notice.alreadyApplied")] }];
  const { location, effect, steps, notes, dropped } = upgradeStoredWound(card.data);
  const title = t("wound.at", { location: locationName(location) });
  const tone = effect === "none" ? /** @type {const} */ ("plain") : /** @type {const} */ ("bad");
  const shownNotes = mayInspect(card.by) ? [...notes.private, ...notes.public] : notes.public;
  const lines = shownNotes.map((step) => stepText(step));
  if (dropped) lines.push(t("wound.dropped", { name: nameOf(card.by) }));
  if (!mayInspect(card.by)) return [{ title, verdict: { text: t(`effect.${effect}`), tone }, lines }];
  return [
    {
      title,
      verdict: { text: woundText(card.data), tone },
      lines,
      working: workingLines(withoutSecretSt(steps, cardWithId(card.parent)?.card.by)),
      buttons: buttonsOn(card),
    },
  ];
}

/** @type {Painter<WoundRollData>} */
export function paintRoll({ card, message }) {
  const { check, rolled, outcome, modifiers, meaning } = card.data;
  const heading = { title: t(`check.${check}`), verdict: verdictOf(outcome) };
  if (!mayInspect(card.by)) return [heading];
  return [
    {
      ...heading,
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
  return [{ title: t("wound.at", { location: locationName(data.location) }), lines }];
}
