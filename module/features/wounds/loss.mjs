/** A hit as lost HP or FP, and which hits are that and not wounds. */

/** @import { DamageData } from "../../combat/cards/kinds.mjs" */
/** @import { Card } from "../../ui/cards/card.mjs" */
/** @import { Poster } from "../../ui/cards/post.mjs" */
/** @import { Strike } from "./blow.mjs" */

import { actorOf } from "../../combat/actor/sheet.mjs";
import { record } from "../../combat/ledger/write.mjs";
import { worldSettings } from "../../core/settings.mjs";
import { postCard } from "../../ui/cards/post.mjs";
import { applyWound, assertLands, previewWound, woundId } from "./apply.mjs";
import { LOSS } from "./kinds.mjs";

/**
 * @param {DamageData} damage
 * @param {Pick<Strike, "type">} [strike]  One of its figures.
 * @returns {boolean}  Fatigue damage costs FP under any rule.
 */
export function isWound(damage, { type } = damage) {
  return (worldSettings().wounds.enabled || Boolean(damage.logarithmic)) && type !== "fat";
}

/**
 * Applies one figure of a damage card, as a wound or else as lost HP or FP.
 * @param {TokenDocument} token
 * @param {Card<DamageData>} damage
 * @param {{hit: string, strike: Strike}} figure
 * @param {Poster} [post]
 * @returns {Promise<string>}  The id of its entry.
 */
export async function applyFigure(token, damage, { hit, strike }, post = postCard) {
  if (isWound(damage.data, strike)) return (await applyWound(token, damage.id, hit, strike, post)).id;
  assertLands(token, damage.id);
  const { id } = woundId(token, damage.id, hit);
  const { hpLoss, fpLoss, location } = previewWound(token, strike);
  const loss = { ...(fpLoss > 0 && { fp: fpLoss }), [strike.type === "fat" ? "fp" : "hp"]: hpLoss ?? 0 };
  if (await record(actorOf(token), id, { ...loss, parent: damage.id })) {
    await post(LOSS.create(token, { ...loss, location }, { id, parent: damage.id }));
  }
  return id;
}
