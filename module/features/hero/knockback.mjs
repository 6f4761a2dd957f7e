/** "Treat as throw", on the Hero system's card for a hit with knockback. */

/** @import { KnockbackData } from "../../systems/shared/knockback-cards.mjs" */
/** @import { Guest } from "../../systems/types.js" */
/** @import { Card, Posted } from "../../ui/cards/card.mjs" */
/** @import { Painter } from "../../ui/cards/section.mjs" */
/** @import { RefundData } from "./kinds.mjs" */

import { idForDeed } from "../../combat/actor/ledger.mjs";
import { cardOn } from "../../combat/cards/read.mjs";
import { recentCards, repliesTo } from "../../combat/cards/thread.mjs";
import { rules } from "../../core/engine.mjs";
import { t } from "../../core/language.mjs";
import { worldSettings } from "../../core/settings.mjs";
import { centreOf, tokenAt } from "../../foundry/scene.mjs";
import { heroAdapter } from "../../systems/hosts.mjs";
import { rollDice } from "../../systems/shared/dice.mjs";
import { DECLARATION, KNOCKBACK_IMPACT } from "../../systems/shared/knockback-cards.mjs";
import { mayInspect, nameOf, partyOf } from "../../ui/cards/party.mjs";
import { postCard } from "../../ui/cards/post.mjs";
import { numberField } from "../../ui/fields.mjs";
import { pickSpot } from "../../ui/pick-spot.mjs";
import { flightWithId } from "./flight.mjs";
import { recordHarm } from "./harm.mjs";
import { FLIGHT, REFUND } from "./kinds.mjs";
import { release, solidOfToken } from "./release.mjs";
import { heroSheetOf } from "./sheet.mjs";

const SAME_CLICK_MS = 3000;

/**
 * @param {Card} card
 * @returns {boolean}
 */
function isThrow(card) {
  return repliesTo(card, FLIGHT).some(
    ({ card: own, message }) => message.author?.isGM && flightWithId(own.data.scene, own.id)?.state !== "undone",
  );
}

/**
 * @param {KnockbackData} hit
 * @returns {boolean}  Such an attack is always for knockback, and is not halved.
 */
const isDouble = ({ multiplier }) => multiplier >= 2 || (multiplier > 1 && worldSettings().knockback.halfDoubleCounts);

/**
 * @param {Posted<KnockbackData>} posted
 * @returns {boolean}  Whether its attacker ticked the box.
 */
function wasDeclared({ card: { data: hit }, message }) {
  const roll = heroAdapter().rollToHitBehind(message, hit);
  if (!roll) return false;
  return recentCards(DECLARATION).some(({ card, message: own }) => {
    if (own.author !== roll.author) return false;
    // A declaration stored without a parent was posted on the click that made its roll.
    return card.parent ? card.parent === roll.id : Math.abs(roll.timestamp - own.timestamp) < SAME_CLICK_MS;
  });
}

/**
 * @param {Card} card
 * @returns {boolean}  Whether the system's own damage for this knockback has been rolled.
 */
const hasOwnImpact = (card) => repliesTo(card, KNOCKBACK_IMPACT).some(({ message }) => message.author?.isGM);

/**
 * @param {KnockbackData} hit
 * @param {Actor} actor
 */
function halving({ stun, body }, actor) {
  const { con, takesStun, canBeStunned } = heroSheetOf(actor);
  const hit = { stun, body, con: canBeStunned ? con : null };
  const whole = rules.heroDamage(hit);
  const half = rules.heroDamage({ ...hit, halved: true });
  // A Recovery may have given some of it back already.
  const lost = heroAdapter().isAutomated(actor) ? heroAdapter().lost(actor) : { stun, body };
  return {
    stun: takesStun ? Math.min(half.stunSaved, lost.stun) : 0,
    body: Math.min(half.bodySaved, lost.body),
    stuns: half.stuns,
    unstuns: whole.stuns && !half.stuns,
  };
}

/**
 * The system has taken the full damage off already.
 * @param {Card<KnockbackData>} card
 * @param {TokenDocument & {actor: Actor}} token
 */
async function refund(card, token) {
  const { actor } = token;
  const { id, isDone } = idForDeed(actor, `${card.id}~refund`);
  if (isDone || isDouble(card.data)) return;
  const { stun, body, stuns, unstuns } = halving(card.data, actor);
  const isApplied = heroAdapter().isAutomated(actor);
  const change = {
    stun: -stun,
    body: -body,
    statuses: stuns ? ["stunned"] : [],
    cleared: unstuns && actor.statuses.has("stunned") ? ["stunned"] : [],
  };
  if (await recordHarm(actor, id, isApplied ? change : {})) {
    await postCard(REFUND.create(token, { stun, body, isApplied }, { id, parent: card.id }));
  }
}

/**
 * @param {Card<KnockbackData>} card
 * @param {TokenDocument & {actor: Actor}} token
 * @param {number} inches
 */
async function treatAsThrow(card, token, inches) {
  const sheet = heroSheetOf(token.actor);
  const from = centreOf(token);
  const attacker = token.parent.tokens.contents.filter(
    (other) => other !== token && other.actor?.id === card.data.attacker,
  );
  const origin = attacker.length === 1 ? centreOf(attacker[0]) : from;
  // With several copies of the attacker, or none, only the GM knows which way it goes.
  const toward =
    origin.x === from.x && origin.y === from.y
      ? await pickSpot(token.parent)
      : { x: 2 * from.x - origin.x, y: 2 * from.y - origin.y };
  if (!toward) return;
  const extraDie =
    worldSettings().knockback.rollDropsDie && !isDouble(card.data) ? (await rollDice("1d6")).total : null;
  const thrown = {
    knockbackInches: inches,
    extraDie,
    shrinkingInches: sheet.shrinkingInches,
    massKg: sheet.massKg,
    thrown: await solidOfToken(token),
  };
  rules.heroThrow(thrown);
  await refund(card, token);
  const ocv = attacker[0]?.actor ? heroSheetOf(attacker[0].actor).ocv : 0;
  const details = { throw: thrown, name: "", victim: partyOf(token), target: null, from, toward, ocv, steps: [] };
  await release(token, details, {
    atOnce: false,
    id: `${card.id}~${repliesTo(card, FLIGHT).length}`,
    parent: card.id,
  });
}

/** @type {Painter<KnockbackData>} */
export function paintKnockback(posted, draft) {
  const { card } = posted;
  const token = tokenAt(posted.card.data.target);
  if (!worldSettings().knockback.asThrow) return [];
  if (isThrow(card)) return [{ lines: [t("knockback.treated")], isSuperseding: true }];
  if (!game.user.isGM || !token) return [];
  const isDeclared = wasDeclared(posted);
  const isFor = isDouble(card.data) || isDeclared;
  const lines = [
    ...(isDeclared ? [t("knockback.declared")] : []),
    isDouble(card.data)
      ? t("knockback.double", { name: token.name })
      : t("knockback.wouldRefund", { ...halving(card.data, token.actor), name: token.name }),
  ];
  if (card.data.inches === null || hasOwnImpact(card)) {
    const isDue = isDeclared && !isDouble(card.data) && !idForDeed(token.actor, `${card.id}~refund`).isDone;
    const halve = { label: t("knockback.halve"), primary: true, run: () => refund(card, token) };
    return [
      ...(hasOwnImpact(card) ? [{ lines: [t("knockback.ownImpact")] }] : []),
      ...(isDue ? [{ lines, buttons: [halve] }] : []),
    ];
  }
  const inches = draft.knockbackInches ?? card.data.inches;
  const button = {
    label: t("knockback.treat"),
    primary: isFor,
    run: () => treatAsThrow(card, token, draft.knockbackInches ?? inches),
  };
  return [{ lines, fields: [numberField("knockbackInches")], values: { knockbackInches: inches }, buttons: [button] }];
}

/** @type {Painter} */
export function paintDeclaration({ card }) {
  return [{ title: t("knockback.tick"), lines: [t("knockback.declaration", { name: nameOf(card.by) })] }];
}

/** @type {Painter<RefundData>} */
export function paintRefund({ card: { by, data } }) {
  const title = t("knockback.halved");
  if (!mayInspect(by)) return [{ title }];
  const lines = [t("knockback.refunded", data)];
  if (!data.isApplied) lines.push(t("flight.notApplied"));
  return [{ title, lines }];
}

/** @type {Guest["knockback"]} */
export const knockbackForHost = {
  isThrow,
  startsThrow(message) {
    const card = cardOn(message);
    return FLIGHT.is(card) && card.parent !== null;
  },
};
