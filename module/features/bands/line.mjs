/** Paints the line to a target, with its range penalties and whatever is in the way. */

/** @import { lineOfFire } from "../../combat/table/line-of-fire.mjs" */
/** @import { Layer } from "../../ui/layer.mjs" */

import { signed, t } from "../../core/language.mjs";
import { displaySettings } from "../../core/settings.mjs";
import { centreOf } from "../../foundry/scene.mjs";
import { HARM_COLOR } from "../../ui/colors.mjs";

/** Half the length of a mark across the line, in pixels of the screen. */
const TICK = 6;

/** A penalty's label lies beside the line, or is left out. */
const BESIDE = [-0.9, 0.9];

/**
 * @param {Layer} layer
 * @param {ReturnType<typeof lineOfFire>} line
 */
export function drawLine(layer, { start, end, wall, bystanders, stretches }) {
  const { colors, lineWidth, labels } = displaySettings();
  const angle = Math.atan2(end.y - start.y, end.x - start.x);
  const across = { x: -Math.sin(angle) * TICK * layer.pixel, y: Math.cos(angle) * TICK * layer.pixel };
  /** @param {PIXI.Graphics} lines */
  const trace = (lines) => {
    lines.moveTo(start.x, start.y).lineTo(end.x, end.y);
    for (const { end: mark } of stretches.slice(0, -1)) {
      lines.moveTo(mark.x - across.x, mark.y - across.y).lineTo(mark.x + across.x, mark.y + across.y);
    }
  };
  layer.stroke(trace, { color: colors.penalty, width: 0.75 * lineWidth });
  const obstacles = bystanders.map((token) => ({
    at: centreOf(token),
    radius: 0.6 * token.width * token.parent.grid.size,
    text: t("band.inTheWay"),
  }));
  if (wall) obstacles.push({ at: wall, radius: TICK * layer.pixel, text: t("band.wall") });
  for (const { at, radius, text } of obstacles) {
    layer.stroke((lines) => lines.drawCircle(at.x, at.y, radius), { color: HARM_COLOR, width: lineWidth });
    if (labels) layer.label(text, at, HARM_COLOR, [-2, 2, -3, 3]);
  }
  // Where labels crowd, the penalty at the target is the one to keep.
  for (const { penalty, middle } of labels ? stretches.toReversed() : []) {
    if (penalty !== 0) layer.label(signed(penalty), middle, colors.penalty, BESIDE);
  }
}
