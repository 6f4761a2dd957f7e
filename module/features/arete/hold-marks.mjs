/** Draws each hold on the canvas, with its name and a line to its holder. */

import { engineReady } from "../../core/engine.mjs";
import { ID } from "../../core/id.mjs";
import { displaySettings } from "../../core/settings.mjs";
import { visionOrigin } from "../../foundry/compat.mjs";
import { centreOf, isSeen, tokenAt } from "../../foundry/scene.mjs";
import { Layer } from "../../ui/layer.mjs";
import { holdsBy } from "./holds.mjs";
import { isArete } from "./switch.mjs";
import { methodName } from "./words.mjs";

let isDue = false;
let isShown = false;

function draw() {
  isDue = false;
  if (!canvas.ready || !canvas.scene) return;
  const holds = isArete() ? canvas.scene.tokens.contents.flatMap(holdsBy) : [];
  if (isShown) Layer.clear("holds");
  isShown = holds.length > 0;
  for (const { holder, target, method } of holds) {
    const own = tokenAt(holder)?.object;
    const victim = tokenAt(target)?.object;
    if (!victim || !isSeen(victim)) continue;
    const layer = Layer.named("holds");
    const at = centreOf(victim.document);
    const color = displaySettings().colors.max;
    const from = own && isSeen(own) ? centreOf(own.document) : at;
    const radius = victim.h * 0.6;
    layer.stroke((lines) => lines.drawCircle(at.x, at.y, radius).moveTo(from.x, from.y).lineTo(at.x, at.y), {
      color,
      width: 3,
    });
    const { elevation } = visionOrigin(victim.document);
    layer.label(methodName(method), { x: at.x, y: at.y - radius, elevation }, color, [-0.7, -1.7, -2.7]);
  }
}

function schedule() {
  if (isDue || !(isShown || isArete())) return;
  isDue = true;
  requestAnimationFrame(draw);
}

export async function showHolds() {
  if (!(await engineReady)) return;
  for (const hook of ["updateActor", "updateToken", "deleteToken", "canvasReady", `${ID}.settingsChanged`]) {
    Hooks.on(hook, schedule);
  }
  for (const hook of ["canvasPan", "sightRefresh"]) Hooks.on(hook, () => isShown && schedule());
  schedule();
}
