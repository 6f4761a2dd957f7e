/** A Hero throw on the canvas: a ring for each Segment, the book's distance, and the line aimed along. */

/** @import { HeroFlight } from "../../wasm/rules.mjs" */

import { t } from "../../core/language.mjs";
import { displaySettings } from "../../core/settings.mjs";
import { sightFrom } from "../../foundry/scene.mjs";
import { Layer } from "../../ui/layer.mjs";
import { pathOn, solidOf } from "./walls.mjs";
import { inchesText } from "./words.mjs";

/** Rings beyond this many are off any map. */
const MAX_RINGS = 40;

export const clearThrow = () => Layer.clear("hero");

/**
 * @param {TokenDocument} thrower
 * @param {Point} from
 * @param {Point | null} toward
 * @param {HeroFlight} flight  With nothing in its way.
 * @param {number} bookInches
 */
export function drawThrow(thrower, from, toward, { stages, inches }, bookInches) {
  if (!canvas.ready || canvas.scene !== thrower.parent) return;
  const layer = Layer.named("hero");
  const { colors, lineWidth: width, bands } = displaySettings();
  const path = pathOn(thrower.parent, from, toward ?? { x: from.x + 1, y: from.y }, { level: thrower._source.level });
  /** @param {number} at */
  const ring = (at) => (/** @type {PIXI.Graphics} */ lines) =>
    lines.drawCircle(from.x, from.y, at * Math.hypot(path.inch.x, path.inch.y));
  // A throw goes through walls, so only a player's drawing stops at them.
  layer.begin(game.user.isGM ? null : sightFrom(thrower));
  const walls = toward ? path.walls.filter(({ atInches }) => atInches <= inches) : [];
  // A wall is seen from its near side.
  for (const { wall, atInches } of walls) {
    layer.label(
      game.user.isGM ? t("hero.wall", solidOf(wall)) : t("hero.aWall"),
      path.pointAt(atInches - 0.05),
      colors.halfDamage,
      [-1, -2, -3],
    );
  }
  for (const [index, { atInches, kind }] of stages.slice(0, MAX_RINGS).entries()) {
    const isLast = kind === "landing";
    const point = path.pointAt(atInches);
    const color = isLast ? colors.max : colors.penalty;
    if (bands) layer.stroke(ring(atInches), { color, width: isLast ? 1.75 * width : width / 2 });
    if (toward) layer.stroke((lines) => lines.drawCircle(point.x, point.y, 4 * layer.pixel), { color, width });
    layer.label(t("hero.segment", { segment: index + 1, distance: inchesText(atInches) }), point, color, [1, 2, 3]);
  }
  if (bands) layer.stroke(ring(bookInches), { color: colors.further, width });
  layer.label(
    t("hero.book", { distance: inchesText(bookInches) }),
    path.pointAt(bookInches),
    colors.further,
    [-1, -2, -3],
  );
  const end = path.pointAt(inches);
  if (toward) layer.stroke((lines) => lines.moveTo(from.x, from.y).lineTo(end.x, end.y), { color: colors.max, width });
}
