/** Makes a defense: any skill roll before it, the roll itself, and what it costs. */

/** @import { AttackData, DefenseData } from "../../combat/cards/kinds.mjs" */
/** @import { Rolled, RollPlan } from "../../systems/types.js" */
/** @import { Change } from "../../combat/ledger/entries.mjs" */
/** @import { Card } from "../../ui/cards/card.mjs" */
/** @import { SkillCheck } from "../../wasm/rules.mjs" */
/** @import { Defense, Defenses, Picks } from "./assess.mjs" */

import { hostStatuses } from "../../combat/actor/marks.mjs";
import { recordCard, withChange } from "../../combat/exchange/costs.mjs";
import { defenseCard, rollCheck } from "../../combat/exchange/defense.mjs";
import { assertOpen } from "../../combat/exchange/state.mjs";
import { modifiersIn, stepTexts } from "../../core/language.mjs";
import { confirmDespite } from "../../core/problems.mjs";
import { turnOf } from "../../foundry/scene.mjs";
import { adapter, rollDirectly } from "../../systems/hosts.mjs";
import { partyId, partyOf } from "../../ui/cards/party.mjs";
import { assessDefenses } from "./assess.mjs";
import { askAboutPart } from "./body-form.mjs";

/**
 * @param {Defenses} defenses
 * @param {Defense} defense
 * @param {Picks} picks
 * @returns {{step: "jump" | "acrobatic", check: SkillCheck}[]}  Those not yet rolled.
 */
export function checksDue({ results }, { row }, picks) {
  return /** @type {const} */ (["jump", "acrobatic"]).flatMap((step) => {
    const check = picks[step] && !results[step] && row[step];
    return check ? [{ step, check }] : [];
  });
}

/**
 * A roll through the host would use up the modifiers that the user has set for the defense, or close its open dialog.
 * @param {Defenses} defenses
 * @param {Defense} defense
 * @param {Picks} picks
 */
export async function rollChecksDue(defenses, defense, picks) {
  for (const { step, check } of checksDue(defenses, defense, picks)) {
    picks.results[step] = await rollCheck(defenses, check, rollDirectly, { step, part: defense.row.part });
  }
}

/**
 * @param {Defenses} defenses
 * @param {Defense} defense
 * @returns {Change["defended"]}  What the turn must remember of it. A plain Dodge can be made any number of times.
 */
function spentOn({ token, attack, results }, { check, row }) {
  const turn = turnOf(token);
  const guard = check.kind === "parry" || check.kind === "block" ? check.kind : null;
  const acrobatic = guard === null && results.acrobatic !== undefined;
  if (!turn || !(guard || acrobatic || row.stepsBack)) return undefined;
  const attacker = attack ? partyId(attack.by) : "";
  return { turn, guard, weapon: check.weapon?.name ?? "", acrobatic, retreatedFrom: row.stepsBack ? attacker : null };
}

/**
 * @param {Defenses} defenses
 * @param {Defense} defense
 * @param {Rolled} rolled
 * @param {Pick<DefenseData, "location" | "steps" | "fromSheet">} details
 * @returns {Card<DefenseData>}  It carries what the defense costs.
 */
export function cardWithCost(defenses, defense, rolled, details) {
  const { fpCost, drops, stepsBack } = defense.row;
  const card = defenseCard(defenses, defense.check, rolled, { ...details, ...(stepsBack && { stepsBack }) });
  const statuses = hostStatuses(drops ? ["prone"] : []);
  return withChange(card, { fp: fpCost, statuses, defended: spentOn(defenses, defense) });
}

/**
 * @param {TokenDocument} token
 * @param {Card<AttackData> | null} attack
 * @param {Picks} picks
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
  const objections = stepTexts(row.objections);
  if (!(await confirmDespite(objections, "defense"))) return null;
  // Someone else may have answered while the question was open.
  assertOpen(attack, partyOf(token), "defense");
  await rollChecksDue(planned, choose(planned), picks);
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
    card(rolled) {
      const details = { location: defense.location ?? location, steps, fromSheet: false };
      return cardWithCost(defenses, defense, rolled, details);
    },
    finish: recordCard,
  };
}
