/** What an actor owes: the rolls for its wounds and its lost HP, and those of its turn. */

/** @import { Moment } from "../../foundry/scene.mjs" */
/** @import { Condition, Due, Loss, Owed } from "../../wasm/rules.mjs" */
/** @import { Entry } from "../ledger/entries.mjs" */

import { rules } from "../../core/engine.mjs";
import { once } from "../../core/reading.mjs";
import { remembered } from "../../core/remembered.mjs";
import { momentOf, turnUnderWay } from "../../foundry/scene.mjs";
import { adapter } from "../../systems/hosts.mjs";
import { isRest, ownEntriesOf } from "../ledger/entries.mjs";
import { conditionOf, hasHistory, patientOf } from "./condition.mjs";
import { statusesOf } from "./marks.mjs";
import { actorOf, requireSheetOf } from "./sheet.mjs";

/**
 * @typedef {object} Cause
 * @property {string} [parent]  The id of the card that called for it.
 * @property {boolean} [isOfBook]  Whether it is for lost HP or for a turn, and so no part of a wound's history.
 * @property {boolean} [isOfTurn]  Whether it lapses with this turn.
 * @property {boolean} [repeats]  Whether it is a roll of a site, which comes again and again.
 */

/** @typedef {Due & Cause} OwedRoll */
/** @typedef {{rolls: OwedRoll[]} & Pick<Owed, "canRise" | "isOut" | "reels">} Plight */

/** @type {typeof rules.owed} */
const askOwed = remembered(20, (input) => rules.owed(input));

/** A wound from before this combat has bled for as long as anyone likes. */
const LONG_AGO = 1_000_000;

/**
 * @param {Due} due
 * @returns {string}
 */
export const keyOfRoll = ({ to, check }) => `${to} ${check}`;

/**
 * @param {Actor} actor
 * @returns {Entry[]}  Its own, since its last rest.
 */
export function entriesSinceRest(actor) {
  const own = ownEntriesOf(actor);
  return own.slice(own.findLastIndex(isRest) + 1);
}

/**
 * What each hit left is counted back from the sheet, so that it stays right whichever others are undone or come late.
 * @param {Entry[]} entries
 * @param {number} hp
 * @returns {Loss[]}
 */
function lossesIn(entries, hp) {
  const losses = [];
  let left = hp;
  for (const { id, hit, hp: points = 0 } of entries.toReversed()) {
    if (hit && !hit.isDropped) losses.unshift({ id, part: hit.part, points, left, knockback: hit.knockback });
    left += points;
  }
  return losses;
}

/**
 * @param {Entry[]} entries
 * @param {Due} due
 * @param {Moment | undefined} now
 * @returns {number}  The seconds since it was last rolled, or else since this combat's first wound.
 */
function secondsBleeding(entries, { to, check }, now) {
  const timed = entries.filter(({ moment }) => moment && moment.combat === now?.combat);
  const rolled = timed.findLast(({ answer }) => answer?.to === to && answer.check === check);
  const since = (rolled ?? timed.find(({ wound }) => wound))?.moment;
  return now && since ? now.round - since.round : LONG_AGO;
}

/**
 * @param {Actor} actor
 * @param {string | null} turn
 * @param {Moment} [now]
 * @returns {Plight}
 */
function workOut(actor, turn, now) {
  const { hp, iq } = requireSheetOf(actor);
  const entries = entriesSinceRest(actor);
  /** @type {Pick<Condition, "due" | "sites">} */
  const { due, sites } = hasHistory(actor) ? conditionOf(actor) : { due: [], sites: [] };
  const bleeding = sites.flatMap(({ repeats }) => repeats.filter(({ check }) => check === "bleeding"));
  const losses = lossesIn(entries, hp);
  const statuses = statusesOf(actor);
  const crippledId = adapter().statusIds.crippled ?? "";
  const cripplingHits = entries.filter(
    (entry) => statuses.includes("crippled") && entry.statuses?.includes(crippledId),
  );
  const { forLosses, forTurn, bleeds, ...rest } = askOwed({
    patient: patientOf(actor),
    iq,
    left: hp,
    statuses,
    losses,
    answers: entries.flatMap(({ answered }) => answered ?? []),
    turn,
    bleeding: bleeding.map((roll) => secondsBleeding(entries, roll, now)),
    crippled: [
      ...sites.filter(({ crippled }) => crippled).map(({ location }) => location),
      ...cripplingHits.flatMap(({ hit }) => hit?.location ?? []),
    ],
  });
  const waived = entries.flatMap((entry) => entry.waived ?? []);
  const leftOver = [
    ...forLosses.map((roll) => ({
      ...roll,
      isOfBook: true,
      parent: losses.find(({ id }) => id && roll.to.startsWith(id))?.id,
    })),
    ...due.map((roll) => ({ ...roll, parent: roll.to })),
  ];
  const rolls = [
    ...leftOver.filter((roll) => !waived.includes(keyOfRoll(roll))),
    ...bleeding.filter((_, index) => bleeds[index]).map((roll) => ({ ...roll, isOfTurn: true, repeats: true })),
    ...forTurn.map((roll) => ({ ...roll, isOfBook: true, isOfTurn: true, parent: roll.to })),
  ];
  return { rolls, ...rest };
}

/**
 * @param {Actor} actor
 * @returns {Plight}  Leaving its turn aside.
 */
export const plightOf = (actor) => once(`plight ${actor.uuid}`, () => workOut(actor, null));

/**
 * @param {TokenDocument} token
 * @returns {Plight}  With what its turn calls for, if that is under way.
 */
export function plightThisTurn(token) {
  const turn = turnUnderWay(token);
  return turn ? workOut(actorOf(token), turn, momentOf(token)) : plightOf(actorOf(token));
}

/**
 * @param {Actor} actor
 * @returns {boolean}  Whether its injuries halve Move and Dodge, and its sheet cannot show that.
 */
export function reelsUnmarked(actor) {
  if (adapter().statusIds.reeling) return false;
  return plightOf(actor).reels || (hasHistory(actor) && conditionOf(actor).statuses.includes("reeling"));
}
