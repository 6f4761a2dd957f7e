/** The realism report. The manual's page is made from this too, so it takes the rules as an argument. */

/** @import { Engine } from "../../rules.mjs" */
/** @import { SystemFigures } from "../../wasm/rules.mjs" */
/** @import { Figure } from "./chart.mjs" */

import { number, plural, t } from "../../core/language.mjs";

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
    hints: COLUMNS.map((column) => t(`realism.hint.${column}`)),
    bars: {
      title: t("realism.chart"),
      series: ["size1", "size2", "size10"].map((size) => t(`realism.size.${size}`)),
      groups: [
        { name: t("lab.short.hp"), values: hpHitsBetweenEquals },
        ...systems.map((own) => ({ name: nameOf(own), values: own.hitsBetweenEquals })),
      ],
    },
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
      t("lab.noMean"),
      plural("realism.ryanw", ryanw.meanError, { ...quoted(ryanw), tripled }, 2),
      t("realism.lift", lifts),
      plural("realism.yardstick", cases),
    ],
  };
}
