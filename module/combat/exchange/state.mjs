/** Where an exchange stands. Cards, windows, rolls from the sheet and Resolve all ask here. */

/** @import { Card, Posted } from "../../ui/cards/card.mjs" */
/** @import { Party } from "../../ui/cards/party.mjs" */
/** @import { Fate, OpenStep, ReplyStep } from "../../wasm/rules.mjs" */
/** @import { AttackData, DefenseData } from "../cards/kinds.mjs" */

import { rules } from "../../core/engine.mjs";
import { Problem } from "../../core/problems.mjs";
import { once } from "../../core/reading.mjs";
import { remembered } from "../../core/remembered.mjs";
import { turnOf } from "../../foundry/scene.mjs";
import { partyId, partyOf, tokenOfParty } from "../../ui/cards/party.mjs";
import { ATTACK, DEFENSE, RANDOM } from "../cards/kinds.mjs";
import { recentCards, repliesTo } from "../cards/thread.mjs";
import { threadOf } from "./gather.mjs";

/** @type {typeof rules.exchange} */
const askExchange = remembered(100, (input) => rules.exchange(input));

/**
 * @typedef {object} Standing
 * @property {Party} target
 * @property {Fate} state  As far as this user may know.
 * @property {number} hits  How many land, unless a defense is still to come.
 * @property {boolean} isHelpless  Whether it is struck for want of any power to defend.
 * @property {string | null} location  Null for the torso, or RANDOM while it has to be rolled.
 * @property {Posted<DefenseData> | undefined} defense
 * @property {OpenStep[]} open
 */

/**
 * @typedef {object} ExchangeState
 * @property {Standing[]} standings
 * @property {OpenStep[]} open  The steps that concern no one token.
 * @property {string[]} superseded  The ids of the replies that another came before.
 * @property {string[]} lapsed  The ids of the replies that rest on something that no longer holds.
 */

/**
 * @param {{id: string}} attack
 * @param {Party[]} [others]  Anyone to ask about who may not be in it yet.
 * @returns {ExchangeState}
 */
export function exchangeOf(attack, others = []) {
  const known = once(`exchange ${attack.id}`, () => askAbout(attack, []));
  const isKnown = others.every((other) => known.standings.some(({ target }) => partyId(target) === partyId(other)));
  return isKnown ? known : askAbout(attack, others);
}

/**
 * @param {{id: string}} attack
 * @param {Party[]} others
 * @returns {ExchangeState}
 */
function askAbout(attack, others) {
  const { thread, parties } = threadOf(attack.id, others);
  const exchange = askExchange(thread);
  const defenses = repliesTo(attack, DEFENSE);
  const standings = exchange.standings.map((standing, index) => ({
    target: parties[index],
    state: standing.fate,
    hits: standing.hits,
    isHelpless: standing.helpless,
    location: standing.locationPending ? RANDOM : standing.location,
    defense: defenses.find(({ card }) => card.id === standing.defense),
    open: standing.open,
  }));
  return { ...exchange, standings };
}

/**
 * @param {{id: string}} attack
 * @param {Party} target
 * @returns {Standing}
 */
export function standingOf(attack, target) {
  const { standings } = exchangeOf(attack, [target]);
  return standings.filter((standing) => partyId(standing.target) === partyId(target))[0];
}

/**
 * @param {Card<AttackData>} attack
 * @returns {Standing[]}  For the targets that it touches, and anyone else who has answered it.
 */
export function standingsOf(attack) {
  if (attack.data.atSpot) return [];
  return exchangeOf(attack).standings.filter(({ state }) => state !== "untouched");
}

/**
 * @param {{open: OpenStep[]}} standing
 * @param {ReplyStep} step
 * @returns {boolean}
 */
export const isOpen = (standing, step) => openStep(standing, step) !== undefined;

/**
 * @param {{open: OpenStep[]}} standing
 * @param {ReplyStep} step
 * @returns {OpenStep | undefined}
 */
export const openStep = ({ open }, step) => open.find((own) => own.step === step);

/**
 * @param {ExchangeState} exchange
 * @returns {Standing[]}  Those whose damage can be rolled, or could once their location has been.
 */
export const awaitingDamage = ({ standings }) =>
  standings.filter((standing) => isOpen(standing, "damage") || isOpen(standing, "location"));

/**
 * Refuses a step that someone has taken since its button was drawn.
 * @param {{id: string} | null} attack
 * @param {Party} target
 * @param {ReplyStep} step
 */
export function assertOpen(attack, target, step) {
  if (attack && !isOpen(standingOf(attack, target), step)) {
    throw new Problem(step === "defense" ? "answered" : "stepTaken");
  }
}

/**
 * @param {Card<AttackData>} attack
 * @returns {boolean}  Whether its attacker has begun another turn.
 */
function isPast({ by, data }) {
  const attacker = tokenOfParty(by);
  return !attacker || (data.turn ?? null) !== turnOf(attacker);
}

/**
 * @param {Card<AttackData>} attack
 * @returns {boolean}  Whether what follows from it is still open business. Outside a combat, a newer attack ends that.
 */
export function isCurrent(attack) {
  return attack.data.turn ? !isPast(attack) : recentCards(ATTACK).at(-1)?.card.id === attack.id;
}

/**
 * @param {TokenDocument} token
 * @returns {Card<AttackData> | null}  The last attack on it that still waits for its defense.
 */
export function openAttackOn(token) {
  const hits = recentCards(ATTACK)
    .filter(({ card, message }) => message.isContentVisible && card.data.result.hit)
    .map(({ card }) => card)
    .filter(({ data }) => data.targets.some((target) => partyId(target) === token.uuid));
  // Outside a combat no turn ends, so only a newer hit puts one in the past.
  const current = hits.filter((attack) => (attack.data.turn || attack === hits.at(-1)) && !isPast(attack));
  return current.findLast((attack) => isOpen(standingOf(attack, partyOf(token)), "defense")) ?? null;
}

/**
 * @param {TokenDocument} token
 * @returns {{attack: Card<AttackData>, standings: Standing[]} | null}  Its last attack, with those that await damage.
 */
export function undamagedAttackBy(token) {
  const attack = recentCards(ATTACK).findLast(({ card }) => partyId(card.by) === token.uuid)?.card;
  if (!attack) return null;
  const exchange = exchangeOf(attack);
  const standings = awaitingDamage(exchange);
  return standings.length > 0 || isOpen(exchange, "damage") ? { attack, standings } : null;
}
