/** Wounds from the hits in the game system's own damage dialog. */

/** @import { DialogHit, Guest } from "../../systems/types.js" */
/** @import { Poster } from "../../ui/cards/post.mjs" */
/** @import { Strike } from "./blow.mjs" */

import { DAMAGE } from "../../combat/cards/kinds.mjs";
import { cardOfKind } from "../../combat/cards/thread.mjs";
import { Problem } from "../../core/problems.mjs";
import { postCard } from "../../ui/cards/post.mjs";
import { applyWound, previewWound, woundId } from "./apply.mjs";
import { situationOf, strikeOf } from "./blow.mjs";
import { ownVictims } from "./victims.mjs";
import { previewText } from "./words.mjs";

/**
 * @param {DialogHit} hit
 * @returns {Strike}
 */
function strikeIn({ hit: _, points, ...own }) {
  // The dialog has already taken range, blast and the armor divisor into its figures.
  const settled = { explosive: false, divisor: 1, halfDamage: false, logarithmic: null };
  return { ...strikeOf({ ...settled, ...own }, points), ...own };
}

/** @type {Poster} */
const whisperToOwners = (card, rolls) => postCard(card, rolls, { audience: "owners" });

/** @type {Guest["wounds"]} */
export const woundsForHost = {
  situation(token, id) {
    const damage = cardOfKind(id, DAMAGE);
    const [first] = (damage && ownVictims(damage).find((victim) => victim.token === token)?.hits) ?? [];
    if (!first) return null;
    const situation = situationOf(token, first.strike);
    // A hit that was aimed at nothing goes where the game system's own setting sends it.
    return first.strike.location ? situation : { ...situation, location: null };
  },

  preview(token, hits) {
    return hits.map((hit) => previewText(token, previewWound(token, strikeIn(hit))));
  },

  async apply(token, damage, hits, isQuiet) {
    const open = hits.filter(({ hit }) => !woundId(token, damage, hit).isDone);
    if (open.length === 0) throw new Problem("alreadyApplied");
    const post = isQuiet ? whisperToOwners : postCard;
    for (const hit of open) await applyWound(token, damage, hit.hit, strikeIn(hit), post);
  },
};
