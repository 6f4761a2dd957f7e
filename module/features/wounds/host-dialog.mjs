/** Wounds and lost HP from the hits in the game system's own damage dialog. */

/** @import { DialogHit, Guest, HitSituation } from "../../systems/types.js" */
/** @import { HitPreview, HitView } from "../../wasm/rules.mjs" */

import { takeStepFor } from "../../combat/steps/step.mjs";
import { askReferee } from "../../combat/table/referee.mjs";
import { Problem } from "../../core/problems.mjs";
import { refOf } from "../../ui/cards/tokens.mjs";

/**
 * @param {TokenDocument} token
 * @param {string | undefined} damage  The id of the damage card.
 * @param {DialogHit[]} [hits]
 * @returns {HitView}
 */
const viewOf = (token, damage, hits = []) =>
  askReferee("showHit", { victim: refOf(token), damage, strikes: hits.map(({ strike }) => strike) });

/**
 * @param {HitView} view
 * @param {DialogHit[]} hits
 * @returns {DialogHit[]}
 */
const unapplied = ({ applied }, hits) => hits.filter(({ figure }) => figure === null || !applied.includes(figure));

/**
 * @param {HitPreview} hit
 * @returns {HitSituation}
 */
export const situationOf = ({ location, strike }) => ({
  location,
  halfDamage: strike.halfDamage ?? false,
  blastYards: strike.blastYards ?? 0,
  drFactor: strike.drFactor ?? 1,
});

/** @type {Guest["wounds"]} */
export const woundsForHost = {
  situation(token, damage) {
    const [first] = viewOf(token, damage).hits;
    // A hit that was aimed at nothing goes where the game system's own setting sends it.
    return first ? { ...situationOf(first), ...(!first.strike.location && { location: null }) } : null;
  },
  preview(token, hits) {
    return viewOf(token, undefined, hits).hits.map(({ text, fault }) => {
      if (text === null) throw Problem.saying(String(fault));
      return text;
    });
  },
  async apply(token, damage, hits, isQuiet) {
    const open = unapplied(viewOf(token, damage), hits);
    if (open.length === 0) throw new Problem("alreadyApplied");
    for (const { figure, strike } of open) await takeStepFor(token, { injure: { damage, figure, strike, isQuiet } });
  },
  assertOpen(token, damage, hits) {
    const view = viewOf(token, damage);
    if (!view.lands) throw new Problem("noLongerLands", { name: token.name });
    if (unapplied(view, hits).length === 0) throw new Problem("alreadyApplied");
  },
  isStep(token, damage) {
    const { isStep, lands } = viewOf(token, damage);
    // Damage that is applied in spite of a defense is the GM's ruling, and must not lapse.
    return isStep && lands;
  },
  async takeLosses(token, damage, hits, losses, isQuiet) {
    const open = unapplied(viewOf(token, damage), hits);
    for (const [place, hit] of hits.entries()) {
      const figure = open.includes(hit) ? hit.figure : null;
      await takeStepFor(token, { injure: { damage, figure, strike: hit.strike, byHost: losses[place], isQuiet } });
    }
  },
};
