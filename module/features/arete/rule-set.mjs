/** ARETE's combat. */

/** @import { RuleSet } from "../../combat/types.js" */

import { declineDefense } from "../../combat/exchange/defense.mjs";
import { openAttackOn } from "../../combat/exchange/state.mjs";
import { ownToken } from "../../ui/cards/party.mjs";
import { bestOf, respond, responsesTo } from "./defense.mjs";
import { offerResponses, openResponsePanel } from "./defense-choices.mjs";
import { harmOf, withAreteHarm } from "./harm.mjs";
import { planAreteSheetRoll } from "./sheet-roll.mjs";
import { isArete } from "./switch.mjs";

/** @type {RuleSet["defendBest"]} */
async function defendBest(attack, standing, roller, post) {
  const token = ownToken(standing.target);
  const allowed = responsesTo(token, attack).filter(
    ({ used, objections }) => used.action !== "rollWithBlow" && objections.length === 0,
  );
  const row = bestOf(allowed);
  if (!row) {
    await declineDefense(token, attack, null, post);
    return { avoided: false };
  }
  const card = await respond(token, attack, row, { roller });
  return { avoided: card?.data.avoided ?? false };
}

/** @type {RuleSet} */
export const areteCombat = {
  isOn: isArete,
  hasAttackWindow: true,
  defendsCriticals: true,
  criticalEffect: "double",
  planSheetRoll: planAreteSheetRoll,
  offerDefenses: (attack, { target }) => offerResponses(attack, target),
  openDefenses: (token, attack) => openResponsePanel(token, () => attack ?? openAttackOn(token)),
  defendBest,
  expectedDodge: () => null,
  adjustDamage: withAreteHarm,
  harmOf: (attack) => attack.data.arete && harmOf(attack),
};
