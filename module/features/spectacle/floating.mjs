/** The word that floats over a token when something becomes of it. */

/** @import { CardListener } from "../../combat/table/events.mjs" */
/** @import { Upshot } from "../../wasm/rules.mjs" */

import { displaySettings } from "../../core/settings.mjs";
import { wait } from "../../core/waiting.mjs";
import { isSeen } from "../../foundry/scene.mjs";
import { animate, FLIGHT_MS, prefersStillness } from "../../ui/animate.mjs";
import { tokenOfRef } from "../../ui/cards/tokens.mjs";
import { HARM_COLOR, SAFE_COLOR } from "../../ui/colors.mjs";

const FLOAT_MS = 1600;

/** Where the word starts above the token, and how far it rises, in pixels of the screen. */
const GAP = 16;
const RISE = 22;

/**
 * @param {Token} token
 * @param {Upshot} result
 */
function float(token, { word, isHarm }) {
  const isStill = prefersStillness();
  return animate(FLOAT_MS, (layer, progress) => {
    if (token.document.object !== token || !isSeen(token)) return;
    const rise = GAP + (isStill ? 0 : RISE * progress);
    const { x, y } = token.center;
    const at = { x, y: y - token.h / 2 - rise * layer.pixel };
    const alpha = isStill ? 1 : Math.min(1, 4 * (1 - progress));
    layer.word(word, at, { color: isHarm ? HARM_COLOR : SAFE_COLOR, alpha });
  });
}

/** @type {CardListener} */
export async function floatResult({ result, isAfterFlight }) {
  if (!result || !displaySettings().animate || !canvas.ready) return;
  // A miss is told once the missile has gone by.
  if (isAfterFlight && !prefersStillness()) await wait(FLIGHT_MS);
  for (const ref of result.over) {
    const token = tokenOfRef(ref)?.object;
    if (token && isSeen(token)) float(token, result);
  }
}
