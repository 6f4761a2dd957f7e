/** The rest of a weapon's damage line: follow-ups, linked damage, fragments, and whatever could not be read. */

/** @import { Attack, DamageRoll, Sheet } from "../../systems/types.js" */
/** @import { Extra, Riders } from "../../wasm/rules.mjs" */
/** @import { DamageData } from "../cards/kinds.mjs" */

import { rules } from "../../core/engine.mjs";
import { t } from "../../core/language.mjs";
import { rollPoints } from "../../systems/shared/dice.mjs";

/**
 * @param {Omit<DamageRoll, "location" | "explosive"> & {explosive?: boolean}} damage
 * @returns {string}  Such as `2d+1 (2) imp`.
 */
export function damageText({ dice, divisor, type, explosive, flags = [] }) {
  const modifiers = new Set([...(explosive ? ["ex"] : []), ...flags]);
  return [dice, divisor !== 1 && `(${divisor ?? "∞"})`, type, ...modifiers].filter(Boolean).join(" ");
}

/**
 * @param {Sheet} sheet
 * @param {Pick<Attack, "name" | "mode" | "damage" | "notes">} row
 * @returns {Riders}
 */
export function ridersOf(sheet, { name, mode, damage, notes }) {
  const others = [...sheet.melee, ...sheet.ranged].filter((other) => other.name === name && other.mode !== mode);
  const otherRows = others.map((other) => ({ mode: other.mode, damage: other.damage }));
  return rules.readRiders({ damage, notes, mode, otherRows });
}

/**
 * @param {Extra} extra
 * @returns {string}
 */
export const extraText = (extra) => t(`link.${extra.link}`, { damage: damageText(extra) });

/**
 * @param {Riders | undefined} riders
 * @returns {string[]}
 */
export function riderLines(riders) {
  if (!riders) return [];
  const { extras, fragments, unread } = riders;
  const further = [...extras, ...(fragments ? [fragments] : [])].map(extraText);
  return [...further, ...unread.map((text) => t("damage.unread", { text }))];
}

/**
 * @param {Riders | undefined} riders
 * @param {number} count  How many hits carry them.
 * @returns {Promise<NonNullable<DamageData["extras"]>>}
 */
export async function rollExtras(riders, count) {
  const rolled = [];
  for (const extra of riders?.extras ?? []) {
    const { points } = await rollPoints(extra, count);
    rolled.push({ ...extra, hits: points });
  }
  return rolled;
}

/**
 * @typedef {object} Figure
 * @property {number | null} points  Null for the roll of a logarithmic system.
 * @property {Extra | null} extra
 * @property {number} carrier  The place of its hit's own figure.
 */

/**
 * @param {DamageData} damage
 * @returns {Figure[]}  Each hit's own, and then each extra's for every hit.
 */
export function figuresOf({ hits, logarithmic, extras = [] }) {
  const own = (logarithmic ? [null] : hits).map((points, carrier) => ({ points, extra: null, carrier }));
  const further = extras.flatMap((extra) => extra.hits.map((points, carrier) => ({ points, extra, carrier })));
  return [...own, ...further];
}
