/** Wounds and lost HP from the hits in the game system's own damage dialog. */

/** @import { DialogHit, Guest } from "../../systems/types.js" */
/** @import { Poster } from "../../ui/cards/post.mjs" */
/** @import { Strike } from "./blow.mjs" */

import { actorOf } from "../../combat/actor/sheet.mjs";
import { DAMAGE } from "../../combat/cards/kinds.mjs";
import { cardOfKind } from "../../combat/cards/thread.mjs";
import { record } from "../../combat/ledger/write.mjs";
import { Problem } from "../../core/problems.mjs";
import { partyId } from "../../ui/cards/party.mjs";
import { postCard } from "../../ui/cards/post.mjs";
import { applyWound, assertLands, lands, previewWound, woundId } from "./apply.mjs";
import { situationOf, strikeOf } from "./blow.mjs";
import { LOSS } from "./kinds.mjs";
import { loseHp, previewLoss } from "./loss.mjs";
import { ownVictims } from "./victims.mjs";
import { previewText } from "./words.mjs";

/**
 * @param {DialogHit} hit
 * @returns {Strike}
 */
function strikeIn({ hit: _, points, ...own }) {
  // The dialog has already taken range, blast and the armor divisor into its figures.
  const settled = { explosive: false, divisor: 1, halfDamage: false, logarithmic: null };
  const { flags: _flags, ...figures } = own;
  return { ...strikeOf({ ...settled, ...own }, points), ...figures };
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

  assertOpen(token, damage, hits) {
    assertLands(token, damage);
    if (hits.every((hit) => woundId(token, damage, hit).isDone)) throw new Problem("alreadyApplied");
  },

  async takeLoss(token, damage, { pool, points, location, hits, isOurs }) {
    const card = cardOfKind(damage, DAMAGE);
    // Damage that is applied in spite of a defense is the GM's ruling, and must not lapse.
    if (!card || !lands(token, damage)) return false;
    const actor = actorOf(token);
    const open = hits.map(({ hit }) => woundId(token, damage, hit)).filter(({ isDone }) => !isDone);
    const again = woundId(token, damage, `x${foundry.utils.randomID()}`);
    const [{ id }, ...others] = open.length > 0 ? open : [again];
    if (isOurs && pool === "hp" && points >= 0) {
      await loseHp(token, previewLoss(token, strikeIn(hits[0]), points), { id, parent: damage });
      return true;
    }
    await record(actor, id, { [pool]: points, parent: damage });
    // The dialog gives one sum, so its other hits stand or fall with the first.
    for (const other of others) await record(actor, other.id, { parent: id });
    // A damage card offers Undo only for its own targets.
    const isTarget = card.data.targets.some((target) => partyId(target) === token.uuid);
    if (!isTarget) await whisperToOwners(LOSS.create(token, { [pool]: points, location }, { id, parent: damage }));
    return true;
  },
};
