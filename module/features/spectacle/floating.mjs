/** The word that floats over a token when something becomes of it. */

/** @import { Posted } from "../../ui/cards/card.mjs" */
/** @import { Result } from "../../ui/cards/section.mjs" */

import { ATTACK, DEFENSE } from "../../combat/cards/kinds.mjs";
import { leadOf } from "../../combat/cards/sections.mjs";
import { ancestorsOf } from "../../combat/cards/thread.mjs";
import { unlessRefused } from "../../core/problems.mjs";
import { displaySettings } from "../../core/settings.mjs";
import { wait } from "../../core/waiting.mjs";
import { isSeen } from "../../foundry/scene.mjs";
import { animate, FLIGHT_MS, prefersStillness } from "../../ui/animate.mjs";
import { isInSight, tokenOfParty } from "../../ui/cards/party.mjs";
import { HARM_COLOR, SAFE_COLOR } from "../../ui/colors.mjs";
import { LOSS, WOUND } from "../wounds/_module.mjs";

const FLOAT_MS = 1600;

/** Where the word starts above the token, and how far it rises, in pixels of the screen. */
const GAP = 16;
const RISE = 22;

/**
 * @param {Token} token
 * @param {Result} result
 */
function float(token, { word, tone }) {
  const isStill = prefersStillness();
  return animate(FLOAT_MS, (layer, progress) => {
    if (token.document.object !== token || !isSeen(token)) return;
    const rise = GAP + (isStill ? 0 : RISE * progress);
    const at = { x: token.center.x, y: token.center.y - token.h / 2 - rise * layer.pixel };
    const alpha = isStill ? 1 : Math.min(1, 4 * (1 - progress));
    layer.word(word, at, { color: tone === "harm" ? HARM_COLOR : SAFE_COLOR, alpha });
  });
}

/** @param {Posted} posted */
export async function floatResult(posted) {
  const { card } = posted;
  const hasResult = [ATTACK, DEFENSE, WOUND, LOSS].some((kind) => kind.name === card.kind);
  if (!hasResult || !displaySettings().animate || !canvas.ready) return;
  const result = unlessRefused(() => leadOf(posted))?.result;
  const attack = [posted, ...ancestorsOf(card)].find((own) => ATTACK.is(own.card));
  if (!result || (attack && !isInSight(attack.card.by))) return;
  // A miss is told once the missile has gone by.
  if (ATTACK.is(card) && card.data.flight && !prefersStillness()) {
    await wait(FLIGHT_MS);
  }
  for (const party of result.over ?? [card.by]) {
    const token = tokenOfParty(party)?.object;
    if (token && isSeen(token)) float(token, result);
  }
}
