/** A Hero throw on the canvas: a ring for each Segment, the book's distance, and the line aimed along. */

/** @import { HeroFlight, Slope, Stage } from "../../wasm/rules.mjs" */
/** @import { Path } from "./walls.mjs" */

import { t } from "../../core/language.mjs";
import { displaySettings } from "../../core/settings.mjs";
import { sightFrom } from "../../foundry/scene.mjs";
import { levelOf } from "../../foundry/walls.mjs";
import { Layer } from "../../ui/layer.mjs";
import { pathOn, solidOf } from "./walls.mjs";
import { inchesText } from "./words.mjs";

/** Rings beyond this many are off any map. */
const MAX_RINGS = 40;

/** A wall is seen from its near side, so its label stands this many inches before it. */
const BEFORE_WALL = 0.05;

/** Where a label may go, in lines below its point. */
const ROWS_ABOVE = [-1, -2, -3];
const ROWS_BELOW = [1, 2, 3];

export const clearThrow = () => Layer.clear("hero");

/**
 * @param {Layer} layer
 * @param {Path} path
 * @param {number} inches
 * @param {{color: string, width: number}} style
 */
function drawRing(layer, path, inches, style) {
  if (!displaySettings().bands) return;
  const centre = path.pointAt(0);
  const radius = inches * Math.hypot(path.inch.x, path.inch.y);
  layer.stroke((lines) => lines.drawCircle(centre.x, centre.y, radius), style);
}

/**
 * @param {Layer} layer
 * @param {Path} path
 * @param {number} inches  How far the throw goes.
 */
function labelWalls(layer, path, inches) {
  const { colors } = displaySettings();
  for (const { wall, atInches } of path.walls) {
    if (atInches > inches) continue;
    const text = game.user.isGM ? t("hero.wall", solidOf(wall)) : t("hero.aWall");
    layer.label(text, path.pointAt(atInches - BEFORE_WALL), colors.halfDamage, ROWS_ABOVE);
  }
}

/**
 * @param {Layer} layer
 * @param {Path} path
 * @param {Stage[]} stages
 * @param {boolean} isAimed
 */
function drawSegments(layer, path, stages, isAimed) {
  const { colors, lineWidth: width } = displaySettings();
  for (const [index, { atInches, kind }] of stages.slice(0, MAX_RINGS).entries()) {
    const isLast = kind === "landing";
    const point = path.pointAt(atInches);
    const color = isLast ? colors.max : colors.penalty;
    drawRing(layer, path, atInches, { color, width: isLast ? 1.75 * width : width / 2 });
    if (isAimed) layer.stroke((lines) => lines.drawCircle(point.x, point.y, 4 * layer.pixel), { color, width });
    layer.label(t("hero.segment", { segment: index + 1, distance: inchesText(atInches) }), point, color, ROWS_BELOW);
  }
}

/**
 * @param {TokenDocument} thrower
 * @param {{from: Point, toward: Point | null, slope?: Slope, heightInches?: number}} line
 * @param {HeroFlight} flight  The flight with nothing in its way.
 */
export function drawThrow(thrower, { from, toward, slope, heightInches }, { stages, inches, bookInches }) {
  if (!canvas.ready || canvas.scene !== thrower.parent) return;
  const layer = Layer.named("hero");
  const { colors, lineWidth: width } = displaySettings();
  const path = pathOn(thrower.parent, from, toward, { level: levelOf(thrower), slope, heightInches });
  // A throw goes through walls, so only a player's drawing stops at them.
  layer.begin(game.user.isGM ? null : sightFrom(thrower));
  if (toward) labelWalls(layer, path, inches);
  drawSegments(layer, path, stages, toward !== null);

  drawRing(layer, path, bookInches, { color: colors.further, width });
  const bookText = t("hero.book", { distance: inchesText(bookInches) });
  layer.label(bookText, path.pointAt(bookInches), colors.further, ROWS_ABOVE);

  const end = path.pointAt(inches);
  if (toward) layer.stroke((lines) => lines.moveTo(from.x, from.y).lineTo(end.x, end.y), { color: colors.max, width });
}
