/** An actor's wounds, replayed from its ledger, and mirrored to the game system's tracker and statuses. */

/** @import { Condition, Status, Wound, WoundRecord } from "../../wasm/rules.mjs" */
/** @import { Derived, Entry } from "./ledger.mjs" */

import { rules } from "../../core/engine.mjs";
import { t } from "../../core/language.mjs";
import { isRefusal, Problem, warnOnce } from "../../core/problems.mjs";
import { worldSettings } from "../../core/settings.mjs";
import { flagUpdate, readFlag } from "../../core/storage.mjs";
import { adapter } from "../../systems/hosts.mjs";
import { allEntries, entriesOf } from "./ledger.mjs";
import { hpScaleOf } from "./physique.mjs";
import { sheetOf } from "./sheet.mjs";

/**
 * @param {Entry} entry
 * @returns {boolean}
 */
const isOfWounds = ({ wound, answer, care }) => Boolean(wound ?? answer ?? care);

/**
 * @param {Actor} actor
 * @returns {boolean}  Whether it is one of the GM's unlinked copies.
 */
const isMook = (actor) => Boolean(actor.token) && !actor.hasPlayerOwner;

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
  if (severity === -7 || severity === mirrored) return [];
  const stored = allEntries(actor);
  const wound = { ...carriedOver(severity), days };
  const change =
    severity < mirrored ? { care: { kind: /** @type {const} */ ("setSeverity"), amount: severity } } : { wound };
  return [{ id: `tracker~${stored.length}`, at: (stored.at(-1)?.at ?? 0) + 0.5, undone: false, ...change }];
}

/**
 * @param {Actor} actor
 * @param {WoundRecord[]} records
 * @returns {Condition}
 */
function replay(actor, records) {
  const sheet = sheetOf(actor);
  if (!sheet) throw new Problem("noSheet", { name: actor.name });
  const { ht, maxHp: hp, dx, will, traits, skills } = sheet;
  const { accumulationWindow, accumulationScaled, pain, bleeding, mooksDropAt } = worldSettings().wounds;
  const patient = {
    ht,
    hp,
    dx,
    will,
    traits,
    skills,
    hpScale: hpScaleOf(actor),
    dropsAt: isMook(actor) && mooksDropAt ? Number(mooksDropAt) : null,
  };
  const warn = () => actor.isOwner && warnOnce(t("notice.damagedWound", { name: actor.name }));
  try {
    const condition = rules.condition({
      patient,
      records,
      rules: { accumulationWindow, accumulationScaled, pain, bleeding },
    });
    if (condition.faults.length > 0) warn();
    // An eye's wound is on two sites, which need different names.
    const head = condition.sites.find(({ key }) => key === "");
    if (head && condition.sites.some((site) => site !== head && site.location === head.location))
      head.location = "Head";
    return condition;
  } catch (error) {
    // A record of the wrong shape is passed over, and stays stored as it is.
    const place = isRefusal(error) ? /^records\[(\d+)\]/.exec(error.field)?.[1] : undefined;
    if (place === undefined) throw error;
    warn();
    return replay(actor, records.toSpliced(Number(place), 1));
  }
}

/**
 * @param {Actor} actor
 * @param {Entry[]} entries
 * @returns {WoundRecord[]}
 */
function recordsIn(actor, entries) {
  const own = [...entries.filter(isOfWounds), ...typedIntoTracker(actor)].sort((a, b) => a.at - b.at);
  return own.map(({ id, wound, answer, care }) => ({ id, wound, answer, care }));
}

/**
 * @param {Actor} actor
 * @param {WoundRecord} [next]  One more record, to see what it would do.
 * @returns {Condition}
 */
export function conditionOf(actor, next) {
  return replay(actor, [...recordsIn(actor, entriesOf(actor)), ...(next ? [next] : [])]);
}

/**
 * @param {Actor} actor
 * @returns {boolean}  Whether its wounds halve Move and Dodge, and its sheet cannot show that.
 */
export function reelsUnmarked(actor) {
  if (!worldSettings().wounds.enabled || adapter().statusIds.reeling) return false;
  return entriesOf(actor).some(isOfWounds) && conditionOf(actor).statuses.includes("reeling");
}

/**
 * @param {Status[]} statuses
 * @returns {string[]}  The game system's ids for them.
 */
export function hostStatuses(statuses) {
  return statuses.flatMap((status) => adapter().statusIds[status] ?? []);
}

/**
 * @param {Actor} actor
 * @param {Entry[]} entries
 * @returns {Derived}
 */
export function deriveWounds(actor, entries) {
  const hasHistory = entries.some(isOfWounds) || readFlag(actor, "ledger").mirrored !== undefined;
  if (!hasHistory) return { update: {}, statuses: [], needs: () => false };
  const condition = replay(actor, recordsIn(actor, entries));
  const stored = Object.fromEntries(typedIntoTracker(actor).map(({ id, ...entry }) => [`entries.${id}`, entry]));
  const isMirrored = readFlag(actor, "ledger").mirrored === condition.severity && Object.keys(stored).length === 0;
  return {
    update: {
      ...adapter().tracker.update(actor, condition),
      ...(!isMirrored && flagUpdate(actor, "ledger", { ...stored, mirrored: condition.severity })),
    },
    statuses: hostStatuses(condition.statuses),
    needs: (entry) => isOfWounds(entry) && condition.sites.length > 0,
  };
}
