/** Lays the table of switches out as the groups of the rules form. */

/** @import { WorldSettings } from "../../core/settings.mjs" */
/** @import { SwitchRow } from "../../core/switches.mjs" */
/** @import { Field, Option } from "../../ui/fields.mjs" */
/** @import { Group } from "../../ui/form.mjs" */

import { catalog, choiceLists } from "../../core/catalog.mjs";
import { t } from "../../core/language.mjs";
import { severityOptions } from "../../core/severity.mjs";
import { BLANK_SPORT, BLANK_TECHNIQUE } from "../../core/sports.mjs";
import { GAMES, SWITCH_ROWS } from "../../core/switches.mjs";
import { isHero, playsBothGames } from "../../systems/hosts.mjs";
import { checkbox, named, numberField, orBlank, select, terms, textField } from "../../ui/fields.mjs";
import { PRESETS } from "./presets.mjs";

/**
 * The groups that have no tab of their own, and the one that each is under.
 * @type {Record<string, string | undefined>}
 */
const SHARED_TABS = { techniques: "sports", criticals: "fight", aretePenalties: "arete", areteLethality: "arete" };

/**
 * @param {SwitchRow} row
 * @param {WorldSettings} values
 * @returns {boolean}
 */
function isShown(row, values) {
  if (row.kind === "game") return playsBothGames();
  const played = isHero(values) ? "hero" : "gurps";
  if (row.game && row.game !== played) return false;
  return !row.needs || Boolean(foundry.utils.getProperty(values, row.needs));
}

/**
 * @param {SwitchRow} row
 * @returns {Option[]}
 */
function optionsOf(row) {
  switch (row.kind) {
    case "game":
      return terms("ruleset", GAMES);
    case "rollTable":
      return orBlank(
        t("settings.bookTable"),
        game.tables.contents.map(({ id, name }) => ({ value: id, label: name })),
      );
    case "severity":
      return orBlank(t(row.blank), severityOptions("lightest"));
    case "choice": {
      const options = terms(row.list, choiceLists()[row.list]);
      return row.blank ? orBlank(t(row.blank), options) : options;
    }
    default:
      return [];
  }
}

/**
 * @param {SwitchRow} row
 * @returns {Field}
 */
function fieldOf(row) {
  const words = { label: row.label && t(row.label), hint: row.hint && t(row.hint) };
  if (row.kind === "checkbox") return checkbox(row.path, words);
  if (row.kind === "number") return numberField(row.path, words);
  return select(row.path, optionsOf(row), words);
}

/**
 * @param {string} name
 * @param {string[]} presets
 * @returns {Field}  A field that fills in others, and is not stored itself.
 */
function presetField(name, presets) {
  return select(name, orBlank(t("settings.pickPreset"), terms(name, presets)));
}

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
      textField("missiles", { wide: true }),
      ...figures.map((name) => numberField(name)),
      select("arc", terms("arc", choiceLists().arc)),
      checkbox("needsReady"),
      checkbox("twirl"),
    ],
  };
}

/**
 * @param {WorldSettings} values
 * @returns {Group}
 */
function techniquesGroup({ sports, techniques }) {
  // A technique whose skill has been renamed keeps the old name until another is picked.
  const skills = new Set([...sports, ...techniques].flatMap(({ skill }) => skill || []));
  return {
    legend: t("settings.group.techniques"),
    note: t("settings.techniquesNote"),
    list: "techniques",
    blank: { ...BLANK_TECHNIQUE, skill: [...skills][0] ?? "" },
    addLabel: t("settings.addTechnique"),
    fields: [
      select("skill", named([...skills]), { wide: true }),
      textField("name"),
      numberField("toHit"),
      numberField("defense", { label: t("settings.techniqueDefense") }),
    ],
  };
}

/**
 * @param {string} name
 * @param {SwitchRow[]} rows
 * @param {WorldSettings} values
 * @returns {Group}
 */
function groupOf(name, rows, values) {
  if (name === "sports") return sportsGroup();
  if (name === "techniques") return techniquesGroup(values);
  const fields = rows.map(fieldOf);
  switch (name) {
    case "game":
      return { legend: t("settings.group.game"), fields: [...fields, presetField("preset", PRESETS)] };
    case "strength": {
      const solutions = catalog().messySolutions.map((solution) => solution.name);
      return { legend: t("settings.group.strength"), fields: [presetField("messy", solutions), ...fields] };
    }
    case "aretePenalties":
      return { legend: t("arete.penalties"), note: t("arete.penaltiesNote"), compact: true, fields };
    case "areteLethality":
      return { legend: t("arete.lethality"), note: t("arete.lethalityNote"), compact: true, fields };
    default:
      return { legend: t(`settings.group.${name}`), fields };
  }
}

/**
 * @param {WorldSettings} values
 * @returns {Group[]}
 */
export function ruleGroups(values) {
  const shown = SWITCH_ROWS.filter((row) => isShown(row, values));
  // The first group always shows, because it offers the presets.
  const names = new Set(["game", ...shown.map(({ group }) => group)]);
  return [...names].map((name) => {
    const rows = shown.filter(({ group }) => group === name);
    const tab = name === "game" ? undefined : t(`settings.tab.${SHARED_TABS[name] ?? name}`);
    return { ...groupOf(name, rows, values), tab };
  });
}
