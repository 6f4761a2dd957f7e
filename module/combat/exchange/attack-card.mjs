/** The card that starts an exchange: one attack roll, whether ours or the game system's. */

/** @import { AttackResult, Step } from "../../wasm/rules.mjs" */
/** @import { Party } from "../../ui/cards/card.mjs" */
/** @import { DamageRoll, Rolled } from "../../systems/types.js" */

import { stepText, t, workingLines } from "../../core/language.mjs";
import { RANDOM } from "../../features/throw/choices.mjs";
import { mayInspect, nameOf } from "../../ui/cards/card.mjs";
import { rollLines, verdictOf } from "../../ui/cards/verdict.mjs";
import { addPainter } from "../../ui/cards/view.mjs";

/**
 * @typedef {object} AttackData
 * @property {string} title
 * @property {string} weapon
 * @property {import("../../wasm/rules.mjs").Threat} threat
 * @property {Party[]} targets
 * @property {boolean} atSpot
 * @property {string | null} location  What was aimed at: null for the torso, or RANDOM.
 * @property {Rolled} rolled
 * @property {AttackResult} result
 * @property {Omit<DamageRoll, "location"> | null} damage
 * @property {import("../../wasm/rules.mjs").Muscle | null} muscle  The damage as ST and adds.
 * @property {import("../../wasm/rules.mjs").Maneuver} maneuver  One whose bonus is not yet in the damage.
 * @property {import("../../wasm/rules.mjs").Maneuver} [thrownWith]  One whose bonus is in it already.
 * @property {boolean} halfDamage
 * @property {boolean} [beyond]  Whether the target is out of range. The GM rules on a hit all the same.
 * @property {string | null} [turn]  The attacker's, in a combat.
 * @property {Step[]} steps
 * @property {import("../../core/language.mjs").Units} units
 * @property {boolean} fromSheet  Whether the host's own card, numbers and all, is what the user asked for.
 * @property {import("../../features/arete/attack.mjs").AreteBlow} [arete]
 */

/** @param {Omit<DamageRoll, "location">} damage @returns {string}  Such as `2d+1 (2) imp`. */
export function damageText({ dice, divisor, type, explosive }) {
  return [dice, divisor !== 1 && `(${divisor ?? "∞"})`, type, explosive && "ex"].filter(Boolean).join(" ");
}

/** @param {import("../../ui/cards/card.mjs").Card<AttackData>} attack @returns {string[]} */
function summary({ data: { weapon, targets, atSpot, location, result, halfDamage, beyond } }) {
  const target = new Intl.ListFormat(game.i18n.lang).format(targets.map(nameOf));
  return [
    atSpot ? t("attack.atSpot", { name: weapon }) : target ? t("attack.at", { name: weapon, target }) : weapon,
    location === RANDOM ? t("attack.random") : location && t("attack.atLocation", { location }),
    ...result.steps.map((step) => stepText(step)),
    beyond ? t("attack.beyond") : result.hit && halfDamage && t("attack.halfDamage"),
  ].filter((line) => typeof line === "string");
}

/** @type {import("../../ui/cards/view.mjs").Painter<AttackData>} */
function paint({ card, message }) {
  const { title, rolled, result, steps, units } = card.data;
  const verdict = verdictOf(result.strayed ? "success" : result.outcome, "hit");
  // The title names the maneuver, which is the attacker's secret too.
  if (!mayInspect(card.by)) return [{ title: t("maneuver.attack"), verdict, lines: summary(card) }];
  const lines = [...summary(card), ...rollLines(message, rolled)];
  return [{ title, verdict, lines, working: workingLines(steps, units) }];
}

export function registerAttackCard() {
  addPainter("attack", paint);
}
