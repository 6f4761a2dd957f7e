/** The realism report. The manual's page is made from this too, so it takes the rules as an argument. */

/** @import { Engine } from "../../rules.mjs" */
/** @import { SystemFigures } from "../../wasm/rules.mjs" */
/** @import { Figure } from "./chart.mjs" */

import { listText, number, plural, t } from "../../core/language.mjs";

const COLUMNS = [
  "system",
  "hits1",
  "hits2",
  "hits10",
  "mean",
  "worst",
  "bias",
  "size1",
  "size2",
  "size10",
  "alike",
  "extra",
  "tables",
];

/**
 * @param {(number | null)[]} hits
 * @returns {string}  The length of a fight at each size.
 */
const lengthsText = (hits) => listText(hits.map((mean) => number(mean ?? Number.POSITIVE_INFINITY)));

/**
 * @param {Pick<SystemFigures, "system" | "table">} figures
 * @returns {string}
 */
function nameOf({ system, table }) {
  return table ? t("lab.withTable", { table: t(`table.${table}`) }) : t(`system.${system}`);
}

/**
 * @param {Engine["all"]} rules
 * @returns {Figure}
 */
export function realismReport(rules) {
  const { systems, cases, bestLogarithmic, hpHitsBetweenEquals, steadiestTable, quickest, slowest } = rules.realism({});
  /** @param {string} name */
  const figuresOf = (name) => /** @type {SystemFigures} */ (systems.find(({ system }) => system === name));
  /** @param {SystemFigures} own */
  const quoted = (own) => ({
    name: nameOf(own),
    mean: number(own.meanError, 2),
    worst: number(own.worstError, 2),
    bias: number(own.bias, 2),
    drift: number(own.sizeDrift, 2),
  });
  const giant = rules.physique({ weight: 125_000 });
  const lifts = {
    basic: number(giant.basicLift, 0),
    kyos: number(giant.kyosLift, 0),
    human: number(giant.kyosHumanLift, 0),
  };
  const best = figuresOf(bestLogarithmic);
  const ryanw = figuresOf("ryanw");
  const tripled = number(figuresOf("ryanwTripled").meanError, 2);
  return {
    kind: "table",
    title: t("lab.view.realism"),
    answer: t("realism.pick", {
      best: nameOf(best),
      steadiest: nameOf(systems[steadiestTable]),
      quickest: nameOf(systems[quickest]),
      slowest: nameOf(systems[slowest]),
    }),
    head: COLUMNS.map((column) => t(`realism.column.${column}`)),
    rows: systems.map((own) => [
      nameOf(own),
      ...own.hitsBetweenEquals,
      own.meanError,
      own.worstError,
      own.bias,
      ...own.betweenEquals,
      100 * own.stopsAlike,
      100 * own.stopsExtra,
      own.tableError,
    ]),
    notes: [
      plural("realism.recommend", best.meanError, quoted(best), 2),
      t("realism.lengths", { hp: lengthsText(hpHitsBetweenEquals) }),
      plural("realism.ryanw", ryanw.meanError, { ...quoted(ryanw), tripled }, 2),
      t("realism.lift", lifts),
      plural("realism.yardstick", cases),
      t("realism.columns"),
    ],
  };
}
