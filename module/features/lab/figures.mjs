/** What the lab can show, each as a table of figures from the rules. */

/** @import { DamageTable, DamageType, InjuryQuery, Scale, Strength, Stroke, System, Target } from "../../wasm/rules.mjs" */
/** @import { Figure } from "./chart.mjs" */

import { choiceLists } from "../../core/catalog.mjs";
import { rules } from "../../core/engine.mjs";
import { number, t } from "../../core/language.mjs";
import { realismReport } from "./report.mjs";

/**
 * @typedef {object} Setup
 * @property {string} view
 * @property {string} against  What a curve's x axis is: ST or body weight.
 * @property {System} system
 * @property {string} names  Who the attacker and the target are, when they were taken from tokens.
 * @property {number} st
 * @property {Scale} scale
 * @property {DamageTable | null} table
 * @property {Stroke} stroke
 * @property {number} adds
 * @property {string | null} weaponWeight
 * @property {DamageType} type
 * @property {string} location
 * @property {number} hp
 * @property {Scale} hpScale
 * @property {string | null} dr
 * @property {Partial<Target>} body  What else a target that was taken from a token brings, such as Injury Tolerance.
 */

/** @type {Setup} */
export const DEFAULT_SETUP = {
  view: "severity",
  against: "st",
  system: "conditional",
  names: "",
  st: 12,
  scale: "basic",
  table: null,
  stroke: "swing",
  adds: 1,
  weaponWeight: "3 lb",
  type: "cut",
  location: "Torso",
  hp: 10,
  hpScale: "basic",
  dr: "2",
  body: {},
};

/**
 * @param {number} from
 * @param {number} count
 * @returns {number[]}
 */
const countFrom = (from, count) => Array.from({ length: count }, (_, index) => from + index);
const WEIGHTS = [1, 3, 10, 30, 125, 300, 1_000, 4_096, 10_000, 30_000, 125_000];

/**
 * @param {Setup} setup
 * @param {System} system
 * @returns {InjuryQuery}
 */
function queryOf({ st, scale, table, stroke, adds, weaponWeight, type, location, hp, hpScale, dr, body }, system) {
  const blow = { st, strengthScale: scale, damageTable: table, kind: stroke, adds, weaponWeight, type, location };
  return { system, blow, target: { ...body, hp, hpScale, dr: dr?.split(";") } };
}

/**
 * @param {Setup} setup
 * @returns {Figure}
 */
function severity(setup) {
  const systems = choiceLists().system;
  const odds = systems.map((system) => rules.injuryOdds(queryOf(setup, system)));
  const means = choiceLists()
    .system.map((system, index) => `${t(`lab.short.${system}`)} ${number(odds[index].mean)}`)
    .join(", ");
  return {
    kind: "shares",
    title: [setup.names, t("lab.view.severity")].filter(Boolean).join(": "),
    yLabel: t("lab.chance"),
    head: [t("lab.severity"), ...systems.map((system) => t(`lab.short.${system}`))],
    rows: countFrom(-7, 14).map((row, index) => [row, ...odds.map(({ chances }) => 100 * chances[index])]),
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
  return {
    kind: "heat",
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
 * @property {() => string[]} series  The name of each line.
 * @property {(at: Lookup) => number[]} values  The value of each line at one point.
 */

/** @type {Record<string, Curve>} */
const CURVES = {
  lift: {
    isLog: true,
    series: () => [t("scale.basic"), t("scale.kyos")],
    values: (at) => [at("basic").basicLift, at("kyos").basicLift],
  },
  hp: {
    isLog: true,
    series: () => [t("scale.basic"), t("lab.kyosAsBasic")],
    values: (at) => [at("basic").basicSt, at("kyos").basicSt],
  },
  damage: {
    series: () => choiceLists().table.map((table) => t(`table.${table}`)),
    values: (at) => choiceLists().table.map((table) => at(table === "kyos" ? "kyos" : "basic", table).meanSwing),
  },
  cost: {
    series: () => Object.keys(rules.strength({ st: 10 }).costs).map((cost) => t(`lab.cost.${cost}`)),
    values: (at) => Object.values(at("basic").costs),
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
  const { isLog, series, values } = CURVES[view];
  const isByWeight = against === "weight";
  const rows = isByWeight
    ? WEIGHTS.map((weight) => [weight, ...values(strengthAtWeight(weight))])
    : countFrom(1, 30).map((st) => [st, ...values(strengthAtSt(st))]);
  const head = [t(`lab.against.${against}`), ...series()];
  return {
    kind: "lines",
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
  switch (setup.view) {
    case "severity":
      return severity(setup);
    case "heat":
      return heat(setup);
    case "realism":
      report ??= realismReport(rules);
      return report;
    default:
      return curve(setup);
  }
}
