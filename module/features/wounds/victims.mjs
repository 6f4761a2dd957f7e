/** Whom a damage card may wound, and how each of its hits stands. */

/** @import { AttackData, DamageData } from "../../combat/cards/kinds.mjs" */
/** @import { Figure } from "../../combat/exchange/riders.mjs" */
/** @import { Standing } from "../../combat/exchange/state.mjs" */
/** @import { Card } from "../../ui/cards/card.mjs" */
/** @import { Party } from "../../ui/cards/party.mjs" */
/** @import { Strike } from "./blow.mjs" */

import { ATTACK, knownLocation, LANDING } from "../../combat/cards/kinds.mjs";
import { cardOfKind, cardWithId, repliesTo } from "../../combat/cards/thread.mjs";
import { bearingOf } from "../../combat/exchange/bearing.mjs";
import { countingReplies } from "../../combat/exchange/counting.mjs";
import { rollsWithBlow } from "../../combat/exchange/defense.mjs";
import { attackBehind, voidingOf } from "../../combat/exchange/lapses.mjs";
import { figuresOf } from "../../combat/exchange/riders.mjs";
import { standingOf } from "../../combat/exchange/state.mjs";
import { entryOf, isSettled } from "../../combat/ledger/entries.mjs";
import { unlessRefused } from "../../core/problems.mjs";
import { adapter } from "../../systems/hosts.mjs";
import { actorOfParty, partyOf, tokenOfParty } from "../../ui/cards/party.mjs";
import { previewWound, woundId } from "./apply.mjs";
import { strikeOf } from "./blow.mjs";
import { LOSS, WOUND } from "./kinds.mjs";
import { predatesWounds } from "./since.mjs";

/**
 * @typedef {object} Victim
 * @property {ActorToken} token
 * @property {Card<DamageData>} damage
 * @property {Card<AttackData> | null} attack
 * @property {Standing | null} standing
 * @property {{hit: string, strike: Strike, figure: Figure}[]} hits  Those that have not been applied.
 * @property {boolean} hasStoppedFollowUp  Whether a follow-up does nothing, because its hit does not get through.
 * @property {boolean} mayBeSettled  Whether a hit was undone, or may have cost HP before wounds were switched on.
 * @property {boolean} wentElsewhere  Whether a hit was applied to someone else instead.
 */

/**
 * @param {TokenDocument} token
 * @param {Card<DamageData>} damage
 * @returns {string[]}  Hits that wounded another.
 */
function hitsMovedFrom(token, damage) {
  return [...repliesTo(damage, WOUND), ...repliesTo(damage, LOSS)].flatMap(({ card: { id, by, data } }) => {
    const actor = actorOfParty(by);
    const isMoved = data.source?.strike?.insteadOf === token.uuid && by.uuid !== token.uuid;
    return data.source && isMoved && !(actor && entryOf(actor, id)?.undone) ? [data.source.hit] : [];
  });
}

/**
 * @param {TokenDocument} token
 * @param {Card<DamageData>} damage
 * @param {Figure} figure
 * @param {Partial<Strike>} situation
 * @returns {Strike}
 */
function strikeFor(token, damage, { points, extra, carrier }, situation) {
  if (!extra) return { ...strikeOf(damage.data, points), ...situation };
  const { type, divisor, flags } = extra;
  const own = { ...damage.data, type, divisor, flags, explosive: flags.includes("ex"), harm: undefined };
  const strike = { ...strikeOf(own, points), ...situation };
  if (extra.link !== "followUp") return strike;
  // The hit may have been adjusted as it was applied.
  const { id } = woundId(token, damage.id, String(carrier));
  const applied = (cardOfKind(id, WOUND) ?? cardOfKind(id, LOSS))?.data.source?.strike;
  const carrying = applied ?? strikeFor(token, damage, figuresOf(damage.data)[carrier], situation);
  return { ...strike, carrierPenetrated: unlessRefused(() => previewWound(token, carrying).penetrated) ?? false };
}

/**
 * @param {TokenDocument} token
 * @param {Strike} strike
 * @returns {boolean}
 */
function isStopped(token, strike) {
  return strike.carrierPenetrated === false && unlessRefused(() => previewWound(token, strike).stopped) === true;
}

/**
 * @param {Card<DamageData>} damage
 * @param {ActorToken} token
 * @param {number | null} [blastYards]
 * @returns {Victim}
 */
export function victimIn(damage, token, blastYards = null) {
  const attack = cardOfKind(damage.parent, ATTACK);
  const attackId = attackBehind(damage);
  const standing = attackId ? standingOf({ id: attackId }, partyOf(token)) : null;
  // The defender may have named another location since the damage was rolled.
  const location = standing?.defense?.card.data.location ?? damage.data.location ?? knownLocation(standing?.location);
  const fromFront = bearingOf(token, attack) !== "rear";
  const isSoftened = attack !== null && rollsWithBlow(attack, token).some(({ data }) => data.softened);
  const situation = { location, blastYards, fromFront, ...(isSoftened && { halfDamage: true }) };
  const all = figuresOf(damage.data).map((figure, index) => ({
    hit: String(index),
    figure,
    strike: strikeFor(token, damage, figure, situation),
    ...woundId(token, damage.id, String(index)),
  }));
  const moved = hitsMovedFrom(token, damage);
  const message = cardWithId(damage.id)?.message;
  const open = standing?.open.filter((step) => step.damage === damage.id).map(({ hit }) => String(hit));
  const isPast = Boolean(message && isSettled(token.actor, message));
  const due = all.filter(({ hit, isDone }) => (open ? open.includes(hit) : !isDone) && !moved.includes(hit) && !isPast);
  const hits = due.filter(({ strike }) => !isStopped(token, strike));
  const mayBeSettled = all.some(({ wasUndone }) => wasUndone) || Boolean(message && predatesWounds(message));
  return {
    token,
    damage,
    attack,
    standing,
    hits,
    mayBeSettled,
    hasStoppedFollowUp: hits.length < due.length,
    wentElsewhere: moved.length > 0,
  };
}

/**
 * @param {Card<DamageData>} damage
 * @returns {Victim[]}  Those that this user owns.
 */
export function ownVictims(damage) {
  if (voidingOf(damage)) return [];
  const attack = cardOfKind(damage.parent, ATTACK);
  /** @type {{party: Party, wholeYards: number | null}[]} */
  const caught = attack ? (countingReplies(attack, LANDING)[0]?.card.data.caught ?? []) : [];
  return [...damage.data.targets.map((party) => ({ party, wholeYards: null })), ...caught].flatMap(
    ({ party, wholeYards }) => {
      const token = tokenOfParty(party);
      return token?.actor.isOwner && adapter().supports(token.actor)
        ? [victimIn(damage, token, damage.data.explosive ? wholeYards : null)]
        : [];
    },
  );
}
