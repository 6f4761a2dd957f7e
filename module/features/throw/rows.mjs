/** The fields and rows that the Throw window and the host's attack dialog share. */

/** @import { Field } from "../../ui/fields.mjs" */
/** @import { Maneuver, Mix, ThrowRow } from "../../wasm/rules.mjs" */
/** @import { Assessment } from "./assess.mjs" */
/** @import { Choices } from "./choices.mjs" */
/** @import { Loadout } from "./loadout.mjs" */

import { locationField, targetOf } from "../../combat/exchange/aim.mjs";
import { sortedRows, stanceWarnings } from "../../combat/exchange/attacking.mjs";
import { damageText, riderLines } from "../../combat/exchange/riders.mjs";
import { distance, inUnits, number, percent, phraseText, t, unitName } from "../../core/language.mjs";
import { worldSettings } from "../../core/settings.mjs";
import { unitsOf } from "../../foundry/scene.mjs";
import { nameOf, partyOf } from "../../ui/cards/party.mjs";
import { named, numberField, orBlank, select } from "../../ui/fields.mjs";
import { woundChances } from "../wounds/_module.mjs";
import { hasShots, techniquesOf } from "./assess.mjs";
import { effortInHand, isSecret } from "./effort.mjs";
import { damageOf, objectionsTo, rowPhrase } from "./perform.mjs";

/** The bar for reach is a little longer than the furthest thing on it. */
const BAR_ROOM = 1.03;

const EFFORTS = [5, 10, 15, 20, 25, 30, 40, 50];
/**
 * The rest are folded away.
 * @type {Maneuver[]}
 */
const USUAL = ["attack", "allOutStrong"];
/** @type {Maneuver[]} */
const USUAL_SHOTS = ["attack", "allOutDetermined"];

/**
 * @param {TokenDocument} token
 * @param {Loadout} loadout
 * @param {Choices} choices
 * @param {Assessment | null} assessment  Null while a field is refused, when the fields must stay to be mended.
 * @returns {Field[]}
 */
export function choiceFields(token, loadout, choices, assessment) {
  const { missiles, throwing } = worldSettings();
  const units = unitsOf(token.parent);
  const missile = loadout.missiles.find(({ key }) => key === choices.missile);
  const isThrow = missile?.kind !== "shot";
  const percents = [...new Set([...EFFORTS, Number(choices.effort) || EFFORTS[0]])].sort((a, b) => a - b);
  const efforts = percents.map((value) => ({
    value: String(value),
    label: t("throw.effortOption", { percent: value }),
  }));
  const sports = loadout.arsenal.sports.map(({ sport }) => sport.skill ?? "");
  const techniques = techniquesOf(loadout, choices).map(({ name }) => name);
  const placeholder = inUnits(assessment?.measurement?.forwardYards ?? 0, units);
  return [
    (assessment?.options.canTryEffort ?? missiles.extraEffort) &&
      select("effort", orBlank(t("throw.effortNone"), efforts)),
    missile &&
      hasShots(missile) &&
      numberField("shots", { label: t("throw.shots"), placeholder: missile.inferred?.mostShots }),
    !choices.spot && !choices.forDistance && locationField(targetOf(token)),
    isThrow &&
      throwing.runUp &&
      numberField("run", { label: t("throw.runIn", { unit: unitName(units) }), placeholder }),
    isThrow && sports.length > 0 && select("sport", orBlank(t("throw.ownSkill"), named(sports)), { wide: true }),
    techniques.length > 0 && select("technique", orBlank(t("throw.effortNone"), named(techniques)), { wide: true }),
  ].filter((field) => typeof field === "object");
}

/**
 * @param {Assessment} assessment
 * @param {ThrowRow} row
 * @returns {{half: number, max: number, target: number | undefined}}  In percent of a bar that all rows share.
 */
function reachBar({ options, measurement }, { plan }) {
  const length = BAR_ROOM * Math.max(measurement?.yards ?? 0, ...options.rows.map((row) => row.plan.max), 1);
  /** @param {number} yards */
  const share = (yards) => Math.round((100 * yards) / length);
  return {
    half: share(plan.halfDamage ?? plan.max),
    max: share(plan.max),
    target: measurement ? share(measurement.yards) : undefined,
  };
}

/**
 * @param {Assessment} assessment
 * @param {ThrowRow} row
 * @returns {object}
 */
function rowView(assessment, row) {
  const { units } = assessment;
  const { halfDamage, max } = row.plan;
  const dice = damageOf(row);
  const damage = dice && damageText({ ...dice, flags: assessment.missile.riders.flags });
  const ranges = { half: inUnits(halfDamage ?? 0, units), max: distance(max, units) };
  return {
    maneuver: row.maneuver,
    title: phraseText(rowPhrase(assessment, row.maneuver)),
    chance: t("throw.chance", { chance: percent(row.chance), target: number(row.target) }),
    ranges: t(halfDamage === null ? "throw.rangeOnly" : "throw.ranges", ranges),
    bar: reachBar(assessment, row),
    damage: damage && row.halved ? t("throw.halfDamage", { damage }) : damage,
    defense: t(`defenseCost.${row.defense}`),
    objections: objectionsTo(assessment, row).join(" "),
  };
}

/**
 * @param {Assessment} assessment
 * @param {Mix} mix
 * @returns {object}
 */
function mixView(assessment, mix) {
  const parts = [phraseText(rowPhrase(assessment, mix.maneuver))];
  if (mix.movedYards > 0) parts.push(t("throw.mixRun", { run: distance(mix.movedYards, assessment.units) }));
  if (mix.extraEffortPercent > 0) parts.push(t("throw.mixEffort", { percent: mix.extraEffortPercent }));
  const price = [t(`defenseCost.${mix.defense}`)];
  if (mix.fpCost > 0) price.push(t("throw.mixFp", { fp: mix.fpCost }));
  return { title: parts.join(", "), chance: percent(mix.chance), price: price.join(" · ") };
}

/**
 * @param {Assessment} assessment
 * @param {Mix} mix
 * @returns {Pick<Choices, "effort" | "run">}
 */
export function choicesOfMix({ units }, mix) {
  return { effort: mix.extraEffortPercent || null, run: mix.movedYards / units.yardsPerUnit };
}

/**
 * @param {Assessment} assessment
 * @returns {string}  What it is aimed at.
 */
export function aimText({ token, target, measurement, floor, isForDistance, units }) {
  if (!measurement) return t(isForDistance ? "throw.distanceNote" : "throw.noTarget");
  const range = distance(measurement.yards, units);
  if (target) return t("throw.target", { name: nameOf(partyOf(target)), distance: range });
  if (!floor || floor.elevation === token._source.elevation) return t("throw.spot", { distance: range });
  return t("throw.spotAtElevation", { elevation: number(floor.elevation), distance: range });
}

/**
 * @param {Assessment} assessment
 * @returns {string[]}
 */
function notesOn({ token, options: { rows, mixes } }) {
  return rows[0].zone === "beyond" && mixes.length === 0 ? [t("throw.nothingReaches", { name: token.name })] : [];
}

/**
 * @param {Assessment} assessment
 * @returns {string[]}
 */
function notesOnEffort(assessment) {
  const { effort } = assessment.options;
  if (!effort) return [];
  const rolled = effortInHand(assessment);
  if (!rolled) return [t("throw.effortRoll", { target: number(effort.target), chance: percent(effort.chance) })];
  return [isSecret(rolled) ? t("throw.effortSecret") : t("throw.effortInHand", { percent: assessment.effortPercent })];
}

/**
 * @param {Assessment} assessment
 * @returns {string[]}
 */
function warningsOn({ token, loadout: { sheet, arsenal, might }, units }) {
  const warnings = sheet.unreadable.map(({ field, text }) =>
    t("throw.unreadable", { name: t(`field.${field}`), text, value: sheet[field] }),
  );
  if (units.fault) {
    warnings.push(
      t(`throw.unitAssumed.${units.fault}`, { unit: unitName(units), yards: number(units.yardsPerUnit, 2) }),
    );
  }
  if (arsenal.looksKyos && might.scale !== "kyos") warnings.push(t("throw.looksKyos"));
  return [...warnings, ...stanceWarnings(token)];
}

/**
 * @param {Assessment} assessment
 * @param {Maneuver | null} [picked]  Where a row is picked and not thrown at once: which one, if any.
 * @returns {{notes: string[], warnings: string[], rows: object[], more: object[], mixes: object[]}}
 */
export function rowsView(assessment, picked) {
  const { rows, mixes } = assessment.options;
  const woundChance = woundChances(assessment);
  /** @param {number | null} chance */
  const woundText = (chance) => chance !== null && t("throw.wounds", { chance: percent(chance) });
  const usual = assessment.missile.kind === "shot" ? USUAL_SHOTS : USUAL;
  return {
    notes: [...notesOn(assessment), ...riderLines(assessment.missile.riders), ...notesOnEffort(assessment)],
    warnings: warningsOn(assessment),
    ...sortedRows(rows, { usual, picked }, (row) => ({
      ...rowView(assessment, row),
      wounds: woundText(woundChance(row)),
    })),
    mixes: mixes.map((mix) => mixView(assessment, mix)),
  };
}
