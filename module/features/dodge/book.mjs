/** The book's combat. */

/** @import { RuleSet } from "../../combat/types.js" */

import { indexIn, tableOf } from "../../combat/actor/body.mjs";
import { RANDOM } from "../../combat/exchange/aim.mjs";
import { declineDefense } from "../../combat/exchange/defense.mjs";
import { randomLocationOn } from "../../combat/exchange/location.mjs";
import { unlessRefused } from "../../core/problems.mjs";
import { ownToken } from "../../ui/cards/party.mjs";
import { assessDefenses, plainPicks } from "./assess.mjs";
import { offerDefenses } from "./cards.mjs";
import { openDodgePanel } from "./panel.mjs";
import { defensePlan } from "./perform.mjs";
import { planSheetDefense } from "./sheet-roll.mjs";

/** @type {RuleSet["defendBest"]} */
async function defendBest(attack, standing, roller, post) {
  const token = ownToken(standing.target);
  const table = tableOf(token);
  const defenses = assessDefenses(token, attack, plainPicks(token, attack), { isDirect: true });
  const struck = standing.location === RANDOM ? await randomLocationOn(token) : standing;
  const index = indexIn(table, struck.location);
  const { name: location } = table[index];
  const allowed = [defenses.dodges[index], ...defenses.guards].filter(({ row }) => row.objections.length === 0);
  const [best] = allowed.sort((a, b) => b.row.chance - a.row.chance);
  if (!best) {
    await declineDefense(token, attack, location, post);
    return { avoided: false, location };
  }
  const card = await roller(token, best.check, defensePlan(defenses, best, location));
  return { avoided: card?.data.avoided ?? false, location };
}

/** @type {RuleSet["expectedDodge"]} */
function expectedDodge(target, location) {
  return unlessRefused(() => {
    const { dodges } = assessDefenses(target, null, plainPicks(target, null), { isDirect: true });
    return dodges[indexIn(tableOf(target), location)].row;
  });
}

/** @type {RuleSet} */
export const bookCombat = {
  hasAttackWindow: false,
  defendsCriticals: false,
  criticalEffect: null,
  planSheetRoll: planSheetDefense,
  offerDefenses,
  openDefenses: openDodgePanel,
  defendBest,
  expectedDodge,
  adjustDamage: async (_attack, planned) => planned,
  harmOf: () => undefined,
};
