/** The roll on a critical table, and its card. The book's tables are not shipped, so it gives their page. */

/** @import { Kind } from "../../ui/cards/card.mjs" */
/** @import { Painter } from "../../ui/cards/section.mjs" */
/** @import { CriticalTable } from "../../wasm/rules.mjs" */

import { countingReplies } from "../../combat/exchange/counting.mjs";
import { number, t } from "../../core/language.mjs";
import { Problem } from "../../core/problems.mjs";
import { worldSettings } from "../../core/settings.mjs";
import { rollDice } from "../../systems/shared/dice.mjs";
import { cardKind } from "../../ui/cards/card.mjs";
import { postCard } from "../../ui/cards/post.mjs";
import { plainVerdict } from "../../ui/cards/section.mjs";

/**
 * @typedef {object} CriticalData
 * @property {CriticalTable} table
 * @property {string} page  With its book, as in B556.
 * @property {number} roll
 * @property {string[]} drawn  What the GM's own table gave.
 */

/** @type {Kind<CriticalData>} */
export const CRITICAL = cardKind("critical", { shape: { roll: "number", drawn: ["string"] }, isUndoable: true });

/**
 * @param {CriticalTable} table
 * @returns {RollTable | undefined}
 */
export const ownTable = (table) => game.tables.get(worldSettings().criticalTables[table] ?? "");

/**
 * @param {{name: string, description: string}} result
 * @returns {string}
 */
function plainText({ name, description }) {
  const described = new DOMParser().parseFromString(description, "text/html").body.textContent?.trim();
  return [name, described].filter(Boolean).join(": ");
}

/**
 * @param {{id: string}} cause
 * @returns {boolean}
 */
export const isRolled = (cause) => countingReplies(cause, CRITICAL).length > 0;

/**
 * @param {TokenDocument} token
 * @param {{id: string}} cause  The card of the critical roll.
 * @param {Pick<CriticalData, "table" | "page">} on
 */
export async function rollOnTable(token, cause, { table, page }) {
  if (isRolled(cause)) throw new Problem("stepTaken");
  const { roll, results } = (await ownTable(table)?.roll()) ?? { roll: await rollDice("3d6"), results: [] };
  const data = { table, page, roll: roll.total, drawn: results.map(plainText) };
  await postCard(CRITICAL.create(token, data, { parent: cause.id }), [roll]);
}

/** @type {Painter<CriticalData>} */
export function paintCritical({ card }) {
  const { table, page, roll, drawn } = card.data;
  const [first] = countingReplies({ id: card.parent ?? "" }, CRITICAL);
  if (first && first.card.id !== card.id) return [{ lines: [t("undo.superseded")] }];
  const lines = drawn.length > 0 ? drawn : [t("criticalRoll.lookUp", { roll: number(roll), page })];
  const verdict = plainVerdict(number(roll));
  return [
    {
      title: t(`criticalTable.${table}`),
      icon: "fa-star",
      verdict,
      showsDice: true,
      gist: lines[0],
      lines,
      notes: lines,
    },
  ];
}
