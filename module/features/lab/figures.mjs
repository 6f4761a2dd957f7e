/** What the lab can show, each as a table of figures from the rules. */

/** @import { DamageTable, InjuryQuery, Scale, Strength, Stroke, System, Target } from "../../wasm/rules.mjs" */
/** @import { Figure } from "./chart.mjs" */

import { choiceLists } from "../../core/catalog.mjs";
import { rules } from "../../core/engine.mjs";
import { number, t } from "../../core/language.mjs";
import { realismReport } from "./report.mjs";

export const DEFAULT_SETUP = {
  view: "severity",
  against: "st",
  system: /** @type {System} */ ("conditional"),
  /** Who they are, when taken from tokens. */
  names: "",
  st: 12,
  scale: /** @type {Scale} */ ("basic"),
  table: /** @type {DamageTable | null} */ (null),
  stroke: /** @type {Stroke} */ ("swing"),
  adds: 1,
  weaponWeight: /** @type {string | null} */ ("3 lb"),
  type: "cut",
  location: "Torso",
  hp: 10,
  hpScale: /** @type {Scale} */ ("basic"),
  dr: /** @type {string | null} */ ("2"),
  /** What else a target that was taken from a token brings, such as Injury Tolerance. */
  body: /** @type {Partial<Target>} */ ({}),
};

/** @typedef {typeof DEFAULT_SETUP} Setup */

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
  const odds = choiceLists().system.map((system) => rules.injuryOdds(queryOf(setup, system)));
  const means = choiceLists()
    .system.map((system, index) => `${t(`lab.short.${system}`)} ${number(odds[index].mean)}`)
    .join(", ");
  return {
    kind: "shares",
    title: [setup.names, t("lab.view.severity")].filter(Boolean).join(": "),
    yLabel: t("lab.chance"),
    head: [t("lab.severity"), ...choiceLists().system.map((system) => t(`lab.short.${system}`))],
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

/**
 * @typedef {(scale: Scale, table?: DamageTable) => Strength} Lookup
 * @type {Record<string, {isLog?: boolean, series: () => string[], values: (at: Lookup) => number[]}>}
 */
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
 * @param {Setup} setup
 * @returns {Figure}
 */
function curve({ view, against }) {
  const { isLog, series, values } = CURVES[view];
  const isByWeight = against === "weight";
  const rows = (isByWeight ? WEIGHTS : countFrom(1, 30)).map((x) => {
    const body = isByWeight ? rules.physique({ weight: x }) : null;
    /** @param {Scale} scale */
    const stOn = (scale) => (body ? { basic: body.basicSt, kyos: body.kyosScore }[scale] : x);
    return [
      x,
      ...values((strengthScale, damageTable) =>
        rules.strength({ st: stOn(strengthScale), strengthScale, damageTable }),
      ),
    ];
  });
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
 * It depends on nothing that can change.
 * @type {Figure | undefined}
 */
let report;

/**
 * @param {Setup} setup
 * @returns {Figure}
 */
export function figureFor(setup) {
  if (setup.view !== "realism") return ({ severity, heat }[setup.view] ?? curve)(setup);
  report ??= realismReport(rules);
  return report;
}
