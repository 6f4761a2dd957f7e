/** A worked example for each switch. The rules work it out with the switch on and off, so it is never out of date. */

/** @import { WorldSettings } from "../../core/settings.mjs" */
/** @import { Field } from "../../ui/fields.mjs" */
/** @import { Care, Dodge, HeroThrow, Throw, Wound } from "../../wasm/rules.mjs" */

import { rules } from "../../core/engine.mjs";
import { distance, number, optional, plural, t, yardUnits } from "../../core/language.mjs";
import { unlessRefused } from "../../core/problems.mjs";
import { WORLD_DEFAULTS } from "../../core/settings.mjs";
import { diceText, inchesText } from "../hero/_module.mjs";
import { woundText } from "../wounds/_module.mjs";

/** @typedef {(settings: WorldSettings) => string} Example */

/**
 * @param {(settings: WorldSettings) => Partial<Throw>} changes
 * @returns {Example}
 */
const javelin = (changes) => (settings) =>
  distance(
    rules.planThrow({ st: 12, range: "x1.5/x2.5", rules: settings.throwing, ...changes(settings) }).max,
    yardUnits(),
  );

/**
 * @param {Omit<Dodge, "base">} query
 * @returns {Example}
 */
const dodge = (query) => (settings) => number(rules.dodge({ base: 8, ...query, rules: settings.dodging }).dodge);

/**
 * @param {string} check
 * @param {number[]} severities
 * @returns {Example}  The number to roll against, after those cuts.
 */
const dueRoll =
  (check, severities) =>
  ({ wounds: { accumulationWindow, accumulationScaled, pain, bleeding } }) => {
    const records = severities.map((severity, index) => ({
      id: String(index),
      wound: /** @type {Wound} */ ({ location: "", part: "torso", severity, damageType: "cut" }),
    }));
    const { due, sites } = rules.condition({
      patient: { ht: 10, hp: 10 },
      records,
      rules: { accumulationWindow, accumulationScaled, pain, bleeding },
    });
    const target = [...due, ...sites[0].repeats].find((roll) => roll.check === check)?.target;
    return target === undefined ? t("example.noRoll") : t("example.roll", { target: number(target) });
  };

/**
 * @param {"firstAid" | "medicalCare"} name
 * @param {Care} care
 * @returns {Example}  The days that a major wound has left.
 */
const treated =
  (name, care) =>
  ({ wounds }) => {
    const patient = { ht: 10, hp: 10 };
    const wound = { id: "wound", wound: /** @type {Wound} */ ({ location: "", part: "torso", severity: -2 }) };
    const [{ key: site }] = rules.condition({ patient, records: [wound] }).sites;
    const records = wounds[name] ? [wound, { id: "care", care: { ...care, site, skill: 12, roll: 10 } }] : [wound];
    return plural("wounds.days", rules.condition({ patient, records }).sites[0].days);
  };

/**
 * @param {(settings: WorldSettings) => HeroThrow} query
 * @param {"inches" | "landingDice" | "bookStanding"} figure
 * @returns {Example}
 */
const flight = (query, figure) => (settings) =>
  (figure === "landingDice" ? diceText : inchesText)(
    rules.heroThrow({ ...query(settings), rules: settings.hero })[figure],
  );

/**
 * @param {"flights" | "knockback"} group
 * @param {HeroThrow} query
 * @returns {Example}
 */
const orByTheBook = (group, query) => (settings) =>
  flight(
    () => query,
    (group === "flights" ? settings.flights.enabled : settings.knockback.asThrow) ? "inches" : "bookStanding",
  )(settings);

/** @type {HeroThrow} */
const SLAM = { str: 40, massKg: 100, direction: "down", heightInches: 40 };
const CUT = { damage: 6, type: "cut" };

/**
 * By the path of the setting.
 * @type {Record<string, Example>}
 */
const EXAMPLES = {
  "throwing.allOutRange": javelin(() => ({ maneuver: "allOutStrong" })),
  "throwing.runUp": javelin(() => ({ movedYards: 3 })),
  "throwing.committedDefensive": javelin(() => ({ maneuver: "committedStrong" })),
  "throwing.quickMods": javelin(() => ({ maneuver: "allOutStrong" })),
  "throwing.skillDistance": javelin(() => ({ skill: { name: "Thrown Weapon (Spear)", overDx: 2 } })),
  "throwing.capAtTripleSt": javelin(() => ({ st: 30, minSt: 6 })),
  "missiles.extraEffort": javelin(({ missiles }) => ({ extraEffortPercent: missiles.extraEffort ? 25 : 0 })),
  "missiles.sportSkills": javelin(({ missiles, sports }) => ({ sport: missiles.sportSkills ? sports[0] : null })),
  "dodging.extremityBonus": dodge({ location: "Arm" }),
  "dodging.halvePenalty": dodge({ location: "Arm", encumbrance: 2 }),
  "dodging.extremeExtremities": dodge({ location: "Hand" }),
  "dodging.flinch": dodge({ location: "Face" }),
  "dodging.jump": dodge({ location: "Foot", jumped: true }),
  "dodging.bobbing": dodge({ location: "Skull", bobbingLevels: 4, basicSpeed: 5 }),
  "wounds.enabled": ({ wounds }) => {
    const injury = rules.injury({ system: "conditional", blow: CUT, target: { hp: 10 } });
    return wounds.enabled ? woundText(injury) : t("example.hp", { points: injury.hpLoss });
  },
  "wounds.system": ({ wounds: { system } }) =>
    number(
      rules.injuryOdds({ system, blow: { st: 14, kind: "swing", type: "cut" }, target: { hp: 10, dr: [2] } }).mean,
    ),
  "wounds.accumulationWindow": dueRoll("accumulation", [-1, -5]),
  "wounds.accumulationScaled": dueRoll("accumulation", [-2, -3]),
  "wounds.pain": dueRoll("pain", [-2]),
  "wounds.bleeding": dueRoll("bleeding", [-2]),
  "wounds.fatigue": ({ wounds }) =>
    wounds.fatigue
      ? t(`severity.${rules.woundFromPoints({ current: -4, max: 10, fatigue: true }).severity + 7}`)
      : t("effect.none"),
  "wounds.firstAid": treated("firstAid", { kind: "firstAid", amount: 3 }),
  "wounds.medicalCare": treated("medicalCare", { kind: "physician" }),
  "strength.scale": ({ strength }) => number(rules.strength({ st: 16, strengthScale: strength.scale }).basicLift),
  "strength.hpScale": ({ strength }) =>
    woundText(rules.injury({ system: "conditional", blow: CUT, target: { hp: 20, hpScale: strength.hpScale } })),
  "strength.table": ({ strength }) => rules.strength({ st: 14, damageTable: strength.table }).swing,
  "arete.enabled": ({ arete }) =>
    number(
      arete.enabled
        ? (rules.areteExchange({
            attacker: { battleSkill: 14, roll: 8 },
            defender: { battleSkill: 12, defense: "dodge" },
          }).defenseTarget ?? 0)
        : rules.dodge({ base: 8, location: "Torso" }).dodge,
    ),
  "arete.passiveDefense": ({ arete: { passiveDefense } }) =>
    number(
      rules.areteAttack({
        attacker: { st: 10, tactics: 12, rules: { passiveDefense } },
        foe: { st: 10, pd: 2 },
        weapon: { level: 12 },
      }).target,
    ),
  "flights.enabled": orByTheBook("flights", { str: 55, massKg: 100 }),
  "hero.runHelpsWeak": flight(
    () => ({ str: 0, massKg: 0.41, aerodynamic: true, balanced: true, runInches: 6, runBonusTo: "segments" }),
    "inches",
  ),
  "hero.downUsesThrow": flight(() => SLAM, "landingDice"),
  "hero.downFullDice": flight(() => SLAM, "landingDice"),
  "hero.halfDie": flight(() => ({ str: 55, massKg: 100 }), "landingDice"),
  "hero.knockbackLessMass": flight(() => ({ knockbackInches: 6, massKg: 100 }), "inches"),
  "knockback.asThrow": orByTheBook("knockback", { knockbackInches: 6 }),
  "knockback.rollDropsDie": flight(
    ({ knockback }) => ({ knockbackInches: 6, extraDie: knockback.rollDropsDie ? 4 : null }),
    "inches",
  ),
};

/**
 * @param {Field} field
 * @param {WorldSettings} values
 * @returns {string | undefined}  A switch that changes no figure has its whole example in the language file.
 */
export function exampleFor({ name, type }, values) {
  const example = EXAMPLES[name];
  const situation = optional(`example.${name}`);
  if (!example || !situation) return situation && t("example.told", { situation });
  /** @param {unknown} value */
  const resultWith = (value) => {
    const settings = structuredClone(WORLD_DEFAULTS);
    foundry.utils.setProperty(settings, name, value);
    return unlessRefused(() => example(settings)) ?? "–";
  };
  if (type === "checkbox") return t("example.switched", { situation, on: resultWith(true), off: resultWith(false) });
  return t("example.chosen", { situation, result: resultWith(foundry.utils.getProperty(values, name)) });
}
