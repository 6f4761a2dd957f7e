/** What goes to and from the referee is kept while it stays the same, because a redraw asks for it again and again. */

import { isOfLedgerAlone, withCopies } from "../../foundry/actors.mjs";
import { SHEET_PART_HOOKS } from "../../foundry/changes.mjs";
import { worded } from "./words.mjs";

/** How many of the referee's replies are kept, and how many answers to its lookups. */
const REPLIES = 30;
const LOOKUPS = 1000;

/** Stamps are random, because a counter could restart while the wasm still holds old stamps. */
const STAMPS = 2 ** 30;

/** @type {WeakMap<object, {inputs: unknown[], answer: Foreign}>} */
const answers = new WeakMap();

/** @typedef {{answer: unknown, json: string, stamp: number}} Stamped */

/** @type {Map<string, Stamped>} */
const given = new Map();

/** @type {Map<string, Foreign>} */
const replies = new Map();

/**
 * For each actor, something that stays the same until its sheet may have changed, and the like for its ledger.
 * @type {WeakMap<Actor, {sheet: object, ledger: object}>}
 */
let marks = new WeakMap();

/**
 * @template Answer
 * @param {object} subject
 * @param {unknown[]} inputs  All that the answer follows from.
 * @param {() => Answer} work
 * @returns {Answer}  The same one as last time, if the inputs are.
 */
export function keptFor(subject, inputs, work) {
  const last = answers.get(subject);
  if (last && inputs.every((input, place) => input === last.inputs[place])) return last.answer;
  const answer = work();
  answers.set(subject, { inputs, answer });
  return answer;
}

/**
 * @param {string} lookup  Its name and its question.
 * @param {unknown} answer
 * @returns {Stamped | undefined}  With the stamp that it had last time, if it is the same.
 */
export function stamped(lookup, answer) {
  if (answer === null || answer === undefined) return undefined;
  const last = given.get(lookup);
  if (last?.answer === answer) return last;
  const json = JSON.stringify(answer);
  if (given.size > LOOKUPS) given.clear();
  given.set(lookup, { answer, json, stamp: last?.json === json ? last.stamp : Math.floor(Math.random() * STAMPS) });
  return given.get(lookup);
}

/**
 * @param {string} json
 * @returns {Foreign}  In the user's language. A card's is shared with its next draw, and must not be changed.
 */
export function readCards(json) {
  if (replies.size > REPLIES) replies.clear();
  if (!replies.has(json)) replies.set(json, worded(JSON.parse(json)));
  return replies.get(json);
}

/**
 * @param {Actor} actor
 * @returns {{sheet: object, ledger: object}}
 */
export function marksOf(actor) {
  const own = marks.get(actor) ?? { sheet: {}, ledger: {} };
  marks.set(actor, own);
  return own;
}

/**
 * @param {Foreign} changed  An actor, its token, or an item or an effect that may be on one.
 * @param {Record<string, Foreign>} changes
 */
function forgetSheet(changed, changes) {
  const isActor = changed.documentName === "Actor";
  const actor = isActor ? changed : (changed.actor ?? changed.parent?.actor ?? changed.parent);
  for (const own of actor?.documentName === "Actor" ? withCopies(actor) : []) {
    if (isActor && isOfLedgerAlone(changes)) marksOf(own).ledger = {};
    else marks.delete(own);
  }
}

export function followSheetChanges() {
  for (const hook of ["updateActor", "updateToken", ...SHEET_PART_HOOKS]) Hooks.on(hook, forgetSheet);
  // A game system works its figures out by its settings, and some by the combat.
  for (const hook of ["createSetting", "updateSetting", "updateCombat", "deleteCombat", "canvasReady"]) {
    Hooks.on(hook, () => {
      marks = new WeakMap();
    });
  }
}
