/** The world's rules and each user's display: their defaults, and reading and saving them. */

/** @import { Bobbing, DamageTable, Jump, Scale, SkillDistance, Sport, System } from "../wasm/rules.mjs" */

import { ID } from "./id.mjs";
import { t } from "./language.mjs";
import { assertWritable, opened, VERSION, withDefaults } from "./storage.mjs";

/** @type {Required<Sport>} */
export const BLANK_SPORT = {
  skill: "",
  distancePercent: 0,
  allOutPercent: 0,
  runRelief: 0,
  toHit: 0,
  perEncumbrance: 0,
  needsReady: false,
  arc: "any",
  offArc: 0,
  twirl: false,
};

/**
 * Our own examples: the article lists properties, but gives no figures.
 * @type {Partial<Sport>[]}
 */
const EXAMPLE_SPORTS = [
  {
    skill: "Sports (Javelin)",
    distancePercent: 30,
    allOutPercent: 20,
    runRelief: 2,
    toHit: -4,
    perEncumbrance: -1,
    arc: "arcing",
    offArc: -2,
  },
  { skill: "Sports (Discus)", distancePercent: 40, toHit: -5, perEncumbrance: -1, needsReady: true, twirl: true },
  {
    skill: "Sports (Hammer Throw)",
    distancePercent: 60,
    allOutPercent: 20,
    toHit: -6,
    perEncumbrance: -1,
    needsReady: true,
    twirl: true,
  },
  {
    skill: "Sports (Pitching)",
    distancePercent: 10,
    allOutPercent: 10,
    perEncumbrance: -1,
    needsReady: true,
    arc: "flat",
    offArc: -3,
  },
];

export const WORLD_DEFAULTS = {
  /** It counts only in a game system that we have no adapter for. */
  ruleset: /** @type {"gurps" | "hero"} */ ("gurps"),
  /** Passed to the rules as it is. */
  throwing: {
    allOutRange: true,
    runUp: true,
    committedDefensive: true,
    quickMods: false,
    skillDistance: /** @type {SkillDistance} */ ("book"),
    capAtTripleSt: false,
  },
  missiles: { extraEffort: true, useUp: false, sportSkills: false },
  sports: EXAMPLE_SPORTS.map((sport) => ({ ...BLANK_SPORT, ...sport })),
  /** Passed to the rules as it is. */
  dodging: {
    extremityBonus: true,
    halvePenalty: false,
    extremeExtremities: false,
    flinch: false,
    jump: /** @type {Jump} */ ("off"),
    bobbing: /** @type {Bobbing} */ ("off"),
  },
  wounds: {
    enabled: false,
    system: /** @type {System} */ ("conditional"),
    accumulationWindow: true,
    accumulationScaled: true,
    pain: false,
    bleeding: false,
    fatigue: false,
    firstAid: false,
    medicalCare: false,
    /** A Severity, as the form gives it. */
    mooksDropAt: /** @type {string | null} */ (null),
  },
  strength: {
    scale: /** @type {Scale} */ ("basic"),
    hpScale: /** @type {Scale} */ ("basic"),
    table: /** @type {DamageTable | null} */ (null),
  },
  /** The article gives none of these figures. */
  arete: {
    enabled: false,
    passiveDefense: false,
    offHand: -4,
    dualWeapon: -4,
    close: -2,
    ground: -4,
    lethality: { level1: 100, level2: 50, level3: 25, level4: 0 },
  },
  /** Passed to the rules as it is. */
  hero: { runHelpsWeak: true, downUsesThrow: true, downFullDice: true, halfDie: false, knockbackLessMass: false },
  flights: { enabled: true },
  knockback: { asThrow: true, halfDoubleCounts: true, rollDropsDie: false, acrobaticsRate: 1, breakfallRate: 1 },
  map: { facingPenalties: false, unknownUnitYards: 1 },
};

/** The colours are Okabe and Ito's, which stay apart under each kind of colour blindness. */
export const DISPLAY_DEFAULTS = {
  bands: true,
  combatOnly: false,
  shots: false,
  labels: true,
  woundChance: true,
  lineWidth: 2,
  fillPercent: 8,
  colors: { penalty: "#ffffff", halfDamage: "#f0e442", max: "#e69f00", further: "#56b4e9" },
};

/** @typedef {typeof WORLD_DEFAULTS} WorldSettings */
/** @typedef {typeof DISPLAY_DEFAULTS} DisplaySettings */

/**
 * @param {WorldSettings} values
 * @returns {WorldSettings}  With a default in place of each blank, and nothing else.
 */
export function completedRules(values) {
  return {
    ...withDefaults(WORLD_DEFAULTS, values),
    sports: values.sports.map((sport) => withDefaults(BLANK_SPORT, sport)),
  };
}

/**
 * They are read on every frame of a drag.
 * @type {Map<string, Foreign>}
 */
const cache = new Map();

/**
 * @param {string} key
 * @param {Record<string, unknown>} defaults
 * @returns {Foreign}
 */
function read(key, defaults) {
  if (!cache.has(key)) {
    const stored = opened(game.settings.get(ID, key), t("settings.stored"), key === "display" || game.user.isGM);
    cache.set(key, withDefaults(defaults, stored));
  }
  return cache.get(key);
}

/** @returns {Readonly<WorldSettings>} */
export const worldSettings = () => read("rules", WORLD_DEFAULTS);

/** @returns {Readonly<DisplaySettings>} */
export const displaySettings = () => read("display", DISPLAY_DEFAULTS);

/**
 * @param {"rules" | "display"} key
 * @param {WorldSettings | DisplaySettings} values
 */
export async function saveSettings(key, values) {
  assertWritable(game.settings.get(ID, key), t("settings.stored"));
  await game.settings.set(ID, key, { ...values, version: VERSION });
}

export function registerSettings() {
  for (const [key, scope] of [
    ["rules", "world"],
    ["display", "user"],
  ]) {
    const onChange = () => {
      cache.delete(key);
      Hooks.callAll(`${ID}.settingsChanged`, key);
    };
    game.settings.register(ID, key, { scope, config: false, type: Object, default: { version: VERSION }, onChange });
  }
}
