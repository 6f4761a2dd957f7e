/** Wounds from the hits in the game system's own damage dialog. */
/** @import { DialogHit } from "../../systems/types.js" */

import { cardWithId } from "../../combat/cards/thread.mjs";
import { Problem } from "../../core/problems.mjs";
import { dialogWounds } from "../../systems/sheet-rolls.mjs";
import { postCard } from "../../ui/cards/card.mjs";
import { applyWound, previewWound, woundId } from "./apply.mjs";
import { situationOf, strikeOf } from "./blow.mjs";
import { ownVictims } from "./victims.mjs";
import { previewText } from "./words.mjs";

/** @param {DialogHit} hit @returns {import("./blow.mjs").Strike} */
function strikeIn({ hit: _, points, ...own }) {
  // The dialog has already taken range, blast and the armor divisor into its figures.
  const settled = { explosive: false, divisor: 1, halfDamage: false, logarithmic: null };
  return { ...strikeOf({ ...settled, ...own }, points), ...own };
}

/** @type {import("../../ui/cards/card.mjs").Poster} */
const whisperToOwners = (card, rolls) => postCard(card, rolls, { audience: "owners" });

export function joinHostDialog() {
  dialogWounds.situation = (token, id) => {
    const damage = cardWithId(id)?.card;
    const [first] = (damage && ownVictims(damage).find((victim) => victim.token === token)?.hits) ?? [];
    if (!first) return null;
    const situation = situationOf(token, first.strike);
    // A hit that was aimed at nothing goes where the game system's own setting sends it.
    return first.strike.location ? situation : { ...situation, location: null };
  };
  dialogWounds.preview = (token, hits) => hits.map((hit) => previewText(token, previewWound(token, strikeIn(hit))));
  dialogWounds.apply = async (token, damage, hits, isQuiet) => {
    const open = hits.filter(({ hit }) => !woundId(token, damage, hit).isDone);
    if (open.length === 0) throw new Problem("alreadyApplied");
    for (const hit of open)
      await applyWound(token, damage, hit.hit, strikeIn(hit), isQuiet ? whisperToOwners : postCard);
  };
}
