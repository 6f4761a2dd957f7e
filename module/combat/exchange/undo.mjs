/** Undo. It says what it will take back, and takes what rests on a step back with it. */

/** @import { Card, Posted } from "../../ui/cards/card.mjs" */
/** @import { Button, Painter, Section } from "../../ui/cards/section.mjs" */

import { t } from "../../core/language.mjs";
import { confirm } from "../../core/problems.mjs";
import { isUndoable } from "../../ui/cards/card.mjs";
import { actorOfParty, isHiddenFromUser, nameOf, ownActor, partyId } from "../../ui/cards/party.mjs";
import { UNDO } from "../../ui/cards/section.mjs";
import { ATTACK, CHECK, DAMAGE, DEFENSE } from "../cards/kinds.mjs";
import { leadOf } from "../cards/sections.mjs";
import { allRepliesTo, ancestorsOf, cardWithId, descendantsOf, repliesTo } from "../cards/thread.mjs";
import { entriesOf, entryOf, isSettled } from "../ledger/entries.mjs";
import { describeChange } from "../ledger/words.mjs";
import { takeBack } from "../ledger/write.mjs";
import { injuriesFrom } from "./injuries.mjs";
import { voidingOf } from "./lapses.mjs";

/**
 * @param {() => unknown} run
 * @param {string[]} changes  What it takes back.
 * @returns {Button}
 */
export function undoButton(run, changes) {
  const hint = changes.length > 0 ? t("undo.takesBack", { changes: changes.join("; ") }) : t("undo.reopens");
  return { id: UNDO, label: t("undo.button"), hint, isMinor: true, run };
}

/**
 * @param {Actor} actor
 * @param {string} id
 * @returns {boolean}  A loss that has been healed or converted since can be undone only once that has been.
 */
export function canUndo(actor, id) {
  const entry = entryOf(actor, id);
  if (!entry || entry.undone) return false;
  const later = entriesOf(actor).filter(({ at }) => at > entry.at);
  if (entry.wound && later.some(({ care }) => care?.kind === "converted")) return false;
  /** @param {"hp" | "fp"} pool */
  const isMadeGood = (pool) => (entry[pool] ?? 0) > 0 && later.some((other) => (other[pool] ?? 0) < 0);
  const isConverted = Boolean(entry.hp) && later.some(({ wound, hp = 0 }) => wound && hp < 0);
  return !isConverted && !isMadeGood("hp") && !isMadeGood("fp");
}

/**
 * @param {Card} card
 * @returns {Card[]}  The steps that it takes with it, whoever made them.
 */
function restingOn(card) {
  const later = descendantsOf(card).map((posted) => posted.card);
  if (!DEFENSE.is(card) || !card.parent) return later;
  // Damage may be rolled before the defense, but an injury follows from both.
  const results = repliesTo({ id: card.parent }, DAMAGE).flatMap((damage) => descendantsOf(damage.card));
  return [...later, ...results.map((posted) => posted.card).filter(({ by }) => partyId(by) === partyId(card.by))];
}

/**
 * @param {Card} card
 * @returns {Card[]}  What was done for its sake alone, such as an Extra Effort; and its rivals, which would take its place.
 */
function madeFor(card) {
  /** @param {Card} other */
  const isOwn = (other) => partyId(other.by) === partyId(card.by);
  if (ATTACK.is(card)) {
    const earlier = card.data.isFragments ? [] : ancestorsOf(card);
    return earlier.map((posted) => posted.card).filter(isOwn);
  }
  if (!card.parent) return [];
  const siblings = allRepliesTo({ id: card.parent }).map((posted) => posted.card);
  /** @param {Card} other */
  const targetOf = (other) => (DAMAGE.is(other) ? other.data.targets[0]?.uuid : undefined);
  return siblings.filter((other) => {
    const isSameStep = other.kind === card.kind && isOwn(other) && targetOf(other) === targetOf(card);
    return isSameStep && voidingOf(other) === "superseded";
  });
}

/**
 * @param {Card} card
 * @param {Actor} actor
 * @returns {string[]}  The ids in its own actor's ledger that go with it.
 */
function idsWith(card, actor) {
  const own = restingOn(card).filter((other) => actorOfParty(other.by) === actor && entryOf(actor, other.id));
  const ids = [card, ...madeFor(card), ...own].map(({ id }) => id);
  if (!DEFENSE.is(card) || !card.parent) return ids;
  const injuries = repliesTo({ id: card.parent }, DAMAGE).flatMap((damage) => injuriesFrom(actor, damage.card.id));
  return [...ids, ...injuries.map(({ entry }) => entry.id)];
}

/**
 * @param {Card[]} cards
 * @returns {string[]}  The later steps that would go with them, as far as this user may know of those.
 */
function dependentsOf(cards) {
  const later = new Set(cards.flatMap(restingOn).filter((other) => !cards.includes(other) && !voidingOf(other)));
  return [...later].flatMap(({ id, by }) => {
    const posted = cardWithId(id);
    const title = posted?.message.isContentVisible && !isHiddenFromUser(by) && leadOf(posted)?.title;
    return title ? [t("undo.step", { name: nameOf(by), title })] : [];
  });
}

/**
 * @param {string[]} later  The steps that an Undo would take with it.
 * @returns {Promise<boolean>}  Whether to go ahead. It asks only if there are any.
 */
export async function confirmUndo(later) {
  return later.length === 0 || confirm(t("undo.title"), [t("undo.alsoTakesBack"), ...later], t("undo.all"));
}

/**
 * Takes back one actor's steps, and what rests on them. A part that this user does not own is left to its writer.
 * @param {Card[]} cards
 */
export async function undo(cards) {
  const actor = ownActor(cards[0].by);
  const later = dependentsOf(cards);
  if (!(await confirmUndo(later))) return;
  await takeBack(actor, ...cards.flatMap((card) => idsWith(card, actor)));
  for (const { id, by } of cards.flatMap(restingOn)) {
    const other = actorOfParty(by);
    if (other?.isOwner && canUndo(other, id)) await takeBack(other, id);
  }
}

/**
 * @param {Card[]} cards  All by one actor.
 * @returns {string[]}  What they changed on it.
 */
export function changesBy(cards) {
  const actor = actorOfParty(cards[0].by);
  const ids = actor ? cards.flatMap((card) => idsWith(card, actor)) : [];
  return (actor ? entriesOf(actor) : []).filter(({ id }) => ids.includes(id)).flatMap(describeChange);
}

/**
 * @param {Posted} posted
 * @param {Actor} actor
 * @returns {boolean}
 */
function offersUndo({ card, message }, actor) {
  if (entryOf(actor, card.id)) return canUndo(actor, card.id);
  // A step that changed nothing is still spent until it is undone.
  const isReply = DEFENSE.is(card) || DAMAGE.is(card) || (CHECK.is(card) && Boolean(card.data.step));
  const isStep = ATTACK.is(card) || isUndoable(card) || (Boolean(card.parent) && isReply);
  return isStep && !isSettled(actor, message);
}

/**
 * An injury whose card was lost or deleted is undone from its damage card.
 * @param {Card} card
 * @returns {Section[]}
 */
function cardlessInjuries(card) {
  const actors = DAMAGE.is(card) ? card.data.targets.flatMap((target) => actorOfParty(target) ?? []) : [];
  return actors.flatMap((actor) => {
    const entries = actor.isOwner ? injuriesFrom(actor, card.id).map(({ entry }) => entry) : [];
    return entries
      .filter(({ id }) => canUndo(actor, id) && !cardWithId(id))
      .filter(({ parent }) => !entries.some(({ id }) => id === parent))
      .map((entry) => {
        const changes = describeChange(entry);
        return { lines: changes, buttons: [undoButton(() => takeBack(actor, entry.id), changes)] };
      });
  });
}

/** @type {Painter} */
export function paintUndo(posted) {
  const { card, message } = posted;
  // A later card with the same id would undo something that it does not show.
  if (cardWithId(card.id)?.message !== message) {
    return ATTACK.is(card) ? [{ lines: [t("undo.superseded")], isClosing: true }] : [];
  }
  const voiding = voidingOf(card);
  if (voiding) return [{ lines: [t(`undo.${voiding}`)], isClosing: true }];
  const actor = actorOfParty(card.by);
  const isOffered = actor?.isOwner && offersUndo(posted, actor);
  const own = isOffered ? [{ buttons: [undoButton(() => undo([card]), changesBy([card]))] }] : [];
  return [...own, ...cardlessInjuries(card)];
}
