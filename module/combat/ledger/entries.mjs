/**
 * Reading an actor's ledger: one entry for each change, under the id of the card that made it.
 * Entries are only ever added or marked, so two clients that write at once both keep what they wrote.
 */

/** @import { AreteTurn } from "../../features/arete/turn.mjs" */
/** @import { Moment } from "../../foundry/scene.mjs" */
/** @import { Party } from "../../ui/cards/party.mjs" */
/** @import { Flight } from "../cards/kinds.mjs" */
/** @import { Answer, Care, Found, Maneuver, Part, SpentDefense, Wound, WoundSummary } from "../../wasm/rules.mjs" */
/** @import { Move } from "./moves.mjs" */

import { once } from "../../core/reading.mjs";
import { isRecord, readFlag } from "../../core/storage.mjs";
import { upgraded } from "./upgrade.mjs";

/**
 * @typedef {object} Stance
 * @property {Maneuver} maneuver
 * @property {boolean} [isMelee]
 * @property {string | null} before  The host's maneuver before it.
 * @property {string} combat
 * @property {number} round
 */

/**
 * @typedef {object} Lying
 * @property {string} name
 * @property {Flight} flight
 * @property {Party | null} target
 * @property {boolean} isSecret  Whether its roll was not for everyone to see.
 */

/**
 * The hit behind some lost HP.
 * @typedef {object} Hit
 * @property {string} location
 * @property {Part} part
 * @property {number} knockback  In yards.
 * @property {string | null} turn  The victim's.
 * @property {boolean} isDropped  Whether a mook dropped without a roll.
 */

/**
 * @typedef {object} Change
 * @property {number} [fp]  FP lost.
 * @property {number} [hp]  HP lost.
 * @property {number} [stun]  Hero STUN lost.
 * @property {number} [body]  Hero BODY lost.
 * @property {string | null} [used]  The name of a missile that was used up.
 * @property {Lying} [lying]  A missile that it left on the ground.
 * @property {boolean} [isPrecounted]  Whether those totals held the change already when it was written down.
 * @property {string[]} [statuses]  The statuses that it turns on.
 * @property {string[]} [cleared]  The statuses that it turns off.
 * @property {string} [turn]  The combat turn in which it caused shock.
 * @property {Stance} [stance]
 * @property {Wound} [wound]
 * @property {Answer} [answer]
 * @property {Care} [care]
 * @property {Hit} [hit]
 * @property {Answer} [answered]  A roll for lost HP, or one of a turn.
 * @property {string[]} [waived]  The keys of owed rolls that will not be made.
 * @property {Moment} [moment]  When a wound was taken, or rolled for.
 * @property {boolean} [recovers]  Whether it is a rest that calls for HT rolls.
 * @property {boolean} [isFirstAid]
 * @property {SpentDefense & {turn: string}} [defended]
 * @property {string} [offBalance]  The turn for which a fumble leaves it so.
 * @property {{name: string, combat: string, isReady: boolean}} [grip]  A weapon that was fumbled, or readied again.
 * @property {Move} [move]
 * @property {string} [parent]  The id of the card or entry that it rests on.
 * @property {AreteTurn} [arete]
 */

/**
 * @typedef {object} Marks
 * @property {string} id
 * @property {number} at
 * @property {boolean} undone  Whether it no longer counts, for any reason.
 * @property {boolean} [isSuperseded]  Whether the reason is that another entry did the same deed first.
 * @property {boolean} [isRecovered]  Whether its missile has been picked up again.
 * @property {Keeper} [keeper]  Whose totals count it. An entry of format 1 has none until it is undone.
 * @property {Found[]} [found]
 * @property {Phase} [shown]  The phase that the statuses were last brought into line with.
 */

/** @typedef {Change & Marks} Entry */
/** @typedef {"done" | "recovered" | "undone"} Phase */

/**
 * An unlinked token sees its base actor's entries through its own, and must not count them in its own totals.
 * @typedef {"actor" | "token"} Keeper
 */

/**
 * What remains of the entries up to some time.
 * @typedef {object} Summary
 * @property {number} at
 * @property {string[]} kept  The ids of the entries from before then that are still stored.
 * @property {Partial<Record<Keeper, Record<string, number>>>} lost  What the rest took from each total.
 * @property {WoundSummary} [wounds]
 * @property {number[]} [exhaustion]  The depths of FP below 0 that have wounded since the last rest.
 */

/** @typedef {Pick<Actor, "uuid" | "name" | "flags" | "isOwner" | "token">} Holder  All of an actor that its ledger is read from. */

/** The points that a change can take from an actor. */
export const POOLS = /** @type {const} */ (["hp", "fp", "stun", "body"]);

/** @type {Summary} */
const NO_SUMMARY = { at: Number.NEGATIVE_INFINITY, kept: [], lost: {} };

/** The end of an id that tells two tries at the same deed apart. */
const TRY = /~~\w{6}$/;

/**
 * @param {Holder} actor
 * @returns {Keeper}
 */
export const keeperOf = (actor) => (actor.token ? "token" : "actor");

/**
 * @param {Entry} entry
 * @returns {boolean}
 */
export const isRest = ({ care }) => care?.kind === "rest";

/**
 * @param {Entry} entry
 * @returns {Phase}
 */
export function phaseOf({ undone, isRecovered }) {
  if (undone) return "undone";
  return isRecovered ? "recovered" : "done";
}

/**
 * @param {Holder} actor
 * @param {string} part
 * @returns {Record<string, Foreign>}  Live data, or nothing if that part of the ledger is missing or damaged.
 */
export function storedPart(actor, part) {
  const stored = readFlag(actor, "ledger")[part];
  return isRecord(stored) ? stored : {};
}

/**
 * Each summary has a key of its own, so that one which is written late cannot replace a newer one.
 * @param {Holder} actor
 * @returns {Summary}
 */
export function summaryOf(actor) {
  let newest = NO_SUMMARY;
  for (const stored of Object.values(storedPart(actor, "summaries"))) {
    const [summary] = Array.isArray(stored) ? stored : [];
    if (summary?.at > newest.at && Array.isArray(summary.kept) && isRecord(summary.lost)) newest = summary;
  }
  return newest;
}

/**
 * Marks the entries that lose to an earlier try at the same deed, and those that rest on one that does not count.
 * @param {Entry[]} entries  Oldest first.
 */
function markVoid(entries) {
  /** @type {Map<string, Entry>} */
  const firstTries = new Map();
  /** @type {Set<string | undefined>} */
  const voided = new Set();
  for (const entry of entries) {
    const deed = entry.id.replace(TRY, "");
    if (firstTries.has(deed)) entry.isSuperseded = true;
    else firstTries.set(deed, entry);
    entry.undone ||= entry.isSuperseded === true || voided.has(entry.parent);
    if (entry.undone) voided.add(entry.id);
  }
}

/**
 * @param {Holder} actor
 * @param {Record<string, Partial<Entry>>} [edits]  What is about to be merged into them, by id.
 * @returns {Entry[]}  Oldest first, with those that no longer count.
 */
export function allEntries(actor, edits) {
  return edits ? readEntries(actor, edits) : once(`entries ${actor.uuid}`, () => readEntries(actor, {}));
}

/**
 * @param {Holder} actor
 * @param {Record<string, Partial<Entry>>} edits
 * @returns {Entry[]}
 */
function readEntries(actor, edits) {
  const summary = summaryOf(actor);
  const all = { ...storedPart(actor, "entries") };
  for (const [id, edit] of Object.entries(edits)) all[id] = { ...all[id], ...edit };
  /** @type {Entry[]} */
  const entries = [];
  for (const [id, stored] of Object.entries(all)) {
    const isCurrent = isRecord(stored) && (stored.at > summary.at || summary.kept.includes(id));
    if (isCurrent) entries.push({ ...stored, id, at: stored.at, undone: stored.undone === true });
  }
  entries.sort((a, b) => a.at - b.at || (a.id < b.id ? -1 : 1));
  markVoid(entries);
  return upgraded(entries);
}

/**
 * @param {Actor} actor
 * @returns {Entry[]}  Those in force, oldest first.
 */
export const entriesOf = (actor) => allEntries(actor).filter((entry) => !entry.undone);

/**
 * @param {Actor} actor
 * @returns {Entry[]}  Those in force, without what an unlinked token sees of its base actor's.
 */
export const ownEntriesOf = (actor) => entriesOf(actor).filter(({ keeper }) => !keeper || keeper === keeperOf(actor));

/**
 * @param {Actor} actor
 * @param {string} id
 * @returns {Entry | undefined}
 */
export function entryOf(actor, id) {
  if (!storedPart(actor, "entries")[id]) return undefined;
  return allEntries(actor).find((entry) => entry.id === id);
}

/**
 * @param {Actor} actor
 * @param {ChatMessage} message
 * @returns {boolean}  Whether what it did may have been folded into the summary, past doing or undoing.
 */
export const isSettled = (actor, message) => message.timestamp <= summaryOf(actor).at;

/**
 * An id for a deed that must count once. Two clients that do it at once get ids that are known for rivals.
 * @param {Actor} actor
 * @param {string} deed
 * @returns {{id: string, isDone: boolean, wasUndone: boolean}}  The id of the try in force, or else of a new one.
 */
export function idForDeed(actor, deed) {
  let next = 0;
  for (const { id, undone } of allEntries(actor)) {
    const count = id.startsWith(`${deed}~`) ? id.slice(deed.length + 1).replace(TRY, "") : "";
    if (!/^\d+$/.test(count)) continue;
    if (!undone) return { id, isDone: true, wasUndone: count !== "0" };
    next = Math.max(next, Number(count) + 1);
  }
  return { id: `${deed}~${next}~~${foundry.utils.randomID().slice(0, 6)}`, isDone: false, wasUndone: next > 0 };
}
