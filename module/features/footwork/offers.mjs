/** The buttons that move a token away from whatever came at it. */

/** @import { AttackData, DefenseData } from "../../combat/cards/kinds.mjs" */
/** @import { Card } from "../../ui/cards/card.mjs" */
/** @import { Painter, Section } from "../../ui/cards/section.mjs" */

import { ATTACK, DAMAGE, LANDING } from "../../combat/cards/kinds.mjs";
import { cardOfKind, recentCards } from "../../combat/cards/thread.mjs";
import { hasDone, moveTo } from "../../combat/exchange/acts.mjs";
import { countingReplies } from "../../combat/exchange/counting.mjs";
import { isCurrent } from "../../combat/exchange/state.mjs";
import { entryOf } from "../../combat/ledger/entries.mjs";
import { rules } from "../../core/engine.mjs";
import { distance, t } from "../../core/language.mjs";
import { MAP, noteRead } from "../../core/reading.mjs";
import { centreOf, gridOf, pixelsIn, unitsOf } from "../../foundry/scene.mjs";
import { barriersAround } from "../../foundry/walls.mjs";
import { tokenOfParty } from "../../ui/cards/party.mjs";

/** A retreat is one step. */
const STEP_YARDS = 1;

/**
 * @param {TokenDocument} token
 * @param {Card | null} cause
 * @returns {Point | undefined}  Where its attacker stands, if that is on the same scene.
 */
function placeOfAttacker(token, cause) {
  const attacker = cause && tokenOfParty(cause.by);
  return attacker?.parent === token.parent ? centreOf(attacker) : undefined;
}

/**
 * @param {Card} card  That of the token which moves.
 * @param {"step" | "knockback"} way
 * @param {number} yards
 * @param {(token: TokenDocument) => Point | undefined} originFor
 * @returns {Section[]}
 */
function offer(card, way, yards, originFor) {
  const token = tokenOfParty(card.by);
  const deed = `${card.id}~${way}`;
  const from = token?.actor.isOwner && !hasDone(token.actor, deed) ? originFor(token) : undefined;
  if (!token || !from) return [];
  const scene = token.parent;
  const at = centreOf(token);
  noteRead(MAP);
  const walls = barriersAround(token, pixelsIn(scene, yards) + (token.width + 1) * scene.grid.size);
  const pushed = rules.pushBack({ grid: gridOf(scene), at, size: token.width, from, yards, walls });
  if (pushed.yards === 0) return pushed.isStopped ? [{ lines: [t("footwork.noRoom")] }] : [];
  const values = { distance: distance(pushed.yards, unitsOf(scene)) };
  const phrase = { key: `footwork.done.${pushed.isStopped ? "toWall" : way}`, values };
  const label = t(`footwork.${pushed.isStopped ? "toWall" : way}`, values);
  return [{ buttons: [{ label, run: () => moveTo(token, pushed.to, { deed, parent: card.id, phrase }) }] }];
}

/** @type {Painter<DefenseData>} */
export function paintStepBack({ card }) {
  const attack = card.data.stepsBack ? cardOfKind(card.parent, ATTACK) : null;
  return attack && isCurrent(attack) ? offer(card, "step", STEP_YARDS, (token) => placeOfAttacker(token, attack)) : [];
}

/**
 * @param {Card<AttackData> | null} attack
 * @returns {Point | undefined}
 */
const centreOfBlast = (attack) => (attack ? countingReplies(attack, LANDING)[0]?.card.data.at : undefined);

/** @type {Painter} */
export function paintKnockback({ card }) {
  const actor = tokenOfParty(card.by)?.actor;
  const entry = actor && entryOf(actor, card.id);
  const yards = (entry?.hit ?? entry?.wound)?.knockback;
  const damage = yards ? cardOfKind(card.parent, DAMAGE) : null;
  if (!yards || !damage) return [];
  const attack = cardOfKind(damage.parent, ATTACK);
  const isOpen = attack ? isCurrent(attack) : recentCards(DAMAGE).at(-1)?.card.id === damage.id;
  if (!isOpen) return [];
  return offer(card, "knockback", yards, (token) => centreOfBlast(attack) ?? placeOfAttacker(token, damage));
}
