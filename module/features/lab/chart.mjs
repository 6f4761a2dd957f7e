/** Lays a table of figures out as lines, stacked bars or a heat map. The sizes match the viewBox in chart.hbs. */

import { catalog } from "../../core/catalog.mjs";
import { number } from "../../core/language.mjs";
import { severities, severityName } from "../../core/severity.mjs";

/** @typedef {string | number | null} Cell */

/** @typedef {{title: string, series: string[], groups: {name: string, values: (number | null)[]}[]}} Bars */

/**
 * @typedef {object} Figure
 * @property {string} title
 * @property {string} answer  What it comes to, in a sentence.
 * @property {string[]} head
 * @property {Cell[][]} rows  The first column is the x axis, and each other is a series.
 * @property {Cell[][]} [summary]  Rows that are not drawn.
 * @property {"lines" | "shares" | "heat" | "table"} kind
 * @property {string[]} [hints]  What each column means.
 * @property {Bars} [bars]  A chart that leads a table.
 * @property {string} [yLabel]
 * @property {{x?: boolean, y?: boolean}} [log]
 * @property {string[]} [notes]
 */

const PLOT = { left: 72, right: 470, top: 10, bottom: 258 };
/** Okabe and Ito's colours, each with a dash of its own. */
const COLORS = ["#e69f00", "#56b4e9", "#009e73", "#cc79a7", "#d55e00", "#3d8fd1", "#999999", "#b8a800"];
const DASHES = ["none", "7 3", "2 3", "10 3 2 3", "4 4", "12 4", "1 5", "14 3 4 3"];
/** One for each Severity from −7 to 6, lighter at every step. */
const HEAT = [
  "#000004",
  "#0d0829",
  "#221150",
  "#400f74",
  "#5f187f",
  "#7b2382",
  "#982d80",
  "#b73779",
  "#d3436e",
  "#eb5760",
  "#f8765c",
  "#fe9f6d",
  "#fecf92",
  "#fcfdbf",
];

/**
 * @param {number} value
 * @returns {string}
 */
const short = (value) =>
  new Intl.NumberFormat(game.i18n.lang, { notation: "compact", maximumSignificantDigits: 3 })
    .format(value)
    .replace("-", "−");

/**
 * @param {number} span
 * @returns {number}  A round distance between ticks that gives at most 14 of them.
 */
function tickStep(span) {
  const unit = 10 ** Math.floor(Math.log10(span / 7));
  const steps = [unit, 2 * unit, 5 * unit];
  return steps.find((step) => span / step <= 13.5) ?? 10 * unit;
}

/**
 * @param {number[]} values
 * @param {boolean | undefined} isLog
 * @param {number} from  Where the least value is drawn.
 * @param {number} to  Where the greatest value is drawn.
 * @returns {{of: (value: number) => number, ticks: {at: number, label: string}[]}}
 */
function axis(values, isLog, from, to) {
  /** @param {number} value */
  const scale = (value) => (isLog ? Math.log10(value) : value);
  const least = Math.min(...values.map(scale));
  const most = Math.max(...values.map(scale));
  const span = Math.max(most - least, 1e-9);
  /** @param {number} scaled */
  const position = (scaled) => from + ((scaled - least) / span) * (to - from);
  const step = isLog ? 1 : tickStep(span);
  const ticks = [];
  for (let count = Math.ceil(least / step); count <= most / step + 1e-9; count += 1) {
    // Adding 0 turns −0 into 0.
    const mark = count * step + 0;
    ticks.push({ at: position(mark), label: short(isLog ? 10 ** mark : mark) });
  }
  return { of: (value) => position(scale(value)), ticks };
}

/**
 * @param {Figure} figure
 * @returns {object}
 */
function lines({ head, rows, log }) {
  const table = /** @type {number[][]} */ (rows);
  const xValues = table.map((row) => row[0]);
  const yValues = table.flatMap((row) => row.slice(1));
  const x = axis(xValues, log?.x, PLOT.left, PLOT.right);
  const y = axis(yValues, log?.y, PLOT.bottom, PLOT.top);
  const series = head.slice(1).map((label, index) => ({
    label,
    color: COLORS[index],
    dashes: DASHES[index],
    weight: 2,
    points: table.map((row) => `${x.of(row[0])},${y.of(row[index + 1])}`).join(" "),
  }));
  return { xTicks: x.ticks, yTicks: y.ticks, lines: series, key: series };
}

/**
 * @param {number} severity
 * @returns {string}
 */
const colorOf = (severity) => HEAT[Math.round(severity) - catalog().severity.unhurt];

/** @returns {object[]} */
const severityKey = () =>
  severities().map((severity) => ({
    label: severityName(severity),
    color: colorOf(severity),
    dashes: "none",
    weight: 8,
  }));

/**
 * One bar for each series, parted by the percent that each Severity has of it.
 * @param {Figure} figure
 * @returns {object}
 */
function shares({ head, rows, yLabel }) {
  const table = /** @type {number[][]} */ (rows);
  const names = head.slice(1);
  const x = axis([0, 100], false, PLOT.left, PLOT.right);
  const height = (PLOT.bottom - PLOT.top) / names.length;
  const cells = names.flatMap((name, bar) => {
    let before = 0;
    return table
      .filter((row) => row[bar + 1] > 0)
      .map((row) => {
        const left = x.of(before);
        const y = PLOT.top + bar * height;
        before += row[bar + 1];
        const width = x.of(before) - left;
        const mark = width > 18 && {
          x: left + width / 2,
          y: y + height / 2,
          text: number(row[0]),
          ink: row[0] < 2 ? "#fff" : "#000",
        };
        const label = `${name}, ${severityName(row[0])}: ${number(row[bar + 1])}`;
        return {
          x: left,
          y: y + 3,
          width: Math.max(0, width - 1),
          height: height - 6,
          color: colorOf(row[0]),
          label,
          mark,
        };
      });
  });
  const yTicks = names.map((label, bar) => ({ at: PLOT.top + (bar + 0.5) * height, label }));
  return { cells, xTicks: x.ticks, yTicks, key: severityKey(), xLabel: yLabel, yLabel: "" };
}

/**
 * @param {Figure} figure
 * @returns {object}
 */
function heat({ head, rows }) {
  const width = (PLOT.right - PLOT.left) / rows.length;
  const height = (PLOT.bottom - PLOT.top) / (head.length - 1);
  const cells = rows.flatMap(([st, ...means], column) =>
    means.map((mean, row) => {
      const corner = { x: PLOT.left + column * width, y: PLOT.bottom - (row + 1) * height };
      return {
        ...corner,
        width: width + 0.5,
        height: height + 0.5,
        color: colorOf(Number(mean)),
        label: `${head[0]} ${st}, ${head[row + 1]}: ${number(Number(mean))}`,
      };
    }),
  );
  return {
    cells,
    xTicks: rows
      .map(([st], column) => ({ at: PLOT.left + (column + 0.5) * width, label: st }))
      .filter((_, column) => column % 3 === 0),
    yTicks: head
      .slice(1)
      .map((_, dr) => ({ at: PLOT.bottom - (dr + 0.5) * height, label: dr }))
      .filter((_, dr) => dr % 2 === 0),
    key: severityKey(),
  };
}

/**
 * @param {Cell} cell
 * @returns {string}
 */
function cellText(cell) {
  if (typeof cell !== "number") return cell ?? "–";
  const decimals = Math.abs(cell) < 1000 ? 2 : 0;
  return number(cell, decimals);
}

/**
 * @param {Bars} bars
 * @returns {{title: string, series: string[], groups: {name: string, bars: {text: string, share: number}[]}[]}}
 */
function barsView({ groups, ...bars }) {
  const most = Math.max(...groups.flatMap(({ values }) => values.map(Number)));
  /** @param {number | null} value */
  const bar = (value) => ({
    text: value === null ? cellText(value) : number(value),
    share: Math.round((100 * Number(value)) / most),
  });
  return { ...bars, groups: groups.map(({ name, values }) => ({ name, bars: values.map(bar) })) };
}

const LAYOUTS = { lines, shares, heat };

/**
 * @param {Figure} figure
 * @returns {object}  What chart.hbs draws.
 */
export function figureView(figure) {
  const { kind, head, rows } = figure;
  const summary = figure.summary?.map((row) => row.map(cellText));
  const shown = rows.map((row) => row.map(cellText));
  if (kind === "shares") for (const [index, row] of shown.entries()) row[0] = severityName(Number(rows[index][0]));
  const columns = head.map((name, place) => ({ name, hint: figure.hints?.[place] }));
  if (kind === "table") return { ...figure, columns, rows: shown, bars: figure.bars && barsView(figure.bars) };
  const chart = { xLabel: head[0], yLabel: figure.yLabel, ...LAYOUTS[kind](figure) };
  return { ...figure, columns, summary, rows: shown, chart };
}
