/** Short animations on the map. They listen to the canvas's ticker only while one is playing. */

import { Layer } from "./layer.mjs";

/** How long a missile is in the air. */
export const FLIGHT_MS = 600;

/** @typedef {{start: number, ms: number, paint: (layer: Layer, progress: number) => void, end: () => void}} Playing */

/** @type {Set<Playing>} */
const playing = new Set();

/** @returns {boolean} */
export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

function drawFrame() {
  const layer = canvas.ready ? Layer.named("animation", { isOverTokens: true }) : null;
  layer?.begin(null);
  for (const animation of playing) {
    const progress = (performance.now() - animation.start) / animation.ms;
    if (layer && progress < 1) animation.paint(layer, progress);
    else {
      playing.delete(animation);
      animation.end();
    }
  }
  if (playing.size === 0) canvas.app.ticker.remove(drawFrame);
}

/**
 * @param {number} ms
 * @param {Playing["paint"]} paint  Called for each frame, with a progress from 0 to 1.
 * @returns {Promise<void>}  Resolves once it has ended.
 */
export function animate(ms, paint) {
  if (playing.size === 0) canvas.app.ticker.add(drawFrame);
  const { scene } = canvas;
  return new Promise((end) => {
    playing.add({
      start: performance.now(),
      ms,
      paint: (layer, progress) => canvas.scene === scene && paint(layer, progress),
      end,
    });
  });
}
