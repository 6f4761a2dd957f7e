/** "Treat as throw", on the Hero system's card for a hit with knockback. */

/** @import { KnockbackData } from "../../systems/shared/knockback-cards.mjs" */
/** @import { Guest } from "../../systems/types.js" */
/** @import { Card, Posted } from "../../ui/cards/card.mjs" */
/** @import { Painter, Section } from "../../ui/cards/section.mjs" */
/** @import { KnockbackHit } from "../../wasm/rules.mjs" */

import { takeStepFor } from "../../combat/steps/step.mjs";
import { cardOn, recentCards, repliesTo } from "../../combat/table/chat.mjs";
import { askReferee } from "../../combat/table/referee.mjs";
import { rules } from "../../core/engine.mjs";
import { t } from "../../core/language.mjs";
import { notify } from "../../core/problems.mjs";
import { worldSettings } from "../../core/settings.mjs";
import { centreOf, tokenAt } from "../../foundry/scene.mjs";
import { heroAdapter } from "../../systems/hosts.mjs";
import { rollDice } from "../../systems/shared/dice.mjs";
import { DECLARATION, KNOCKBACK_IMPACT } from "../../systems/shared/knockback-cards.mjs";
import { nameOf, refOf } from "../../ui/cards/tokens.mjs";
import { numberField } from "../../ui/fields.mjs";
import { pickSpot } from "../../ui/pick-spot.mjs";
import { flightWithId } from "./flight.mjs";
import { FLIGHT } from "./kinds.mjs";
import { release, solidOfToken } from "./release.mjs";
import { heroSheetOf } from "./sheet.mjs";
import { victimOf } from "./statuses.mjs";

const SAME_CLICK_MS = 3000;

/**
 * @param {Card} card
 * @returns {boolean}
 */
export function isThrow(card) {
  return repliesTo(card, FLIGHT).some(
    ({ card: own, message }) => message.author?.isGM && flightWithId(own.data.scene, own.id)?.state !== "undone",
  );
}

/**
 * @param {Posted<KnockbackData>} posted
 * @returns {boolean}  Whether its attacker ticked the box.
 */
function wasDeclared({ card: { data: hit }, message }) {
  const roll = heroAdapter().rollToHitBehind(message, hit);
  if (!roll) return false;
  return recentCards(DECLARATION).some(({ card, message: own }) => {
    if (own.author !== roll.author) return false;
    // Version 0.1.0 stored a declaration without a parent, on the click that made its roll, and by the same clock.
    return card.parent ? card.parent === roll.id : Math.abs(roll.timestamp - own.timestamp) < SAME_CLICK_MS;
  });
}

/**
 * @param {Card} card
 * @returns {boolean}  Whether the system's own damage for this knockback has been rolled.
 */
const hasOwnImpact = (card) => repliesTo(card, KNOCKBACK_IMPACT).some(({ message }) => message.author?.isGM);

/**
 * @param {Posted<KnockbackData>} posted
 * @param {Actor} actor
 * @returns {KnockbackHit}
 */
function hitOn({ card, message }, actor) {
  const { stun, body, multiplier } = card.data;
  const { wasStunned, earlierStun } = heroAdapter().before(message, card.data);
  const { halfDoubleCounts, rollDropsDie } = worldSettings().knockback;
  const lost = heroAdapter().isAutomated(actor) ? heroAdapter().lost(actor) : null;
  return {
    victim: victimOf(actor),
    taken: { stun, body },
    lost,
    multiplier,
    halfDoubleCounts,
    rollDropsDie,
    wasStunned,
    earlierStun,
  };
}

/**
 * @param {Card} card
 * @param {TokenDocument} token
 * @param {"refund" | "blow"} name
 * @returns {boolean}  Whether that step has been taken for the token, in answer to the card.
 */
export const hasTaken = (card, token, name) => askReferee("hasTaken", { by: refOf(token), cause: card.id, name });

/**
 * @param {Posted<KnockbackData>} posted
 * @param {ActorToken} token
 */
function refund(posted, token) {
  const isApplied = heroAdapter().isAutomated(token.actor);
  return takeStepFor(token, { refund: { cause: posted.card.id, hit: hitOn(posted, token.actor), isApplied } });
}

/**
 * Settles where a hit sends its victim, so that a throw which is cancelled or refused has changed nothing.
 * @param {Card} card
 * @param {ActorToken} token
 * @param {{inches: number, addsDie: boolean, attackers: TokenDocument[]}} hit
 * @returns {Promise<(() => Promise<void>) | null>}  What lets it fly, or null if the GM cancels.
 */
export async function planKnockback(card, token, { inches, addsDie, attackers }) {
  const line = rules.heroKnockbackLine({
    from: centreOf(token),
    attackers: attackers.map((own) => ({ at: centreOf(own), ocv: own.actor && heroSheetOf(own.actor).ocv })),
  });
  if (!line.toward) notify("info", t("knockback.whichWay"));
  const toward = line.toward ?? (await pickSpot(token.parent));
  if (!toward) return null;
  const { shrinkingInches, massKg } = heroSheetOf(token.actor);
  const thrown = {
    knockbackInches: inches,
    extraDie: addsDie ? (await rollDice("1d6")).total : null,
    shrinkingInches,
    massKg,
    thrown: await solidOfToken(token),
  };
  rules.heroThrow(thrown);
  const details = {
    throw: thrown,
    name: "",
    victim: refOf(token),
    target: null,
    from: centreOf(token),
    toward,
    ocv: line.ocv,
    steps: [],
  };
  const id = `${card.id}~${repliesTo(card, FLIGHT).filter(({ message }) => message.author?.isGM).length}`;
  return () => release(token, details, { atOnce: false, id, parent: card.id });
}

/**
 * @param {Posted<KnockbackData>} posted
 * @param {ActorToken} token
 * @param {{inches: number, addsDie: boolean}} knockback
 */
async function treatAsThrow(posted, token, knockback) {
  const { card, message } = posted;
  const { attacker } = heroAdapter().before(message, card.data);
  const others = token.parent.tokens.contents.filter((other) => other !== token);
  const attackers = others.filter((other) => (attacker ? other === attacker : other.actor?.id === card.data.attacker));
  const letFly = await planKnockback(card, token, { ...knockback, attackers });
  if (!letFly) return;
  await refund(posted, token);
  await letFly();
}

/**
 * @param {Posted<KnockbackData>} posted
 * @param {ActorToken} token
 * @param {{lines: string[], isHalvedAlone: boolean}} halving
 * @returns {Section[]}  What is left to offer on a hit that cannot become a throw.
 */
function halvingAlone(posted, token, { lines, isHalvedAlone }) {
  /** @type {Section[]} */
  const sections = [];
  if (hasOwnImpact(posted.card)) sections.push({ lines: [t("knockback.ownImpact")] });
  if (isHalvedAlone) {
    const halve = { label: t("knockback.halve"), primary: true, run: () => refund(posted, token) };
    sections.push({ lines, buttons: [halve] });
  }
  return sections;
}

/** @type {Painter<KnockbackData>} */
export function paintKnockback(posted, draft) {
  const { card } = posted;
  const token = tokenAt(card.data.target);
  if (!worldSettings().knockback.asThrow) return [];
  if (isThrow(card)) return [{ lines: [t("knockback.treated")], isSuperseding: true }];
  if (!game.user.isGM || !token) return [];
  const isDeclared = wasDeclared(posted);
  const isHalved = hasTaken(card, token, "refund");
  const { isDouble, isOwed, canBeThrown, isHalvedAlone, addsDie, stun, body } = rules.heroKnockback({
    ...hitOn(posted, token.actor),
    isDeclared,
    isHalved,
    hasKnockback: card.data.inches !== null,
    hasOwnImpact: hasOwnImpact(card),
  });
  const halving = isHalved ? "knockback.isHalved" : "knockback.wouldRefund";
  const lines = [t(isDouble ? "knockback.double" : halving, { name: token.name, stun, body })];
  if (isDeclared) lines.unshift(t("knockback.declared"));
  if (!canBeThrown) {
    return halvingAlone(posted, token, { lines, isHalvedAlone });
  }
  const inches = draft.knockbackInches ?? Number(card.data.inches);
  const button = {
    label: t("knockback.treat"),
    primary: isDouble || isOwed,
    run: () => treatAsThrow(posted, token, { inches: draft.knockbackInches ?? inches, addsDie }),
  };
  return [{ lines, fields: [numberField("knockbackInches")], values: { knockbackInches: inches }, buttons: [button] }];
}

/** @type {Painter} */
export function paintDeclaration({ card }) {
  return [{ title: t("knockback.tick"), lines: [t("knockback.declaration", { name: nameOf(card.by) })] }];
}

/** @type {Guest["knockback"]} */
export const knockbackForHost = {
  isThrow,
  startsThrow(message) {
    const card = cardOn(message);
    return FLIGHT.is(card) && card.parent !== null;
  },
};
