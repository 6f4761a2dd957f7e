/** Gathers an attack, its replies and those involved into one question for the rules. */

/** @import { Card, Posted } from "../../ui/cards/card.mjs" */
/** @import { Party } from "../../ui/cards/party.mjs" */
/** @import { Opening, Participant, Reply, Thread } from "../../wasm/rules.mjs" */
/** @import { AttackData } from "../cards/kinds.mjs" */

import { actorOfParty, partyId } from "../../ui/cards/party.mjs";
import { statusesAmong } from "../actor/marks.mjs";
import { ATTACK, aimedLocation, CHECK, DAMAGE, DEFENSE, knownLocation, LOCATION, RANDOM } from "../cards/kinds.mjs";
import { allRepliesTo, ancestorsOf, cardOfKind } from "../cards/thread.mjs";
import { ruleSet } from "../features.mjs";
import { entryOf } from "../ledger/entries.mjs";
import { injuriesFrom } from "./injuries.mjs";
import { figuresOf } from "./riders.mjs";

/**
 * @param {Card<AttackData>} attack
 * @returns {boolean}
 */
export const isCritical = (attack) => attack.data.result.hit && attack.data.result.outcome === "criticalSuccess";

/**
 * @param {Card<AttackData>} attack
 * @returns {boolean}
 */
export function allowsNoDefense(attack) {
  // An attack that was made under a variant keeps its rule, whatever has been switched since.
  return isCritical(attack) && !attack.data.arete && !ruleSet().defendsCriticals;
}

/** The most hits that the rules take. */
const MOST_HITS = 1000;

/**
 * Anyone can write any flag, and one bad card must not stop an exchange.
 * @param {unknown} value
 * @param {number} usual  What the first release meant, which stored none.
 * @returns {number}
 */
function countOr(value, usual) {
  return typeof value === "number" && Number.isInteger(value) && value >= 0 && value <= MOST_HITS ? value : usual;
}

/**
 * @param {Card<AttackData> | null} attack
 * @returns {number}  How many times it hits, if it does.
 */
export const hitsOf = (attack) => countOr(attack?.data.result.hits, 1) || 1;

/**
 * @param {Card} card
 * @returns {boolean}  Whether its own entry says that it no longer counts.
 */
export function isUndone({ id, by }) {
  const actor = actorOfParty(by);
  return Boolean(actor && entryOf(actor, id)?.undone);
}

/**
 * @param {string} id
 * @returns {Opening}  An attack whose card has been deleted can no longer be defended, but its replies still count.
 */
function openingOf(id) {
  const attack = cardOfKind(id, ATTACK);
  if (!attack) return { hits: 1, barsDefense: true };
  const { result, atSpot } = attack.data;
  const aimed = aimedLocation(attack);
  return {
    hits: result.hit ? hitsOf(attack) : 0,
    atSpot: atSpot === true,
    barsDefense: allowsNoDefense(attack) || attack.data.isFragments === true,
    location: textOrNull(knownLocation(aimed)),
    random: aimed === RANDOM,
    undone: isUndone(attack) || ancestorsOf(attack).some(({ card }) => isUndone(card)),
  };
}

/**
 * @param {unknown} value
 * @returns {string | null}
 */
const textOrNull = (value) => (typeof value === "string" ? value : null);

/**
 * @param {Posted} posted
 * @returns {(Omit<Reply, "id" | "at" | "target"> & {party: Party | undefined}) | null}  Null if it answers no step.
 */
function stepIn({ card, message }) {
  if (LOCATION.is(card)) return { step: "location", party: card.data.target, location: textOrNull(card.data.location) };
  if (DAMAGE.is(card)) {
    const { targets, first, covers } = card.data;
    const figures = figuresOf(card.data).length;
    return { step: "damage", party: targets[0], hit: countOr(first, 0), covers: countOr(covers, 1), figures };
  }
  if (CHECK.is(card) && (card.data.step === "acrobatic" || card.data.step === "jump")) {
    return { step: card.data.step, party: card.by };
  }
  if (!DEFENSE.is(card)) return null;
  return {
    step: card.data.kind === "rollWithBlow" ? "rollWithBlow" : "defense",
    party: card.by,
    avoids: countOr(card.data.avoids, card.data.avoided ? 1 : 0),
    location: textOrNull(card.data.location),
    secret: !message.isContentVisible,
  };
}

/**
 * @param {Party} party
 * @returns {Participant}
 */
function participantOf(party) {
  return { id: partyId(party), statuses: statusesAmong(actorOfParty(party)?.statuses ?? new Set()) };
}

/**
 * An injury is read from its victim's ledger, which outlasts any card.
 * @param {Party} party
 * @param {string} damage
 * @returns {Reply[]}
 */
function injuriesOf(party, damage) {
  const actor = actorOfParty(party);
  // A hit that the host's dialog applied once more, on purpose, is no step of the exchange.
  const injuries = (actor ? injuriesFrom(actor, damage) : []).filter(({ hit }) => /^\d{1,4}$/.test(hit));
  return injuries.map(({ entry: { id, at, undone }, hit }) => {
    return { id, at, step: "injury", target: partyId(party), damage, hit: Number(hit), undone };
  });
}

/**
 * @param {string} id  The attack's.
 * @param {Party[]} others  Anyone else to ask about.
 * @returns {{thread: Thread, parties: Party[]}}  The parties are in the order of the thread's fighters.
 */
export function threadOf(id, others) {
  const involved = [...(cardOfKind(id, ATTACK)?.data.targets ?? [])];
  /** @type {Reply[]} */
  const replies = [];
  for (const posted of allRepliesTo({ id })) {
    const found = stepIn(posted);
    if (!found) continue;
    const { party, ...step } = found;
    if (party) involved.push(party);
    const { card, message } = posted;
    replies.push({
      ...step,
      id: card.id,
      at: message.timestamp,
      target: party && partyId(party),
      undone: isUndone(card),
    });
  }
  const parties = [...new Map([...involved, ...others].map((party) => [partyId(party), party])).values()];
  const rolls = replies.filter(({ step }) => step === "damage");
  replies.push(...parties.flatMap((party) => rolls.flatMap((roll) => injuriesOf(party, roll.id))));
  return { thread: { attack: openingOf(id), fighters: parties.map(participantOf), replies }, parties };
}
