/** Wounds from the hits in the game system's own damage dialog. */
/** @import { DialogHit } from "../systems/types.js" */

import { dialogWounds } from "../systems/sheet-rolls.mjs";
import { Problem, unlessRefused } from "../ui/problems.mjs";
import { applyWound, previewWound, woundId } from "./apply.mjs";
import { strikeOf } from "./blow.mjs";
import { previewText } from "./words.mjs";

/** @param {DialogHit} hit @returns {import("./blow.mjs").Strike} */
function strikeIn({ hit: _, points, ...own }) {
  // The dialog has already taken range, blast and the armor divisor into its figures.
  const settled = { explosive: false, divisor: 1, halfDamage: false, logarithmic: null };
  return { ...strikeOf({ ...settled, ...own }, points), ...own };
}

export function joinHostDialog() {
  dialogWounds.preview = (token, hits) =>
    hits.flatMap((hit) => {
      const wound = unlessRefused(() => previewWound(token, strikeIn(hit)));
      return wound ? previewText(token, wound) : [];
    });
  dialogWounds.apply = async (token, damage, hits) => {
    const open = hits.filter(({ hit }) => !woundId(token, damage, hit).isDone);
    if (open.length === 0) throw new Problem("alreadyApplied");
    for (const hit of open) await applyWound(token, damage, hit.hit, strikeIn(hit));
  };
}
