/** Asks the user to click a point on the map. */

import { t } from "../core/language.mjs";
import { notify, Problem } from "../core/problems.mjs";
import { cellCentre } from "../foundry/scene.mjs";

/**
 * @param {Scene} scene
 * @returns {Promise<Point | null>}  The next point clicked, or null for Escape.
 */
export function pickSpot(scene) {
  if (!canvas.ready || canvas.scene !== scene) throw new Problem("noCanvas");
  notify("info", t("notice.pickSpot"));
  return new Promise((resolve) => {
    const { stage } = canvas;
    /** @param {Point | null} point */
    const finish = (point) => {
      stage.off("pointerdown", onClick);
      window.removeEventListener("keydown", onKey, { capture: true });
      Hooks.off("canvasTearDown", onTearDown);
      resolve(point);
    };
    /** @param {PIXI.PointerEvent} event */
    const onClick = (event) => {
      // A touch counts as the main button. The right one pans the map.
      if (event.button === 0) finish(cellCentre(scene, event.getLocalPosition(canvas.tokens)));
    };
    /** @param {KeyboardEvent} event */
    const onKey = (event) => {
      if (event.key !== "Escape") return;
      // Foundry would also close every window.
      event.stopPropagation();
      finish(null);
    };
    const onTearDown = Hooks.on("canvasTearDown", () => finish(null));
    stage.on("pointerdown", onClick);
    window.addEventListener("keydown", onKey, { capture: true });
  });
}
