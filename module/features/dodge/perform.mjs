/** Makes a defense: any skill roll before it, the roll itself, and what it costs. */

/** @import { AttackData, DefenseData } from "../../combat/cards/kinds.mjs" */
/** @import { RollPlan } from "../../systems/types.js" */
/** @import { Card } from "../../ui/cards/card.mjs" */
/** @import { SkillCheck } from "../../wasm/rules.mjs" */
/** @import { Defense, Defenses, Picks } from "./assess.mjs" */

import { hostStatuses } from "../../combat/actor/condition.mjs";
import { actorOf } from "../../combat/actor/sheet.mjs";
import { defenseCard, rollCheck } from "../../combat/exchange/defense.mjs";
import { assertOpen } from "../../combat/exchange/state.mjs";
import { record } from "../../combat/ledger/write.mjs";
import { modifiersIn, stepText, t } from "../../core/language.mjs";
import { confirm } from "../../core/problems.mjs";
import { adapter, rollDirectly } from "../../systems/hosts.mjs";
import { partyOf } from "../../ui/cards/party.mjs";
import { assessDefenses } from "./assess.mjs";
import { askAboutPart } from "./body-form.mjs";

/**
 * @param {Defense} defense
 * @param {Picks} picks
 * @returns {["jump" | "acrobatic", SkillCheck][]}  Those not yet rolled.
 */
export function checksDue({ row }, picks) {
  return /** @type {const} */ (["jump", "acrobatic"]).flatMap((name) => {
    const check = picks[name] && picks.results[name] === undefined && row[name];
    return check ? [/** @type {["jump" | "acrobatic", SkillCheck]} */ ([name, check])] : [];
  });
}

/**
 * @param {TokenDocument} token
 * @param {Card | null} card
 * @param {Defense} defense
 */
export async function payFor(token, card, { row: { fpCost, drops } }) {
  if (card && (fpCost > 0 || drops)) {
    await record(actorOf(token), card.id, { fp: fpCost, statuses: hostStatuses(drops ? ["prone"] : []) });
  }
}

/**
 * @param {TokenDocument} token
 * @param {Card<AttackData> | null} attack
 * @param {Picks} picks  The results of skill rolls are kept in it, so that a cancelled defense cannot roll them again.
 * @param {(defenses: Defenses) => Defense} choose
 * @param {string | null} [location]  Where a parried or blocked blow would fall.
 * @returns {Promise<Card<DefenseData> | null>}
 */
export async function defend(token, attack, picks, choose, location = null) {
  assertOpen(attack, partyOf(token), "defense");
  const planned = assessDefenses(token, attack, picks);
  const { row, location: own } = choose(planned);
  if (row.fault && own) {
    await askAboutPart(token, own);
    return null;
  }
  const objections = row.objections.map((step) => stepText(step));
  if (objections.length > 0 && !(await confirm(t("defense.forceTitle"), objections, t("defense.force")))) return null;
  for (const [name, check] of checksDue(choose(planned), picks)) {
    // A roll through the host would use up the modifiers that the user has set for the defense.
    picks.results[name] = await rollCheck(planned, check, rollDirectly);
  }
  const defenses = assessDefenses(token, attack, picks);
  return adapter().roll(token, choose(defenses).check, defensePlan(defenses, choose(defenses), location));
}

/**
 * @param {Defenses} defenses
 * @param {Defense} defense
 * @param {string | null} location
 * @returns {RollPlan}
 */
export function defensePlan(defenses, defense, location) {
  const steps = defense.row.modifiers;
  return {
    modifiers: () => modifiersIn(steps),
    replaces: () => defenses.replaced,
    card: (rolled) =>
      defenseCard(defenses, defense.check, rolled, { location: defense.location ?? location, steps, fromSheet: false }),
    finish: (card) => payFor(defenses.token, card, defense),
  };
}
