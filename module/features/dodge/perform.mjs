/** Makes a defense: any skill roll before it, the roll itself, and what it costs. */

/** @import { Outcome, SkillCheck, Step } from "../../wasm/rules.mjs" */
/** @import { Card, Poster } from "../../ui/cards/card.mjs" */
/** @import { AttackData } from "../../combat/exchange/attack-card.mjs" */
/** @import { Adapter, Check, Rolled, RollPlan } from "../../systems/types.js" */
/** @import { Defense, Defenses, Picks } from "./assess.mjs" */

import { record } from "../../combat/actor/ledger.mjs";
import { actorOf } from "../../combat/actor/sheet.mjs";
import { standingOf } from "../../combat/exchange/state.mjs";
import { rules } from "../../core/engine.mjs";
import { modifiersIn, stepText, t } from "../../core/language.mjs";
import { confirm, Problem } from "../../core/problems.mjs";
import { adapter, rollDirectly } from "../../systems/hosts.mjs";
import { newCard, partyOf, postCard } from "../../ui/cards/card.mjs";
import { assessDefenses } from "./assess.mjs";
import { askAboutPart } from "./body-form.mjs";

/**
 * @typedef {object} DefenseData
 * @property {"dodge" | "parry" | "block" | "rollWithBlow" | "none"} kind
 * @property {string} label
 * @property {string | null} location  Where the defender says that the blow falls, if not where it was aimed.
 * @property {Rolled | null} rolled
 * @property {Outcome | null} outcome
 * @property {boolean} avoided
 * @property {boolean} [softened]  Whether a Roll with Blow halves the damage.
 * @property {Step[]} steps
 * @property {boolean} fromSheet
 */

/** @param {Defense} defense @param {Picks} picks @returns {["jump" | "acrobatic", SkillCheck][]}  Those not yet rolled. */
export function checksDue({ row }, picks) {
  return /** @type {const} */ (["jump", "acrobatic"]).flatMap((name) => {
    const check = picks[name] && picks.results[name] === undefined && row[name];
    return check ? [/** @type {["jump" | "acrobatic", SkillCheck]} */ ([name, check])] : [];
  });
}

/** @param {SkillCheck} check @returns {string} */
export const skillName = ({ skill }) => skill ?? t("defense.dx");

/**
 * @param {Pick<Defenses, "token" | "attack">} defenses
 * @param {SkillCheck} check
 * @param {Adapter["roll"]} roller
 * @returns {Promise<boolean | undefined>}  Whether it succeeded; undefined if the user cancels.
 */
export async function rollCheck({ token, attack }, check, roller) {
  const label = skillName(check);
  const card = await roller(
    token,
    { kind: "skill", label, level: check.level },
    {
      modifiers: () => [],
      card: ({ roll, target }) =>
        newCard(
          "check",
          token,
          { label, rolled: { roll, target }, ...rules.judge({ roll, target }) },
          { parent: attack?.id },
        ),
    },
  );
  return card?.data.succeeded;
}

/**
 * @param {Pick<Defenses, "token" | "attack">} defenses
 * @param {Check} check
 * @param {Rolled} rolled
 * @param {Pick<DefenseData, "location" | "steps" | "fromSheet">} details
 * @returns {Card<DefenseData>}
 */
export function defenseCard({ token, attack }, { kind, label }, { roll, target }, details) {
  const { outcome, succeeded } = rules.judge({ roll, target });
  const data = {
    kind: /** @type {DefenseData["kind"]} */ (kind),
    label: label || t(`defense.${kind}`),
    rolled: { roll, target },
    outcome,
    avoided: succeeded,
    ...details,
  };
  return newCard("defense", token, data, { parent: attack?.id });
}

/** @param {TokenDocument} token @param {Card | null} card @param {Defense} defense */
export async function payFor(token, card, { row: { fpCost, drops } }) {
  if (card && (fpCost > 0 || drops))
    await record(actorOf(token), card.id, { fp: fpCost, statuses: drops ? ["prone"] : [] });
}

/** @param {TokenDocument} token @param {Card<AttackData> | null} attack */
function assertUnanswered(token, attack) {
  if (attack && standingOf(attack, partyOf(token)).defense) throw new Problem("answered");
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
  assertUnanswered(token, attack);
  const planned = assessDefenses(token, attack, picks);
  const { row, location: own } = choose(planned);
  if (row.fault && own) return askAboutPart(token, own).then(() => null);
  const objections = row.objections.map((step) => stepText(step));
  if (objections.length > 0 && !(await confirm(t("defense.forceTitle"), objections, t("defense.force")))) return null;
  for (const [name, check] of checksDue(choose(planned), picks)) {
    // A roll through the host would use up the modifiers that the user has set for the defense.
    picks.results[name] = await rollCheck(planned, check, rollDirectly);
  }
  const defenses = assessDefenses(token, attack, picks);
  return adapter().roll(token, choose(defenses).check, defensePlan(defenses, choose(defenses), location));
}

/** @param {Defenses} defenses @param {Defense} defense @param {string | null} location @returns {RollPlan} */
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

/** @param {TokenDocument} token @param {Card<AttackData>} attack @param {string | null} location @param {Poster} [post] */
export async function declineDefense(token, attack, location, post = postCard) {
  assertUnanswered(token, attack);
  /** @type {DefenseData} */
  const data = {
    kind: "none",
    label: t("defense.none"),
    location,
    rolled: null,
    outcome: null,
    avoided: false,
    steps: [],
    fromSheet: false,
  };
  await post(newCard("defense", token, data, { parent: attack.id }));
}
