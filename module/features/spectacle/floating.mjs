/** The word that floats over a token when something becomes of it. */

/** @import { CardListener } from "../../combat/table/events.mjs" */
/** @import { Upshot } from "../../wasm/rules.mjs" */

import { displaySettings } from "../../core/settings.mjs";
import { wait } from "../../core/waiting.mjs";
import { isSeen } from "../../foundry/scene.mjs";
import { FLIGHT_MS, prefersStillness } from "../../ui/animate.mjs";
import { tokenOfRef } from "../../ui/cards/tokens.mjs";
import { HARM_COLOR, SAFE_COLOR } from "../../ui/colors.mjs";

const FLOAT_MS = 1600;

/** The word's size, where it starts above the token, and how far it rises, in pixels of the screen. */
const FONT_SIZE = 21;
const OUTLINE = 4;
const GAP = 16;
const RISE = 22;

/**
 * @param {Token} token
 * @param {Upshot} result
 */
function float(token, { word, isHarm }) {
  const pixel = 1 / canvas.stage.scale.x;
  const { x, y } = token.center;
  canvas.interface.createScrollingText({ x, y: y - token.h / 2 - GAP * pixel }, word, {
    anchor: CONST.TEXT_ANCHOR_POINTS.CENTER,
    direction: CONST.TEXT_ANCHOR_POINTS.TOP,
    duration: FLOAT_MS,
    distance: prefersStillness() ? 0 : RISE * pixel,
    fontSize: FONT_SIZE * pixel,
    fill: isHarm ? HARM_COLOR : SAFE_COLOR,
    stroke: 0x000000,
    strokeThickness: OUTLINE * pixel,
  });
}

/** @type {CardListener} */
export async function floatResult({ result, isAfterFlight }) {
  if (!result || !displaySettings().animate) return;
  // A miss is told once the missile has gone by.
  if (isAfterFlight && !prefersStillness()) await wait(FLIGHT_MS);
  for (const ref of canvas.ready ? result.over : []) {
    const token = tokenOfRef(ref)?.object;
    if (token && isSeen(token)) float(token, result);
  }
}
