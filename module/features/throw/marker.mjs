/** Shows a blast on the map: while a spot is aimed at, and for a moment after it has landed. */

/** @import { Burst, LandingStep } from "../../wasm/rules.mjs" */

import { onCardEvents } from "../../combat/table/events.mjs";
import { askReferee } from "../../combat/table/referee.mjs";
import { Problem } from "../../core/problems.mjs";
import { displaySettings } from "../../core/settings.mjs";
import { isLevelInView } from "../../foundry/compat.mjs";
import { centreOf, isSeen, sightFrom } from "../../foundry/scene.mjs";
import { tokenOfRef } from "../../ui/cards/tokens.mjs";
import { HARM_COLOR } from "../../ui/colors.mjs";
import { Layer } from "../../ui/layer.mjs";

const SHOWN_MS = 10_000;

let timer = 0;

/**
 * @param {Layer} layer
 * @param {LandingStep} landing
 * @param {number} [fill]  From 0 to 1.
 */
export function drawReach(layer, { at, radiusPixels, outline }, fill = 0.1) {
  /** @param {PIXI.Graphics} lines */
  const trace = (lines) => (outline ? lines.drawPolygon(outline) : lines.drawCircle(at.x, at.y, radiusPixels));
  trace(layer.lines.lineStyle({ width: 0 }).beginFill(HARM_COLOR, fill)).endFill();
  layer.stroke(trace, { color: HARM_COLOR, width: displaySettings().lineWidth });
}

/**
 * @param {Layer} layer
 * @param {LandingStep} landing
 */
function drawBurst(layer, landing) {
  const { at, radius, caught } = landing;
  const style = { color: HARM_COLOR, width: displaySettings().lineWidth };
  if (radius !== null) drawReach(layer, landing, 0.22);
  layer.stroke((lines) => lines.drawCircle(at.x, at.y, 4 * layer.pixel), style);
  for (const token of caught.flatMap((own) => tokenOfRef(own.token) ?? [])) {
    if (!token.object || !isSeen(token.object)) continue;
    const { x, y } = centreOf(token);
    layer.stroke((lines) => lines.drawCircle(x, y, 0.6 * token.width * token.parent.grid.size), style);
  }
}

/**
 * @param {TokenDocument} token  The thrower.
 * @param {Burst} burst
 */
export function previewBurst(token, { landing, label }) {
  if (!canvas.ready || canvas.scene !== token.parent) return;
  const layer = Layer.named("aim");
  // Its outline would map the walls of a room that the thrower cannot see into.
  layer.begin(game.user.isGM ? null : sightFrom(token));
  drawBurst(layer, landing);
  layer.label(label, landing.at, HARM_COLOR, [1.5, 2.5, -1.5, -2.5, 3.5, -3.5]);
}

export const clearBurst = () => Layer.clear("aim");

/**
 * @param {LandingStep} landing
 * @returns {boolean}  False if its scene or its level is not in view.
 */
function showLanding(landing) {
  const { scene, floor, spot, at } = landing;
  if (!canvas.ready || canvas.scene?.id !== scene || !isLevelInView(floor?.level)) return false;
  const layer = Layer.named("landing");
  const { colors, lineWidth: width } = displaySettings();
  layer.begin(null);
  layer.stroke((lines) => lines.moveTo(spot.x, spot.y).lineTo(at.x, at.y), { color: colors.penalty, width });
  drawBurst(layer, landing);
  clearTimeout(timer);
  timer = setTimeout(() => Layer.clear("landing"), SHOWN_MS);
  return true;
}

/** @param {{card: string}} request */
export function showLandingAgain({ card }) {
  const { landing } = askReferee("showEvent", card);
  if (!landing || !showLanding(landing)) throw new Problem("noCanvas");
}

/** Shows each new landing on the map. */
export function markLandings() {
  onCardEvents(({ landing }) => landing && showLanding(landing));
}
