/**
 * The world's switches, one to a row. The defaults, the rules form, the presets, the rules file and its check all come
 * from this table. It has its own defaults because settings are read before the rules have loaded.
 */

/** @import { Choices } from "../wasm/rules.mjs" */
/** @import { Game, Placing, Switch } from "./switch-types.js" */

import { DEFAULT_SPORTS, DEFAULT_TECHNIQUES } from "./sports.mjs";

/** @type {Game[]} */
export const GAMES = ["gurps", "hero"];

/**
 * @param {boolean} isOn
 * @param {Placing<boolean>} placing
 * @returns {Switch<boolean>}
 */
function toggle(isOn, placing) {
  return { kind: "checkbox", default: isOn, ...placing };
}

/**
 * @param {number} value
 * @param {Placing<number>} placing
 * @returns {Switch<number>}
 */
function figure(value, placing) {
  return { kind: "number", default: value, ...placing };
}

/**
 * @template {keyof Choices} List
 * @param {List} list  One of the rules' lists, which the language file words under the same name.
 * @param {Choices[List][number]} value
 * @param {Placing<Choices[List][number]>} placing
 * @returns {Switch<Choices[List][number]>}
 */
function choice(list, value, placing) {
  return { kind: "choice", list, default: value, ...placing };
}

/**
 * A choice that starts blank.
 * @template {keyof Choices} List
 * @param {List} list
 * @param {string} blank  The key of the label for choosing nothing.
 * @param {Placing<Choices[List][number] | null>} placing
 * @returns {Switch<Choices[List][number] | null>}
 */
function optionalChoice(list, blank, placing) {
  return { kind: "choice", list, blank, default: null, ...placing };
}

/**
 * A Severity that starts blank. It is stored as text, as the form gives it.
 * @param {string} blank  The key of the label for choosing nothing.
 * @param {Placing<string | null>} placing
 * @returns {Switch<string | null>}
 */
function optionalSeverity(blank, placing) {
  return { kind: "severity", blank, default: null, ...placing };
}

/**
 * The id of one of the world's roll tables, which starts blank.
 * @param {Placing<string | null>} placing
 * @returns {Switch<string | null>}
 */
function rollTable(placing) {
  return { kind: "rollTable", default: null, ...placing };
}

/**
 * The choice of game counts only in a game system that we have no adapter for.
 * @param {Game} value
 * @param {Placing<Game>} placing
 * @returns {Switch<Game>}
 */
function gameChoice(value, placing) {
  return { kind: "game", default: value, ...placing };
}

/**
 * @template Row
 * @param {Row[]} rows
 * @param {Placing<never>} placing
 * @returns {Switch<Row[]>}
 */
function list(rows, placing) {
  return { kind: "list", default: rows, ...placing };
}

/** @type {Record<string, Placing<never>>} */
const IN = {
  throwing: { game: "gurps", group: "throwing" },
  sports: { game: "gurps", group: "sports", needs: "missiles.sportSkills", presets: "kept" },
  dodging: { game: "gurps", group: "dodging" },
  wounds: { game: "gurps", group: "wounds", needs: "wounds.enabled" },
  fight: { game: "gurps", group: "fight", presets: "kept" },
  criticals: { game: "gurps", group: "criticals", presets: "kept" },
  strength: { game: "gurps", group: "strength", presets: "kept" },
  aretePenalties: { game: "gurps", group: "aretePenalties", needs: "arete.enabled" },
  areteLethality: { game: "gurps", group: "areteLethality", needs: "arete.enabled" },
  heroThrowing: { game: "hero", group: "throwing" },
  knockback: { game: "hero", group: "knockback" },
  waysOut: { game: "hero", group: "waysOut" },
};

/** Each row is under the path at which it is stored. The form shows them in this order. */
export const SWITCHES = {
  ruleset: gameChoice("gurps", { group: "game", presets: "kept" }),

  // All of `throwing` is passed to the rules as it is.
  "throwing.allOutRange": toggle(true, { ...IN.throwing, presets: { book: false } }),
  "throwing.runUp": toggle(true, { ...IN.throwing, presets: { book: false } }),
  "throwing.committedDefensive": toggle(true, { ...IN.throwing, presets: { book: false } }),
  "throwing.quickMods": toggle(false, { ...IN.throwing, presets: { variants: true } }),
  "throwing.skillDistance": choice("skillDistance", "book", { ...IN.throwing, presets: { variants: "st" } }),
  "throwing.capAtTripleSt": toggle(false, IN.throwing),
  "missiles.extraEffort": toggle(true, IN.throwing),
  "missiles.useUp": toggle(false, { ...IN.throwing, presets: { variants: true } }),
  "missiles.fuses": toggle(true, IN.throwing),
  "missiles.sportSkills": toggle(false, { ...IN.throwing, presets: { variants: true } }),
  sports: list(DEFAULT_SPORTS, IN.sports),
  techniques: list(DEFAULT_TECHNIQUES, { ...IN.sports, group: "techniques" }),

  // All of `dodging` is passed to the rules as it is.
  "dodging.extremityBonus": toggle(true, { ...IN.dodging, presets: { book: false } }),
  "dodging.halvePenalty": toggle(false, { ...IN.dodging, presets: { variants: true } }),
  "dodging.extremeExtremities": toggle(false, { ...IN.dodging, presets: { variants: true } }),
  "dodging.flinch": toggle(false, { ...IN.dodging, presets: { variants: true } }),
  "dodging.jump": choice("jump", "off", { ...IN.dodging, presets: { variants: "acrobatic" } }),
  "dodging.bobbing": choice("bobbing", "off", { ...IN.dodging, presets: { variants: "hard" } }),

  "wounds.enabled": toggle(false, { game: "gurps", group: "wounds", presets: { variants: true } }),
  "wounds.system": choice("system", "conditional", IN.wounds),
  "wounds.accumulationWindow": toggle(true, IN.wounds),
  "wounds.accumulationScaled": toggle(true, IN.wounds),
  "wounds.pain": toggle(false, { ...IN.wounds, presets: { variants: true } }),
  "wounds.bleeding": toggle(false, { ...IN.wounds, presets: { variants: true } }),
  "wounds.fatigue": toggle(false, { ...IN.wounds, presets: { variants: true } }),
  "wounds.firstAid": toggle(false, { ...IN.wounds, presets: { variants: true } }),
  "wounds.medicalCare": toggle(false, { ...IN.wounds, presets: { variants: true } }),
  "wounds.mooksDropAt": optionalSeverity("settings.never", IN.wounds),

  "fight.marksDefeated": toggle(true, IN.fight),
  "fight.mooksDrop": optionalChoice("mookLimit", "settings.never", IN.fight),
  "criticalTables.hit": rollTable({ ...IN.criticals, label: "criticalTable.hit" }),
  "criticalTables.headBlow": rollTable({ ...IN.criticals, label: "criticalTable.headBlow" }),
  "criticalTables.miss": rollTable({ ...IN.criticals, label: "criticalTable.miss" }),
  "criticalTables.unarmedMiss": rollTable({ ...IN.criticals, label: "criticalTable.unarmedMiss" }),

  "strength.scale": choice("scale", "basic", IN.strength),
  "strength.hpScale": choice("scale", "basic", IN.strength),
  "strength.table": optionalChoice("table", "wound.asSheet", IN.strength),

  // No preset turns ARETE on, because it replaces the other rules. Its article gives none of these figures.
  "arete.enabled": toggle(false, { game: "gurps", group: "arete", label: "arete.button", hint: "arete.hint" }),
  "arete.passiveDefense": toggle(false, { game: "gurps", group: "arete", needs: "arete.enabled" }),
  "arete.thirdEdition": toggle(false, { game: "gurps", group: "arete", needs: "arete.enabled" }),
  "arete.offHand": figure(-4, IN.aretePenalties),
  "arete.dualWeapon": figure(-4, IN.aretePenalties),
  "arete.close": figure(-2, IN.aretePenalties),
  "arete.ground": figure(-4, IN.aretePenalties),
  "arete.lethality.level1": figure(100, IN.areteLethality),
  "arete.lethality.level2": figure(50, IN.areteLethality),
  "arete.lethality.level3": figure(25, IN.areteLethality),
  "arete.lethality.level4": figure(0, IN.areteLethality),

  "flights.enabled": toggle(true, {
    ...IN.heroThrowing,
    presets: { book: false },
    label: "hero.enabled",
    hint: "hero.enabledHint",
  }),
  // All of `hero` is passed to the rules as it is.
  "hero.runHelpsWeak": toggle(true, IN.heroThrowing),
  "hero.downUsesThrow": toggle(true, IN.heroThrowing),
  "hero.downFullDice": toggle(true, IN.heroThrowing),
  "hero.halfDie": toggle(false, { ...IN.heroThrowing, presets: { variants: true } }),
  "knockback.asThrow": toggle(true, { ...IN.knockback, presets: { book: false } }),
  "knockback.halfDoubleCounts": toggle(true, IN.knockback),
  "knockback.rollDropsDie": toggle(false, IN.knockback),
  "hero.knockbackLessMass": toggle(false, IN.knockback),
  "knockback.acrobaticsRate": figure(1, IN.waysOut),
  "knockback.breakfallRate": figure(1, IN.waysOut),

  "map.facingPenalties": toggle(false, { game: "gurps", group: "map", presets: "kept" }),
  "map.unknownUnitYards": figure(1, { group: "map", presets: "kept" }),
};

/** @typedef {Switch & {path: string}} SwitchRow */

/** @type {SwitchRow[]} */
export const SWITCH_ROWS = Object.entries(SWITCHES).map(([path, row]) => ({ ...row, path }));

/**
 * Builds an object in the shape in which the rules are stored.
 * @param {SwitchRow[]} rows
 * @param {(row: SwitchRow) => unknown} valueFor
 * @returns {object}
 */
export function nestedByPath(rows, valueFor) {
  const root = {};
  for (const row of rows) {
    const names = row.path.split(".");
    /** @type {Record<string, Foreign>} */
    let parent = root;
    for (const name of names.slice(0, -1)) {
      parent[name] ??= {};
      parent = parent[name];
    }
    parent[names[names.length - 1]] = valueFor(row);
  }
  return root;
}
