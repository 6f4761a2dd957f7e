/** Paints range bands. Each kind has its own line as well as its own colour. */

/** @import { Units } from "../../core/language.mjs" */
/** @import { Layer } from "../../ui/layer.mjs" */
/** @import { Band, BandKind } from "../../wasm/rules.mjs" */

import { distance, signed, t } from "../../core/language.mjs";
import { displaySettings } from "../../core/settings.mjs";

/**
 * A fixed count of dashes keeps long bands cheap.
 * @type {Record<Exclude<BandKind, "penalty">, {weight: number, dashes?: number, ink?: number}>}
 */
const LINES = {
  halfDamage: { weight: 1.25, dashes: 48, ink: 0.65 },
  max: { weight: 1.75 },
  further: { weight: 1, dashes: 96, ink: 0.3 },
};

/** The penalty steps are many, so they are drawn thin and faint, with no casing. */
const PENALTY_LINE = { weight: 0.5, alpha: 0.35 };

/**
 * @param {number[]} points  A closed outline.
 * @param {number} count
 * @param {number} ink  The share of the outline that is drawn.
 * @returns {(lines: PIXI.Graphics) => void}
 */
function dashed(points, count, ink) {
  const sides = Array.from({ length: points.length / 2 }, (_, index) => {
    const x = points[2 * index];
    const y = points[2 * index + 1];
    const next = (2 * index + 2) % points.length;
    const across = points[next] - x;
    const down = points[next + 1] - y;
    return { x, y, across, down, length: Math.hypot(across, down) };
  });
  const period = sides.reduce((sum, { length }) => sum + length, 0) / count;
  return (lines) => {
    let start = 0;
    let mark = 0;
    for (const { x, y, across, down, length } of sides) {
      // Even marks start a dash, and odd ones end it.
      for (; mark < 2 * count; mark += 1) {
        const endsDash = mark % 2 === 1;
        const periods = Math.floor(mark / 2) + (endsDash ? ink : 0);
        const share = (periods * period - start) / length;
        // A side of no length gives NaN, which must end the loop too.
        if (!(share <= 1)) break;
        if (endsDash) lines.lineTo(x + across * share, y + down * share);
        else lines.moveTo(x + across * share, y + down * share);
      }
      // A dash that is still open goes on round the corner.
      if (mark % 2 === 1) lines.lineTo(x + across, y + down);
      start += length;
    }
  };
}

/**
 * @param {Layer} layer
 * @param {Band[]} bands
 * @param {Units} units
 * @param {boolean} namesPenalties  False where a line to the target names them.
 */
export function drawBands(layer, bands, units, namesPenalties) {
  const { colors, lineWidth, fillPercent, labels } = displaySettings();
  for (const { kind, points } of bands) {
    if (fillPercent === 0 || (kind !== "max" && kind !== "halfDamage")) continue;
    layer.lines
      .lineStyle({ width: 0 })
      .beginFill(colors[kind], fillPercent / 100)
      .drawPolygon(points)
      .endFill();
  }
  for (const { kind, points } of bands) {
    if (kind === "penalty") {
      const width = PENALTY_LINE.weight * lineWidth * layer.pixel;
      layer.lines.lineStyle({ width, color: colors.penalty, alpha: PENALTY_LINE.alpha }).drawPolygon(points);
      continue;
    }
    const { weight, dashes, ink = 1 } = LINES[kind];
    const style = { color: colors[kind], width: weight * lineWidth };
    if (dashes) layer.stroke(dashed(points, dashes, ink), style);
    else layer.stroke((lines) => lines.drawPolygon(points), style);
  }
  if (!labels) return;
  // The outermost is labelled first, so that where labels crowd, it is the small penalties that give way.
  for (const { kind, yards, penalty, label } of bands.toReversed()) {
    if (kind === "penalty" && !namesPenalties) continue;
    const text = t(`band.${kind}`, { distance: distance(yards, units), penalty: penalty ? signed(penalty) : 0 });
    layer.label(text, label, colors[kind]);
  }
}
