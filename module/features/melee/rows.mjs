/** The fields and rows of a blow, which the Throw window and the host's attack dialog share. */

/** @import { Field } from "../../ui/fields.mjs" */
/** @import { Maneuver } from "../../wasm/rules.mjs" */
/** @import { Blow } from "./assess.mjs" */

import { locationField, targetOf } from "../../combat/exchange/aim.mjs";
import { sortedRows, stanceWarnings } from "../../combat/exchange/attacking.mjs";
import { damageText, riderLines } from "../../combat/exchange/riders.mjs";
import { listedDamage } from "../../combat/exchange/sheet-attack.mjs";
import { rules } from "../../core/engine.mjs";
import { distance, number, percent, signed, t } from "../../core/language.mjs";
import { nameOf, partyOf } from "../../ui/cards/party.mjs";
import { orBlank, select } from "../../ui/fields.mjs";
import { objectionsTo } from "./perform.mjs";

/** @type {Maneuver[]} */
const USUAL = ["attack", "allOutDetermined", "allOutStrong"];

/** The penalties to a defense that a Deceptive Attack is offered for. */
const DECEPTIONS = [-1, -2, -3, -4, -5, -6];

/**
 * @param {TokenDocument} token
 * @returns {Field[]}
 */
export function blowFields(token) {
  const options = DECEPTIONS.map((penalty) => ({
    value: String(penalty),
    label: t("melee.deception", { penalty: signed(penalty) }),
  }));
  return [locationField(targetOf(token)), select("deceptive", orBlank(t("throw.effortNone"), options))];
}

/**
 * @param {Blow} blow
 * @returns {string}  What it is aimed at.
 */
export function blowText({ target, measurement, units }) {
  if (!target || !measurement) return t("throw.noTarget");
  return t("throw.target", { name: nameOf(partyOf(target)), distance: distance(measurement.groundYards, units) });
}

/**
 * @param {Blow} blow
 * @param {Maneuver | null} [picked]  Where a row is picked and not rolled at once: which one, if any.
 * @returns {{notes: string[], warnings: string[], rows: object[], more: object[]}}
 */
export function blowView(blow, picked) {
  const { token, arm, options, units } = blow;
  const { damage, riders } = listedDamage(token, arm.row, true);
  /** @param {Maneuver} maneuver */
  const damageWith = (maneuver) =>
    damage && damageText({ ...rules.hitDamage({ damage: damageText(damage), maneuver }), flags: riders?.flags });
  const rows = sortedRows(options.rows, { usual: USUAL, picked }, (row) => ({
    maneuver: row.maneuver,
    title: t(`maneuver.${row.maneuver}`),
    chance: t("throw.chance", { chance: percent(row.chance), target: number(row.target) }),
    ranges: t("melee.reach", { reach: distance(options.reach, units), defense: t(`defenseCost.${row.defense}`) }),
    damage: damageWith(row.maneuver),
    objections: objectionsTo(blow, row).join(" "),
  }));
  return { ...rows, notes: riderLines(riders), warnings: stanceWarnings(token) };
}
