/** Draws each hold on the canvas, with its name and a line to its holder. */

/** @import { Layer } from "../../ui/layer.mjs" */
/** @import { TakenHold } from "../../wasm/rules.mjs" */

import { askReferee } from "../../combat/table/referee.mjs";
import { t } from "../../core/language.mjs";
import { displaySettings } from "../../core/settings.mjs";
import { visionOrigin } from "../../foundry/compat.mjs";
import { centreOf, isSeen, tokenAt } from "../../foundry/scene.mjs";
import { isArete } from "../../systems/hosts.mjs";
import { keepDrawn } from "../../ui/drawing.mjs";

/**
 * @param {Layer} layer
 * @param {TakenHold} hold
 */
function drawHold(layer, { holder, target, method }) {
  const own = tokenAt(holder)?.object;
  const victim = tokenAt(target)?.object;
  if (!victim || !isSeen(victim)) return;
  const at = centreOf(victim.document);
  const color = displaySettings().colors.max;
  const from = own && isSeen(own) ? centreOf(own.document) : at;
  const radius = victim.h * 0.6;
  /** @param {PIXI.Graphics} lines */
  const trace = (lines) => lines.drawCircle(at.x, at.y, radius).moveTo(from.x, from.y).lineTo(at.x, at.y);
  layer.stroke(trace, { color, width: 3 });
  const { elevation } = visionOrigin(victim.document);
  layer.label(
    t(`method.${method.replaceAll(" ", "-")}`),
    { x: at.x, y: at.y - radius, elevation },
    color,
    [-0.7, -1.7, -2.7],
  );
}

const marks = keepDrawn({
  name: "holds",
  isOverTokens: true,
  find: () => (isArete() && canvas.scene ? askReferee("showHolds", canvas.scene.id) : []),
  paint(layer, holds) {
    for (const hold of holds) drawHold(layer, hold);
  },
});

export const showHolds = () => marks.follow(["updateActor"]);
