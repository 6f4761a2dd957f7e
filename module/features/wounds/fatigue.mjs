/** The wound of FP below 0. Each depth of exhaustion wounds once, until days have passed. */

/** @import { Entry } from "../../combat/ledger/entries.mjs" */

import { actorOf, requireSheet } from "../../combat/actor/sheet.mjs";
import { entriesOf, idForDeed, isRest, summaryOf } from "../../combat/ledger/entries.mjs";
import { rules } from "../../core/engine.mjs";
import { UNHURT } from "../../core/severity.mjs";

/** The start of such a wound's id, which holds its depth. */
const FATIGUE_ID = /^fatigue~\d+~(\d+)~/;

/**
 * @param {Actor} actor
 * @param {Entry[]} entries  Those in force since its summary, oldest first.
 * @returns {number[]}  The depths that have wounded it since its last rest.
 */
export function exhaustionAfter(actor, entries) {
  const rest = entries.findLastIndex(isRest);
  const { exhaustion } = summaryOf(actor);
  const folded = rest < 0 && Array.isArray(exhaustion) ? exhaustion : [];
  const depths = entries.slice(rest + 1).flatMap(({ id }) => FATIGUE_ID.exec(id)?.[1] ?? []);
  return [...folded, ...depths.map(Number)];
}

/**
 * @param {TokenDocument} token
 * @returns {{id: string, severity: number} | null}  Null unless the wound is new.
 */
export function fatigueWound(token) {
  const { fp, maxFp } = requireSheet(token);
  if (maxFp < 1) return null;
  const { points, severity } = rules.woundFromPoints({ current: fp, max: maxFp, fatigue: true });
  const actor = actorOf(token);
  const entries = entriesOf(actor);
  if (severity === UNHURT || exhaustionAfter(actor, entries).includes(points)) return null;
  const restedAt = Math.round(entries.findLast(isRest)?.at ?? 0);
  return { id: idForDeed(actor, `fatigue~${restedAt}~${points}`).id, severity };
}
