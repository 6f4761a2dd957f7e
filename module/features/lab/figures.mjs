/** What the lab can show, each as a table of figures from the rules. */

/** @import { DamageTable, Scale, Strength } from "../../wasm/rules.mjs" */
/** @import { Figure } from "./chart.mjs" */
/** @import { Setup } from "./setup.mjs" */

import { choiceLists } from "../../core/catalog.mjs";
import { rules } from "../../core/engine.mjs";
import { listText, number, percent, t } from "../../core/language.mjs";
import { severities, severityName } from "../../core/severity.mjs";
import { howManyHits } from "./how-many.mjs";
import { realismReport } from "./report.mjs";
import { countFrom, queryOf } from "./setup.mjs";

const WEIGHTS = [1, 3, 10, 30, 125, 300, 1_000, 4_096, 10_000, 30_000, 125_000];

/**
 * @param {Setup} setup
 * @returns {Figure}
 */
function severity(setup) {
  const systems = choiceLists().system;
  const odds = systems.map((system) => rules.injuryOdds(queryOf(setup, system)));
  const means = systems.map((system, index) => `${t(`lab.short.${system}`)} ${number(odds[index].mean)}`).join(", ");
  const { chances } = odds[0];
  const likeliest = Math.max(...chances);
  return {
    kind: "shares",
    title: t("lab.view.severity"),
    answer: t("lab.answer.severity", {
      severity: severityName(severities()[chances.indexOf(likeliest)]),
      chance: percent(likeliest),
      none: percent(chances[0]),
    }),
    yLabel: t("lab.chance"),
    head: [t("lab.severity"), ...systems.map((system) => t(`lab.short.${system}`))],
    rows: severities().map((row, index) => [row, ...odds.map(({ chances }) => 100 * chances[index])]),
    notes: [t("lab.means", { means }), t("lab.ours")],
  };
}

/**
 * @param {Setup} setup
 * @returns {Figure}
 */
function heat(setup) {
  const sts = countFrom(1, 30);
  const drs = countFrom(0, 20);
  const means = rules.injuryGrid({ injury: queryOf({ ...setup, dr: null }, setup.system), sts, drs, means: true });
  /** @type {(st: number, dr: number) => string} */
  const meanAt = (st, dr) => severityName(Math.round(means[sts.indexOf(st) * drs.length + dr]));
  return {
    kind: "heat",
    answer: t("lab.answer.heat", { bare: meanAt(10, 0), armored: meanAt(10, 4), strong: meanAt(20, 4) }),
    title: t("lab.heatTitle", { system: t(`system.${setup.system}`) }),
    yLabel: t("field.dr"),
    head: [t("field.st"), ...drs.map((dr) => t("lab.dr", { dr }))],
    rows: sts.map((st, row) => [st, ...means.subarray(row * drs.length, (row + 1) * drs.length)]),
  };
}

/** @typedef {(scale: Scale, table?: DamageTable) => Strength} Lookup  The strength at one point of the x axis. */

/**
 * @typedef {object} Curve
 * @property {boolean} [isLog]  Whether its y axis is logarithmic.
 * @property {(at: Lookup) => Record<string, number>} values  The value of each line at one point, by its name's key.
 */

/** @type {Record<string, Curve>} */
const CURVES = {
  lift: {
    isLog: true,
    values: (at) => ({ "scale.basic": at("basic").basicLift, "scale.kyos": at("kyos").basicLift }),
  },
  hp: {
    isLog: true,
    values: (at) => ({ "scale.basic": at("basic").basicSt, "lab.kyosAsBasic": at("kyos").basicSt }),
  },
  damage: {
    values: (at) =>
      Object.fromEntries(
        choiceLists().table.map((table) => [
          `table.${table}`,
          at(table === "kyos" ? "kyos" : "basic", table).meanSwing,
        ]),
      ),
  },
  cost: {
    values: (at) =>
      Object.fromEntries(Object.entries(at("basic").costs).map(([name, cost]) => [`lab.cost.${name}`, cost])),
  },
};

/**
 * @param {number} st
 * @returns {Lookup}
 */
function strengthAtSt(st) {
  return (strengthScale, damageTable) => rules.strength({ st, strengthScale, damageTable });
}

/**
 * @param {number} weight
 * @returns {Lookup}
 */
function strengthAtWeight(weight) {
  const { basicSt, kyosScore } = rules.physique({ weight });
  return (scale, table) => strengthAtSt(scale === "kyos" ? kyosScore : basicSt)(scale, table);
}

/**
 * @param {Setup} setup
 * @returns {Figure}
 */
function curve({ view, against }) {
  const { isLog, values } = CURVES[view];
  const isByWeight = against === "weight";
  const points = isByWeight
    ? WEIGHTS.map((weight) => ({ x: weight, lines: values(strengthAtWeight(weight)) }))
    : countFrom(1, 30).map((st) => ({ x: st, lines: values(strengthAtSt(st)) }));
  const rows = points.map(({ x, lines }) => [x, ...Object.values(lines)]);
  const head = [t(`lab.against.${against}`), ...Object.keys(points[0].lines).map((key) => t(key))];
  const [end, ...figures] = rows[rows.length - 1];
  const named = figures.map((figure, index) =>
    t("lab.answer.figure", { figure: number(figure), name: head[index + 1] }),
  );
  return {
    kind: "lines",
    answer: t(`lab.answer.${against}`, { end: number(end), figures: listText(named) }),
    title: t(`lab.view.${view}`),
    yLabel: t(`lab.view.${view}`),
    head,
    rows,
    log: { x: isByWeight, y: isLog },
    notes: [t(`lab.note.${view === "cost" ? view : against}`)],
  };
}

/**
 * The realism report is kept, because it depends on nothing that can change.
 * @type {Figure | undefined}
 */
let report;

/**
 * @param {Setup} setup
 * @returns {Figure}
 */
export function figureFor(setup) {
  /** @param {Figure} figure */
  const withNames = (figure) => ({ ...figure, title: [setup.names, figure.title].filter(Boolean).join(": ") });
  switch (setup.view) {
    case "hits":
      return withNames(howManyHits(setup));
    case "severity":
      return withNames(severity(setup));
    case "heat":
      return heat(setup);
    case "realism":
      report ??= realismReport(rules);
      return report;
    default:
      return curve(setup);
  }
}
