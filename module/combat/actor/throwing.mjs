/** What an actor's user has corrected, improvised and last picked in the attack window. */

/** @import { Corrections, Cover, WeightUnit } from "../../wasm/rules.mjs" */

import { isRecord, readFlag, withDefaults } from "../../core/storage.mjs";

/**
 * Null follows the sheet.
 * @type {Required<Corrections>}
 */
export const NO_CORRECTIONS = {
  kind: null,
  skill: null,
  stroke: null,
  range: null,
  weight: null,
  damage: null,
  level: null,
  radius: null,
  fuse: null,
};

/** @type {{name: string, weight: string, damage: string | null, radius: number | null}} */
export const BLANK_OBJECT = { name: "", weight: "1 lb", damage: null, radius: null };

/** @type {{weight: string | null, effort: string | number | null, location: string | null, sport: string | null, energy: number | null}} */
export const NOTHING_PICKED = { weight: null, effort: null, location: null, sport: null, energy: null };

const NO_COVER = { kind: /** @type {Cover | null} */ (null), from: { x: 0, y: 0 }, to: { x: 0, y: 0 } };

const BLANK = {
  last: "",
  lastMelee: "",
  throwingSt: /** @type {number | null} */ (null),
  weightUnit: /** @type {WeightUnit | null} */ (null),
  objects: [],
};

/**
 * @template {Record<string, unknown>} Row
 * @param {Row} blank
 * @param {unknown} stored
 * @returns {Record<string, Row>}  By the key of each missile, or the id of each target.
 */
function byKey(blank, stored) {
  const rows = Object.entries(isRecord(stored) ? stored : {});
  return Object.fromEntries(rows.map(([key, row]) => [key, withDefaults(blank, row)]));
}

/** @param {Actor} actor */
export function ownThrowing(actor) {
  const stored = readFlag(actor, "throwing");
  const { objects, ...rest } = withDefaults(BLANK, stored);
  return {
    ...rest,
    objects: objects.map((object) => withDefaults(BLANK_OBJECT, object)),
    corrections: byKey(NO_CORRECTIONS, stored.corrections),
    choices: byKey(NOTHING_PICKED, stored.choices),
    cover: byKey(NO_COVER, stored.cover),
  };
}
