/** Shows for a moment where a throw at a spot has landed. */

import { displaySettings } from "../../core/settings.mjs";
import { Layer } from "../../ui/layer.mjs";

const SHOWN_MS = 10_000;

let timer = 0;

/**
 * @param {{scene: string, spot: Point, at: Point, radiusPixels: number}} landing
 * @returns {boolean}  False if its scene is not in view.
 */
export function showLanding({ scene, spot, at, radiusPixels }) {
  if (!canvas.ready || canvas.scene?.id !== scene) return false;
  const layer = Layer.named("landing");
  const { colors, lineWidth: width } = displaySettings();
  layer.begin(null);
  layer.lines.beginFill(colors.max, 0.25).drawCircle(at.x, at.y, radiusPixels).endFill();
  layer.stroke(
    (lines) =>
      lines
        .drawCircle(spot.x, spot.y, 5 * layer.pixel)
        .moveTo(spot.x, spot.y)
        .lineTo(at.x, at.y),
    { color: colors.penalty, width },
  );
  layer.stroke((lines) => lines.drawCircle(at.x, at.y, 9 * layer.pixel).drawCircle(at.x, at.y, radiusPixels), {
    color: colors.max,
    width,
  });
  clearTimeout(timer);
  timer = setTimeout(() => Layer.clear("landing"), SHOWN_MS);
  return true;
}
