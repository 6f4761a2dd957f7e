/** ARETE's combat. */

/** @import { RuleSet } from "../../combat/types.js" */

import { declineDefense } from "../../combat/exchange/defense.mjs";
import { openAttackOn } from "../../combat/exchange/state.mjs";
import { ownToken } from "../../ui/cards/party.mjs";
import { defensesAgainst, respond } from "./defense.mjs";
import { offerDefenses, openDefensePanel } from "./defense-choices.mjs";
import { harmOf, withAreteHarm } from "./harm.mjs";
import { planAreteSheetRoll } from "./sheet-roll.mjs";
import { isArete } from "./switch.mjs";

/** @type {RuleSet["defendBest"]} */
async function defendBest(attack, standing, roller, post) {
  const token = ownToken(standing.target);
  const { rows, best } = defensesAgainst(token, attack);
  if (best === null) {
    await declineDefense(token, attack, null, post);
    return { avoided: false };
  }
  const card = await respond(token, attack, rows[best], { roller });
  return { avoided: card?.data.avoided ?? false };
}

/** @type {RuleSet} */
export const areteCombat = {
  isOn: isArete,
  hasAttackWindow: true,
  defendsCriticals: true,
  criticalEffect: "double",
  planSheetRoll: planAreteSheetRoll,
  offerDefenses: (attack, { target }) => offerDefenses(attack, target),
  openDefenses: (token, attack) => openDefensePanel(token, () => attack ?? openAttackOn(token)),
  defendBest,
  expectedDefense: () => null,
  adjustDamage: withAreteHarm,
  harmOf: (attack) => attack.data.arete && harmOf(attack),
};
