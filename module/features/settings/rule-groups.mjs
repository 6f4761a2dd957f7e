/** The GM's switches, grouped by rule. */

/** @import { WorldSettings } from "../../core/settings.mjs" */
/** @import { Field } from "../../ui/fields.mjs" */
/** @import { Group } from "../../ui/form.mjs" */

import { t } from "../../core/language.mjs";
import { BLANK_SPORT, WORLD_DEFAULTS } from "../../core/settings.mjs";
import { SCALES, SYSTEMS, TABLES } from "../../core/terms.mjs";
import { isHero, playsBothGames } from "../../systems/hosts.mjs";
import { checkbox, numberField, orBlank, select, terms, textField } from "../../ui/fields.mjs";
import { severityOptions } from "../wounds/_module.mjs";
import { PRESETS } from "./presets.mjs";

/**
 * @param {string} group
 * @param {string[]} names
 * @returns {Field[]}
 */
const switches = (group, names) => names.map((name) => checkbox(`${group}.${name}`));

/** @returns {Group} */
function sportsGroup() {
  const figures = ["distancePercent", "allOutPercent", "runRelief", "toHit", "perEncumbrance", "offArc"];
  return {
    legend: t("settings.group.sports"),
    note: t("settings.sportsNote"),
    list: "sports",
    blank: BLANK_SPORT,
    addLabel: t("settings.addSport"),
    fields: [
      textField("skill", { wide: true }),
      ...figures.map((name) => numberField(name)),
      select("arc", terms("arc", ["any", "flat", "arcing"])),
      checkbox("needsReady"),
      checkbox("twirl"),
    ],
  };
}

/**
 * The article's messy solution, and its variants.
 * @type {Record<string, Partial<WorldSettings["strength"]>>}
 */
export const MESSY = {
  plain: { scale: "kyos", table: "basic" },
  large: { scale: "kyos", table: "tboneLarge" },
  small: { scale: "kyos", table: "tboneSmall" },
  shifted: { scale: "kyos", table: "tboneShifted" },
  betterCost: { scale: "basic", table: "tboneShifted" },
};

/** @returns {Field[]} */
function woundFields() {
  return [
    select("wounds.system", terms("system", SYSTEMS)),
    ...switches("wounds", [
      "accumulationWindow",
      "accumulationScaled",
      "pain",
      "bleeding",
      "fatigue",
      "firstAid",
      "medicalCare",
    ]),
    select("wounds.mooksDropAt", orBlank(t("settings.never"), severityOptions(-6))),
  ];
}

/** @returns {Group[]} */
function areteTables() {
  /**
   * @param {string} path
   * @param {string[]} names
   */
  const fields = (path, names) => names.map((name) => numberField(`${path}.${name}`));
  return [
    {
      legend: t("arete.penalties"),
      note: t("arete.penaltiesNote"),
      compact: true,
      fields: fields("arete", ["offHand", "dualWeapon", "close", "ground"]),
    },
    {
      legend: t("arete.lethality"),
      note: t("arete.lethalityNote"),
      compact: true,
      fields: fields("arete.lethality", Object.keys(WORLD_DEFAULTS.arete.lethality)),
    },
  ];
}

/**
 * @param {WorldSettings} values
 * @returns {Group[]}
 */
function gurpsGroups(values) {
  return [
    {
      legend: t("settings.group.throwing"),
      fields: [
        ...switches("throwing", ["allOutRange", "runUp", "committedDefensive", "quickMods"]),
        select("throwing.skillDistance", terms("skillDistance", ["book", "st", "percent"])),
        checkbox("throwing.capAtTripleSt"),
        ...switches("missiles", ["extraEffort", "useUp", "sportSkills"]),
      ],
    },
    ...(values.missiles.sportSkills ? [sportsGroup()] : []),
    {
      legend: t("settings.group.dodging"),
      fields: [
        ...switches("dodging", ["extremityBonus", "halvePenalty", "extremeExtremities", "flinch"]),
        select("dodging.jump", terms("jump", ["off", "roll", "acrobatic"])),
        select("dodging.bobbing", terms("bobbing", ["off", "average", "hard", "dx"])),
      ],
    },
    {
      legend: t("settings.group.wounds"),
      fields: [checkbox("wounds.enabled"), ...(values.wounds.enabled ? woundFields() : [])],
    },
    {
      legend: t("settings.group.strength"),
      fields: [
        select("messy", orBlank(t("settings.pickPreset"), terms("messy", Object.keys(MESSY)))),
        select("strength.scale", terms("scale", SCALES)),
        select("strength.hpScale", terms("scale", SCALES)),
        select("strength.table", orBlank(t("wound.asSheet"), terms("table", TABLES))),
      ],
    },
    {
      legend: t("settings.group.arete"),
      fields: [
        checkbox("arete.enabled", { label: t("arete.button"), hint: t("arete.hint") }),
        ...(values.arete.enabled ? [checkbox("arete.passiveDefense")] : []),
      ],
    },
    ...(values.arete.enabled ? areteTables() : []),
  ];
}

/** @returns {Group[]} */
function heroGroups() {
  return [
    {
      legend: t("settings.group.throwing"),
      fields: [
        checkbox("flights.enabled", { label: t("hero.enabled"), hint: t("hero.enabledHint") }),
        ...switches("hero", ["runHelpsWeak", "downUsesThrow", "downFullDice", "halfDie"]),
      ],
    },
    {
      legend: t("settings.group.knockback"),
      fields: [
        ...switches("knockback", ["asThrow", "halfDoubleCounts", "rollDropsDie"]),
        checkbox("hero.knockbackLessMass"),
      ],
    },
    {
      legend: t("settings.group.waysOut"),
      fields: [numberField("knockback.acrobaticsRate"), numberField("knockback.breakfallRate")],
    },
  ];
}

/**
 * @param {WorldSettings} values
 * @returns {Group[]}
 */
export function ruleGroups(values) {
  const choice = playsBothGames() ? [select("ruleset", terms("ruleset", ["gurps", "hero"]))] : [];
  const facing = isHero(values) ? [] : [checkbox("map.facingPenalties")];
  return [
    {
      legend: t("settings.group.game"),
      fields: [...choice, select("preset", orBlank(t("settings.pickPreset"), terms("preset", PRESETS)))],
    },
    ...(isHero(values) ? heroGroups() : gurpsGroups(values)),
    { legend: t("settings.group.map"), fields: [...facing, numberField("map.unknownUnitYards")] },
  ];
}
