/** An actor's wounds, replayed from its ledger, and mirrored to the game system's tracker and statuses. */

/** @import { Condition, History, Patient, Wound, WoundRecord } from "../../wasm/rules.mjs" */
/** @import { Derived } from "../ledger/derived.mjs" */
/** @import { Entry, Summary } from "../ledger/entries.mjs" */

import { rules } from "../../core/engine.mjs";
import { t } from "../../core/language.mjs";
import { isRefusal, warnOnce } from "../../core/problems.mjs";
import { once } from "../../core/reading.mjs";
import { remembered } from "../../core/remembered.mjs";
import { worldSettings } from "../../core/settings.mjs";
import { UNHURT } from "../../core/severity.mjs";
import { flagUpdate, readFlag } from "../../core/storage.mjs";
import { adapter } from "../../systems/hosts.mjs";
import { allEntries, entriesOf, summaryOf } from "../ledger/entries.mjs";
import { hostStatuses, isMarked } from "./marks.mjs";
import { hpScaleOf, ownPhysique } from "./physique.mjs";
import { requireSheetOf } from "./sheet.mjs";

/** @type {typeof rules.condition} */
const askCondition = remembered(10, (input) => rules.condition(input));

/**
 * @param {Entry} entry
 * @returns {boolean}
 */
const isOfWounds = ({ wound, answer, care }) => Boolean(wound ?? answer ?? care);

/**
 * @param {Actor} actor
 * @returns {boolean}  Whether it is one of the GM's unlinked copies.
 */
export const isMook = (actor) => Boolean(actor.token) && !actor.hasPlayerOwner;

/**
 * @param {number} severity
 * @returns {Wound}  For harm that has no place and calls for no roll.
 */
export const carriedOver = (severity) => ({ location: "Torso", part: "torso", severity, quiet: true });

/**
 * @param {Actor} actor
 * @returns {Entry[]}  A Severity that someone has typed into the tracker, as an entry.
 */
function typedIntoTracker(actor) {
  const { severity, days } = adapter().tracker.read(actor);
  const { mirrored } = readFlag(actor, "ledger");
  if (severity === UNHURT || severity === mirrored) return [];
  const at = Math.floor(allEntries(actor).at(-1)?.at ?? 0) + 1;
  const wound = { ...carriedOver(severity), days };
  const change =
    severity < mirrored ? { care: { kind: /** @type {const} */ ("setSeverity"), amount: severity } } : { wound };
  return [{ id: `tracker~${at}`, at, undone: false, ...change }];
}

/**
 * @param {Actor} actor
 * @returns {Patient}
 */
export function patientOf(actor) {
  const { ht, maxHp: hp, dx, will, traits, skills } = requireSheetOf(actor);
  return { ht, hp, dx, will, traits, uncounted: ownPhysique(actor).uncounted, skills, hpScale: hpScaleOf(actor) };
}

/**
 * @param {Actor} actor
 * @param {WoundRecord[]} records
 * @returns {History}
 */
function historyOf(actor, records) {
  const { accumulationWindow, accumulationScaled, pain, bleeding, mooksDropAt } = worldSettings().wounds;
  const dropsAt = isMook(actor) && mooksDropAt ? Number(mooksDropAt) : null;
  return {
    patient: { ...patientOf(actor), dropsAt, unconscious: isMarked(actor, "unconscious") },
    summary: summaryOf(actor).wounds,
    records,
    rules: { accumulationWindow, accumulationScaled, pain, bleeding },
  };
}

/** @param {Actor} actor */
function warnOfDamage(actor) {
  if (actor.isOwner) warnOnce(t("notice.damagedWound", { name: actor.name }));
}

/**
 * A record of the wrong shape is passed over, and stays stored as it is.
 * @template Answer
 * @param {Actor} actor
 * @param {WoundRecord[]} records
 * @param {(history: History) => Answer} ask
 * @returns {Answer}
 */
function askAbout(actor, records, ask) {
  try {
    return ask(historyOf(actor, records));
  } catch (error) {
    const place = isRefusal(error) ? /^records\[(\d+)\]/.exec(error.field)?.[1] : undefined;
    if (place === undefined) throw error;
    warnOfDamage(actor);
    return askAbout(actor, records.toSpliced(Number(place), 1), ask);
  }
}

/**
 * @param {Actor} actor
 * @param {WoundRecord[]} records
 * @returns {Condition}
 */
function replay(actor, records) {
  const condition = askAbout(actor, records, askCondition);
  if (condition.faults.length > 0) warnOfDamage(actor);
  // An eye's wound is on two sites, which need different names.
  const head = condition.sites.find(({ key }) => key === "");
  if (!head || !condition.sites.some((site) => site !== head && site.location === head.location)) return condition;
  return { ...condition, sites: condition.sites.map((site) => (site === head ? { ...site, location: "Head" } : site)) };
}

/**
 * @param {Entry} entry
 * @returns {WoundRecord}
 */
const recordOf = ({ id, wound, answer, care }) => ({ id, wound, answer, care });

/**
 * @param {Actor} actor
 * @returns {boolean}  Whether it has ever been wounded.
 */
export const hasHistory = (actor) => readFlag(actor, "ledger").mirrored !== undefined;

/**
 * @param {Actor} actor
 * @param {Entry[]} entries
 * @returns {WoundRecord[]}
 */
function recordsIn(actor, entries) {
  const own = [...entries.filter(isOfWounds), ...typedIntoTracker(actor)].sort((a, b) => a.at - b.at);
  return own.map(recordOf);
}

/**
 * @param {Actor} actor
 * @param {WoundRecord} [next]  One more record, to see what it would do.
 * @returns {Condition}
 */
export function conditionOf(actor, next) {
  const records = () => recordsIn(actor, entriesOf(actor));
  if (next) return replay(actor, [...records(), next]);
  return once(`condition ${actor.uuid}`, () => replay(actor, records()));
}

/**
 * @param {Actor} actor
 * @param {Entry[]} entries
 * @returns {Derived}
 */
export function deriveWounds(actor, entries) {
  // A rest at a table that counts HP must leave the game system's tracker alone.
  const isKept = worldSettings().wounds.enabled ? entries.some(isOfWounds) : entries.some(({ wound }) => wound);
  if (!isKept && !hasHistory(actor)) return {};
  const condition = replay(actor, recordsIn(actor, entries));
  const statuses = hostStatuses(condition.statuses);
  const { tracker } = adapter();
  const typed = typedIntoTracker(actor).map(({ id, undone: _, ...entry }) => [`entries.${id}`, entry]);
  const isMirrored = readFlag(actor, "ledger").mirrored === condition.severity && tracker.agrees(actor, condition);
  if (isMirrored && typed.length === 0) return { statuses };
  // The two are always written together, since a difference between them is read as a typed Severity.
  const mirrored = flagUpdate(actor, "ledger", { ...Object.fromEntries(typed), mirrored: condition.severity });
  return { statuses, update: { ...tracker.update(actor, condition), ...mirrored } };
}

/**
 * @param {Actor} actor
 * @param {Entry[]} entries
 * @returns {Partial<Summary>}
 */
export function summariseWounds(actor, entries) {
  if (!hasHistory(actor)) return {};
  return { wounds: askAbout(actor, entries.filter(isOfWounds).map(recordOf), rules.summariseWounds) };
}
