/** The card that starts an exchange: one attack roll, whether ours or the game system's. */

/** @import { Card } from "../../ui/cards/card.mjs" */
/** @import { Painter, Result, Verdict } from "../../ui/cards/section.mjs" */
/** @import { AttackData } from "../cards/kinds.mjs" */

import { distance, listText, locationName, phraseOr, stepTexts, t, workingLines } from "../../core/language.mjs";
import { mayInspect, nameOf } from "../../ui/cards/party.mjs";
import { verdictOf } from "../../ui/cards/section.mjs";
import { RANDOM, weaponNameOf } from "../cards/kinds.mjs";
import { rollLines } from "../cards/read.mjs";
import { riderLines } from "./riders.mjs";

/**
 * @param {Card<AttackData>} attack
 * @returns {string[]}  What was used on whom, and then anything unusual about it.
 */
function summary(attack) {
  const { by, data } = attack;
  const { targets, missed, atSpot, result, halfDamage, beyond, distance: thrown, units } = data;
  const name = weaponNameOf(attack);
  const target = listText((missed ? [missed] : targets).map(nameOf));
  const untargeted = atSpot ? t("attack.atSpot", { name }) : name;
  const steps = [...result.steps, ...(thrown && mayInspect(by) ? thrown.steps : [])];
  return [
    target ? t("attack.at", { name, target }) : untargeted,
    ...stepTexts(steps, units),
    beyond ? t("attack.beyond") : result.hit && halfDamage && t("attack.halfDamage"),
  ].filter((line) => typeof line === "string");
}

/**
 * @param {Card<AttackData>} attack
 * @returns {string[]}
 */
function aimLines({ data: { location } }) {
  if (!location) return [];
  return [location === RANDOM ? t("attack.random") : t("attack.atLocation", { location: locationName(location) })];
}

/**
 * @param {Card<AttackData>} attack
 * @returns {Verdict}
 */
function verdictOn({ data: { result, beyond, distance: thrown, units } }) {
  if (thrown?.yards === null) return { text: t("attack.foul"), tone: "bad" };
  if (thrown) {
    return { ...verdictOf(thrown.outcome), text: t("attack.goes", { distance: distance(thrown.yards, units) }) };
  }
  if (beyond && !result.hit && result.outcome !== "criticalFailure") {
    return { text: t("attack.fallsShort"), tone: "bad" };
  }
  return verdictOf(result.strayed ? "success" : result.outcome, "hit");
}

/**
 * @param {Card<AttackData>} attack
 * @param {Verdict} verdict
 * @returns {Result | undefined}  None while there is more to come.
 */
function resultOf({ data: { result, atSpot, targets, distance: thrown } }, { text }) {
  if (thrown) return { text, word: text, tone: "spared" };
  if (result.hit || atSpot) return undefined;
  return { text: result.outcome === "failure" ? t("result.misses") : text, word: text, tone: "spared", over: targets };
}

/** @type {Painter<AttackData>} */
export function paintAttack({ card, message }) {
  const { rolled, steps, units, riders } = card.data;
  const verdict = verdictOn(card);
  const [gist, ...remarks] = summary(card);
  const aim = aimLines(card);
  const told = { icon: "fa-bullseye", verdict, gist, result: resultOf(card, verdict) };
  // The title names the maneuver, which is the attacker's secret too.
  if (!mayInspect(card.by)) {
    return [{ ...told, title: t("maneuver.attack"), lines: [gist, ...aim, ...remarks], notes: remarks }];
  }
  return [
    {
      ...told,
      title: phraseOr(card.data.titlePhrase, card.data.title),
      short: { title: "", verdict: card.data.distance ? verdictOf(card.data.distance.outcome) : verdict },
      rolled,
      lines: [gist, ...aim, ...remarks, ...rollLines(message, rolled), ...riderLines(riders)],
      notes: [...remarks, ...riderLines(riders)],
      working: workingLines(steps, units),
    },
  ];
}
