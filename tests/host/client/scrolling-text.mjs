/** Foundry's words that rise from a point of the map and fade. */

import * as PIXI from "pixi.js";
import { isRough } from "./rough.mjs";

export const TEXT_ANCHOR_POINTS = { CENTER: 0, BOTTOM: 1, TOP: 2 };

/** How each anchor point lies from the centre, downwards. */
const DOWNWARDS = [0, 1, -1];

/**
 * @param repaint Asks for the canvas to be painted again.
 * @returns `canvas.interface.createScrollingText`. It shows its word to anyone, whatever their tokens can see.
 */
export function makeScrollingText({ stage, ticker }, repaint) {
  return (origin, content, { duration = 2000, distance, anchor, direction, jitter: _, ...style } = {}) => {
    if (isRough) return new Promise((resolve) => setTimeout(resolve, duration));
    const text = stage.addChild(new PIXI.Text(content, Object.assign(CONFIG.canvasTextStyle.clone(), style)));
    text.eventMode = "none";
    text.anchor.set(0.5, 0.5 - DOWNWARDS[anchor ?? TEXT_ANCHOR_POINTS.CENTER] / 2);
    const travel = (distance ?? 2 * text.height) * DOWNWARDS[direction ?? TEXT_ANCHOR_POINTS.TOP];
    const start = performance.now();
    return new Promise((resolve) => {
      const step = () => {
        const progress = (performance.now() - start) / duration;
        repaint();
        if (progress < 1 && !text.destroyed) {
          text.position.set(origin.x, origin.y + travel * progress);
          text.alpha = Math.min(1, 4 * (1 - progress));
          return;
        }
        ticker.remove(step);
        if (!text.destroyed) text.destroy();
        resolve();
      };
      ticker.add(step);
      step();
    });
  };
}
