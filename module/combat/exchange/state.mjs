/** Where an exchange stands, worked out from the replies to its attack card. */

/** @import { Card, Posted } from "../../ui/cards/card.mjs" */
/** @import { Party } from "../../ui/cards/party.mjs" */
/** @import { AttackData, DefenseData } from "../cards/kinds.mjs" */

import { tokenAt, turnOf } from "../../foundry/scene.mjs";
import { entryOf } from "../actor/ledger.mjs";
import { ATTACK, DAMAGE, DEFENSE, LOCATION } from "../cards/kinds.mjs";
import { recentCards, repliesTo } from "../cards/thread.mjs";
import { ruleSet } from "../features.mjs";
import { RANDOM } from "./aim.mjs";

/**
 * @typedef {object} Standing
 * @property {Party} target
 * @property {string | null} location  Null for the torso, or RANDOM while it has to be rolled.
 * @property {Posted<DefenseData> | undefined} defense
 * @property {"waiting" | "secret" | "avoided" | "struck"} state  As far as this user may know.
 */

/**
 * @param {Card<AttackData>} attack
 * @returns {boolean}
 */
export const isCritical = (attack) => attack.data.result.outcome === "criticalSuccess";

/**
 * @param {Card<AttackData>} attack
 * @returns {boolean}
 */
export function allowsNoDefense(attack) {
  // An attack that was made under a variant keeps its rule, whatever has been switched since.
  return isCritical(attack) && !attack.data.arete && !ruleSet().defendsCriticals;
}

/**
 * @param {Card<AttackData>} attack
 * @param {Party} target
 * @returns {Standing}
 */
export function standingOf(attack, target) {
  const defense = repliesTo(attack, DEFENSE).find(({ card }) => card.by.uuid === target.uuid);
  const rolled = repliesTo(attack, LOCATION).find(({ card }) => card.data.target.uuid === target.uuid)?.card.data;
  const aimed = attack.data.result.strayed ? null : attack.data.location;
  const location = defense?.card.data.location ?? (rolled ? rolled.location : aimed);
  if (!defense) return { target, location, defense, state: allowsNoDefense(attack) ? "struck" : "waiting" };
  const state = defense.message.isContentVisible ? (defense.card.data.avoided ? "avoided" : "struck") : "secret";
  return { target, location: location === RANDOM && state === "avoided" ? null : location, defense, state };
}

/**
 * @param {Card<AttackData>} attack
 * @returns {Standing[]}  For its targets, and anyone else who has answered it.
 */
export function standingsOf(attack) {
  if (!attack.data.result.hit || attack.data.atSpot) return [];
  const parties = [...attack.data.targets, ...repliesTo(attack, DEFENSE).map(({ card }) => card.by)];
  return [...new Map(parties.map((party) => [party.uuid, party])).values()].map((party) => standingOf(attack, party));
}

/**
 * @param {Card<AttackData>} attack
 * @returns {boolean}  Whether it has been undone, or its attacker has begun another turn.
 */
function isPast({ id, by, data }) {
  const attacker = tokenAt(by.uuid);
  return !attacker || Boolean(entryOf(attacker.actor, id)?.undone) || (data.turn ?? null) !== turnOf(attacker);
}

/**
 * @param {TokenDocument} token
 * @returns {Card<AttackData> | null}  The last attack on it that still waits for its defense.
 */
export function openAttackOn(token) {
  /** @param {Party} party */
  const isOwn = ({ uuid }) => uuid === token.uuid;
  const hits = recentCards(ATTACK)
    .filter(({ card: { data }, message }) => message.isContentVisible && data.result.hit && data.targets.some(isOwn))
    .map(({ card }) => card);
  /** @param {Card<AttackData>} attack */
  const isOpen = (attack) =>
    !isPast(attack) &&
    repliesTo(attack, DAMAGE).length === 0 &&
    standingsOf(attack).some(({ target, state }) => isOwn(target) && state === "waiting");
  // Outside a combat no turn ends, so only a newer hit puts one in the past.
  return hits.filter((attack) => attack.data.turn || attack === hits.at(-1)).findLast(isOpen) ?? null;
}

/**
 * @param {TokenDocument} token
 * @returns {Card<AttackData> | null}  Its last attack, if that hit and has had no damage roll.
 */
export function undamagedAttackBy(token) {
  const last = recentCards(ATTACK).findLast(({ card }) => card.by.uuid === token.uuid)?.card;
  if (!last || !(last.data.result.hit || last.data.atSpot) || repliesTo(last, DAMAGE).length > 0) return null;
  const standings = standingsOf(last);
  return standings.length > 0 && standings.every(({ state }) => state === "avoided") ? null : last;
}
