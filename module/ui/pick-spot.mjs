/** Asks the user for a point on the map, by mouse, touch or keyboard. */

import { t } from "../core/language.mjs";
import { notify, Problem } from "../core/problems.mjs";
import { openPages } from "../foundry/pages.mjs";
import { cellCentre } from "../foundry/scene.mjs";
import { Layer } from "./layer.mjs";

/** @type {Record<string, Point | undefined>} */
const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** With Shift, an arrow key moves this many cells. */
const LONG_STEP = 5;

/** @param {Point} point */
function drawCursor({ x, y }) {
  const layer = Layer.named("cursor", { isOverTokens: true });
  layer.begin(null);
  layer.stroke((lines) => lines.drawCircle(x, y, 7 * layer.pixel), { color: "#ffffff", width: 2 });
}

/**
 * @param {PointerEvent} event
 * @returns {Point | null}  Null if it is over a window, and not the map.
 */
const pointOnMap = ({ target, clientX: x, clientY: y }) =>
  target === canvas.app.view ? canvas.canvasCoordinatesFromClient({ x, y }) : null;

/** @param {Event} event */
function keepFromFoundry(event) {
  event.stopPropagation();
  event.preventDefault();
}

/**
 * @param {Scene} scene
 * @param {object} [options]
 * @param {Point} [options.start]  Where the arrow keys start from; by default the middle of the scene.
 * @param {(point: Point) => void} [options.pointed]  Called for each new point on the way.
 * @param {AbortSignal} [options.signal]
 * @returns {Promise<Point | null>}  The point, or null for Escape.
 */
export function pickSpot(scene, { start, pointed, signal } = {}) {
  if (!canvas.ready || canvas.scene !== scene) throw new Problem("noCanvas");
  notify("info", t("notice.pickSpot"));
  const { sceneRect } = scene.dimensions;
  let cursor = start ?? { x: sceneRect.x + sceneRect.width / 2, y: sceneRect.y + sceneRect.height / 2 };
  /** @param {Point} point */
  const moveTo = (point) => {
    const next = cellCentre(scene, point);
    if (next.x === cursor.x && next.y === cursor.y) return;
    cursor = next;
    drawCursor(cursor);
    pointed?.(cursor);
  };
  return new Promise((resolve) => {
    const listening = new AbortController();
    /** @param {Point | null} point */
    const finish = (point) => {
      listening.abort();
      Hooks.off("canvasTearDown", onTearDown);
      Layer.clear("cursor");
      resolve(point);
    };
    const cancel = () => finish(null);
    /** @param {PointerEvent} event */
    const onMove = (event) => {
      const point = pointOnMap(event);
      if (point) moveTo(point);
    };
    /** @param {PointerEvent} event */
    const onPress = (event) => {
      // A touch counts as the main button. The right one pans the map.
      const point = event.button === 0 && pointOnMap(event);
      if (!point) return;
      // A token or a door under the pointer would take the click.
      keepFromFoundry(event);
      finish(cellCentre(scene, point));
    };
    /** @param {KeyboardEvent} event */
    const onKey = (event) => {
      const arrow = ARROWS[event.key];
      const isTyping = /** @type {Element} */ (event.target).matches?.("input, textarea, [contenteditable]");
      if (event.key !== "Escape" && (isTyping || (!arrow && event.key !== "Enter"))) return;
      // Foundry would also move the token, or close every window.
      keepFromFoundry(event);
      const pixels = scene.grid.size * (event.shiftKey ? LONG_STEP : 1);
      if (arrow) moveTo({ x: cursor.x + arrow.x * pixels, y: cursor.y + arrow.y * pixels });
      else finish(event.key === "Enter" ? cellCentre(scene, cursor) : null);
    };
    const onTearDown = Hooks.on("canvasTearDown", cancel);
    const first = { capture: true, signal: listening.signal };
    window.addEventListener("pointerdown", onPress, first);
    window.addEventListener("pointermove", onMove, first);
    for (const page of openPages()) page.defaultView?.addEventListener("keydown", onKey, first);
    signal?.addEventListener("abort", cancel, { signal: listening.signal });
  });
}
