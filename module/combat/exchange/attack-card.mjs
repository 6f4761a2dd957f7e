/** The card that starts an exchange: one attack roll, whether ours or the game system's. */

/** @import { Card } from "../../ui/cards/card.mjs" */
/** @import { Painter, Verdict } from "../../ui/cards/section.mjs" */
/** @import { AttackData } from "../cards/kinds.mjs" */

import { listText, locationName, phraseOr, stepText, t, workingLines } from "../../core/language.mjs";
import { mayInspect, nameOf } from "../../ui/cards/party.mjs";
import { verdictOf } from "../../ui/cards/section.mjs";
import { rollLines } from "../cards/read.mjs";
import { RANDOM } from "./aim.mjs";
import { riderLines } from "./riders.mjs";

/**
 * @param {Card<AttackData>} attack
 * @returns {string[]}
 */
function summary({ data }) {
  const { targets, atSpot, location, result, halfDamage, beyond } = data;
  const weapon = phraseOr(data.weaponPhrase, data.weapon);
  const target = listText(targets.map(nameOf));
  return [
    atSpot ? t("attack.atSpot", { name: weapon }) : target ? t("attack.at", { name: weapon, target }) : weapon,
    location === RANDOM ? t("attack.random") : location && t("attack.atLocation", { location: locationName(location) }),
    ...result.steps.map((step) => stepText(step)),
    beyond ? t("attack.beyond") : result.hit && halfDamage && t("attack.halfDamage"),
  ].filter((line) => typeof line === "string");
}

/**
 * @param {Card<AttackData>} attack
 * @returns {Verdict}
 */
function verdictOn({ data: { result, beyond } }) {
  if (beyond && !result.hit && result.outcome !== "criticalFailure")
    return { text: t("attack.fallsShort"), tone: "bad" };
  return verdictOf(result.strayed ? "success" : result.outcome, "hit");
}

/** @type {Painter<AttackData>} */
export function paintAttack({ card, message }) {
  const { rolled, steps, units } = card.data;
  const title = phraseOr(card.data.titlePhrase, card.data.title);
  const verdict = verdictOn(card);
  // The title names the maneuver, which is the attacker's secret too.
  if (!mayInspect(card.by)) return [{ title: t("maneuver.attack"), verdict, lines: summary(card) }];
  const lines = [...summary(card), ...rollLines(message, rolled), ...riderLines(card.data.riders)];
  return [{ title, verdict, lines, working: workingLines(steps, units) }];
}
