/** What goes to and from the referee is kept while it stays the same, because a redraw asks for it again and again. */

import { isOfLedgerAlone, withCopies } from "../../foundry/actors.mjs";
import { whenSheetPartChanges } from "../../foundry/changes.mjs";
import { LedgerText } from "./ledger-text.mjs";
import { worded } from "./words.mjs";

/** How many of the referee's replies are kept, and how many answers to its lookups. */
const REPLIES = 30;
const LOOKUPS = 1000;

/** Stamps are random, because a counter could restart while the wasm still holds old stamps. */
const STAMPS = 2 ** 30;

/** @type {WeakMap<object, {inputs: unknown[], answer: Foreign}>} */
let answers = new WeakMap();

/**
 * @typedef {object} Stamped
 * @property {unknown} answer
 * @property {number} stamp
 * @property {(known?: number) => string} jsonFor  It takes the stamp of the answer that the referee has.
 */

/** @typedef {() => Stamped | undefined} Answerer  It answers one lookup. */

/** @type {Map<string, Answerer>} */
const answerers = new Map();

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
 * @param {unknown[]} inputs  All that the answer follows from, apart from the world's settings.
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

/** @returns {number} */
const newStamp = () => Math.floor(Math.random() * STAMPS);

/**
 * @param {unknown} answer
 * @param {Stamped} [last]
 * @returns {Stamped}  With the stamp that it had last time, if it is the same.
 */
function stampedWhole(answer, last) {
  const json = JSON.stringify(answer);
  return { answer, stamp: last?.jsonFor() === json ? last.stamp : newStamp(), jsonFor: () => json };
}

/**
 * @param {LedgerText} answer
 * @param {Partial<Stamped>} [last]
 * @returns {Stamped}
 */
function stampedLedger(answer, { answer: before, stamp: stampBefore } = {}) {
  /** @param {number} [known] */
  const jsonFor = (known) =>
    answer.jsonAfter(known === stampBefore && before instanceof LedgerText ? before : undefined);
  return { answer, stamp: newStamp(), jsonFor };
}

/**
 * @param {() => unknown} read
 * @returns {Answerer}
 */
export function stamping(read) {
  /** @type {Stamped | undefined} */
  let last;
  return () => {
    const answer = read();
    if (answer === null || answer === undefined) return undefined;
    if (last?.answer === answer) return last;
    last = answer instanceof LedgerText ? stampedLedger(answer, last) : stampedWhole(answer, last);
    return last;
  };
}

/**
 * @param {string} lookup
 * @param {(lookup: string) => Answerer} make
 * @returns {Answerer}
 */
export function keptAnswerer(lookup, make) {
  const known = answerers.get(lookup);
  if (known) return known;
  if (answerers.size > LOOKUPS) answerers.clear();
  const made = make(lookup);
  answerers.set(lookup, made);
  return made;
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
 * @param {Actor} actor
 * @param {"sheet" | "ledger"} part
 */
function renew(actor, part) {
  for (const own of withCopies(actor)) marksOf(own)[part] = {};
}

/** @param {Actor | null} actor */
function forgetSheet(actor) {
  for (const own of actor ? withCopies(actor) : []) marks.delete(own);
}

export function forgetWhatChanges() {
  Hooks.on("updateActor", (actor, changes) => {
    if (isOfLedgerAlone(changes)) renew(actor, "ledger");
    else forgetSheet(actor);
  });
  Hooks.on("updateToken", ({ actor }) => forgetSheet(actor));
  whenSheetPartChanges((actor) => renew(actor, "sheet"));
  // A game system works some of its figures out by the combat.
  for (const hook of ["updateCombat", "deleteCombat", "canvasReady"]) {
    Hooks.on(hook, () => {
      marks = new WeakMap();
    });
  }
  // Any answer may follow from a setting, and the game system's are too many to read for each call.
  for (const hook of ["createSetting", "updateSetting", "deleteSetting"]) {
    Hooks.on(hook, () => {
      answers = new WeakMap();
    });
  }
}
