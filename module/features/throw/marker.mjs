/** Shows a blast on the map: while a spot is aimed at, and for a moment after it has landed. */

/** @import { LandingData } from "../../combat/cards/kinds.mjs" */

import { displaySettings } from "../../core/settings.mjs";
import { isLevelInView } from "../../foundry/compat.mjs";
import { centreOf, isSeen, sightFrom } from "../../foundry/scene.mjs";
import { tokenOfParty } from "../../ui/cards/party.mjs";
import { HARM_COLOR } from "../../ui/colors.mjs";
import { Layer } from "../../ui/layer.mjs";

/** @typedef {Pick<LandingData, "at" | "radius" | "radiusPixels" | "outline" | "caught">} Burst */

const SHOWN_MS = 10_000;

let timer = 0;

/**
 * @param {Layer} layer
 * @param {Burst} burst
 */
function drawBurst(layer, { at, radius, radiusPixels, outline, caught }) {
  const style = { color: HARM_COLOR, width: displaySettings().lineWidth };
  /** @param {PIXI.Graphics} lines */
  const trace = (lines) => (outline ? lines.drawPolygon(outline) : lines.drawCircle(at.x, at.y, radiusPixels));
  if (radius !== null) {
    trace(layer.lines.lineStyle({ width: 0 }).beginFill(HARM_COLOR, 0.22)).endFill();
    layer.stroke(trace, style);
  }
  layer.stroke((lines) => lines.drawCircle(at.x, at.y, 4 * layer.pixel), style);
  for (const token of caught.flatMap(({ party }) => tokenOfParty(party) ?? [])) {
    if (!token.object || !isSeen(token.object)) continue;
    const { x, y } = centreOf(token);
    layer.stroke((lines) => lines.drawCircle(x, y, 0.6 * token.width * token.parent.grid.size), style);
  }
}

/**
 * @param {TokenDocument} token  The thrower.
 * @param {Burst} burst
 * @param {string} text
 */
export function previewBurst(token, burst, text) {
  if (!canvas.ready || canvas.scene !== token.parent) return;
  const layer = Layer.named("aim");
  // Its outline would map the walls of a room that the thrower cannot see into.
  layer.begin(game.user.isGM ? null : sightFrom(token));
  drawBurst(layer, burst);
  layer.label(text, burst.at, HARM_COLOR, [1.5, 2.5, -1.5, -2.5, 3.5, -3.5]);
}

export const clearBurst = () => Layer.clear("aim");

/**
 * @param {LandingData} landing
 * @returns {boolean}  False if its scene or its level is not in view.
 */
export function showLanding(landing) {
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
