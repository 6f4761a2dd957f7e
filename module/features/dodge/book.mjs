/** The book's combat. */

/** @import { RuleSet } from "../../combat/types.js" */

import { indexIn, tableOf } from "../../combat/actor/body.mjs";
import { RANDOM } from "../../combat/cards/kinds.mjs";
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
  const best = defenses.options.best[index];
  if (!best) {
    await declineDefense(token, attack, location, post);
    return { avoided: false, location };
  }
  const defense = best.guard === null ? defenses.dodges[index] : defenses.guards[best.guard];
  const card = await roller(token, defense.check, defensePlan(defenses, defense, location));
  return { avoided: card?.data.avoided ?? false, landing: card?.data.landing, location };
}

/** @type {RuleSet["expectedDefense"]} */
function expectedDefense(target, location, threat) {
  return unlessRefused(() => {
    const { options } = assessDefenses(target, null, plainPicks(target, null), { threat, isDirect: true });
    const best = options.best[indexIn(tableOf(target), location)];
    return { target: best?.target ?? null };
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
  expectedDefense,
  adjustDamage: async (_attack, planned) => planned,
  harmOf: () => undefined,
};
