/** "How many hits?": a whole fight under lost HP and under each system of wounds. */

/** @import { Outlook } from "../../wasm/rules.mjs" */
/** @import { Figure } from "./chart.mjs" */
/** @import { Setup } from "./setup.mjs" */

import { rules } from "../../core/engine.mjs";
import { number, percent, t } from "../../core/language.mjs";
import { worldSettings } from "../../core/settings.mjs";
import { blowOf, bodyOf, countFrom } from "./setup.mjs";

/**
 * @param {Outlook} outlook
 * @returns {string}
 */
const nameOf = ({ system }) => t(`lab.short.${system ?? "hp"}`);

/**
 * @param {Outlook} outlook
 * @returns {string}
 */
const hitsText = ({ meanHits }) => (meanHits === null ? t("lab.never") : t("lab.hits", { hits: number(meanHits) }));

/**
 * Both sides use the one weapon, each with its own ST.
 * @param {Setup} setup
 * @returns {Outlook[]}
 */
function outlooksFor(setup) {
  const { hp, dr, ...attacker } = setup.attacker;
  const { st, ...target } = setup.target;
  const { accumulationWindow, accumulationScaled } = worldSettings().wounds;
  return rules.howManyHits({
    attacker: { ...attacker, blow: blowOf(setup), body: bodyOf({ ...setup, hp, dr, body: {} }) },
    target: { ...target, blow: blowOf({ ...setup, st }), body: bodyOf(setup) },
    hits: setup.hits,
    rules: { accumulationWindow, accumulationScaled },
  }).outlooks;
}

/**
 * @param {Setup} setup
 * @returns {Figure}
 */
export function howManyHits(setup) {
  const outlooks = outlooksFor(setup);
  const [hp, wounds] = outlooks;
  const names = outlooks.map(nameOf);
  return {
    kind: "lines",
    title: t("lab.view.hits"),
    answer: t("lab.answer.hits", {
      hp: hitsText(hp),
      wounds: hitsText(wounds),
      hpWins: percent(hp.wins),
      woundWins: percent(wounds.wins),
    }),
    yLabel: t("lab.chanceOut"),
    head: [t("field.hits"), ...names],
    rows: countFrom(1, setup.hits).map((hits) => [hits, ...outlooks.map(({ outAfter }) => 100 * outAfter[hits - 1])]),
    summary: [
      [t("lab.meanHits"), ...outlooks.map(({ meanHits }) => meanHits)],
      [t("lab.attackerWins"), ...outlooks.map(({ wins }) => 100 * wins)],
      [t("lab.targetWins"), ...outlooks.map(({ loses }) => 100 * loses)],
    ],
    notes: [
      ...(outlooks.some(({ meanHits }) => meanHits === null) ? [t("lab.noMean")] : []),
      t("lab.model"),
      t("lab.unhurt"),
      t("lab.leftOut"),
    ],
  };
}
