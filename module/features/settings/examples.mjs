/** A worked example for each switch. The rules work it out with the switch on and off, so it is never out of date. */

/** @import { WorldSettings } from "../../core/settings.mjs" */
/** @import { Field } from "../../ui/fields.mjs" */
/** @import { Care, Dodge, HeroThrow, Throw, WoundRecord } from "../../wasm/rules.mjs" */

import { rules } from "../../core/engine.mjs";
import { distance, number, optional, plural, t, yardUnits } from "../../core/language.mjs";
import { unlessRefused } from "../../core/problems.mjs";
import { WORLD_DEFAULTS } from "../../core/settings.mjs";
import { severityName } from "../../core/severity.mjs";
import { diceText, inchesText } from "../hero/_module.mjs";

/** @typedef {(settings: WorldSettings) => string} Example */

const PATIENT = { ht: 10, hp: 10 };

/**
 * @param {{effect: string, severity: number}} wound
 * @returns {string}
 */
const woundText = ({ effect, severity }) =>
  t("wound.named", { effect: t(`effect.${effect}`), severity: number(severity) });

/**
 * @param {(settings: WorldSettings) => Partial<Throw>} changes
 * @returns {Example}  How far a javelin flies.
 */
function javelin(changes) {
  return (settings) => {
    const plan = rules.planThrow({ st: 12, range: "x1.5/x2.5", rules: settings.throwing, ...changes(settings) });
    return distance(plan.max, yardUnits());
  };
}

/**
 * @param {Omit<Dodge, "base">} query
 * @returns {Example}  What a Dodge of 8 becomes.
 */
function dodge(query) {
  return (settings) => number(rules.dodge({ base: 8, ...query, rules: settings.dodging }).dodge);
}

/**
 * @param {string} check
 * @param {number[]} severities  The Severity of each cut to the torso.
 * @returns {Example}  The number to roll against after those cuts.
 */
function dueRoll(check, severities) {
  /** @type {WoundRecord[]} */
  const records = severities.map((severity, index) => ({
    id: String(index),
    wound: { location: "", part: "torso", severity, damageType: "cut" },
  }));
  return ({ wounds }) => {
    const { accumulationWindow, accumulationScaled, pain, bleeding } = wounds;
    const switches = { accumulationWindow, accumulationScaled, pain, bleeding };
    const { due, sites } = rules.condition({ patient: PATIENT, records, rules: switches });
    const roll = [...due, ...sites[0].repeats].find((owed) => owed.check === check);
    return roll ? t("example.roll", { target: number(roll.target) }) : t("example.noRoll");
  };
}

/**
 * @param {"firstAid" | "medicalCare"} name  The switch that allows the care.
 * @param {Care} care
 * @returns {Example}  The days that a major wound has left.
 */
function treated(name, care) {
  return ({ wounds }) => {
    /** @type {WoundRecord[]} */
    const records = [{ id: "wound", wound: { location: "", part: "torso", severity: -2 } }];
    if (wounds[name]) records.push({ id: "care", care: { ...care, skill: 12, roll: 10 } });
    const { days } = rules.condition({ patient: PATIENT, records }).sites[0];
    return plural("wounds.days", days);
  };
}

/**
 * @param {(settings: WorldSettings) => HeroThrow} query
 * @param {"inches" | "landingDice"} figure
 * @returns {Example}  One figure of a Hero flight.
 */
function flight(query, figure) {
  return (settings) => {
    const result = rules.heroThrow({ ...query(settings), rules: settings.hero });
    return figure === "landingDice" ? diceText(result.landingDice) : inchesText(result.inches);
  };
}

/**
 * @param {(settings: WorldSettings) => boolean} usesArticle
 * @param {HeroThrow} query
 * @returns {Example}  How far a Hero flight goes, by the article or by the book.
 */
function articleOrBook(usesArticle, query) {
  return (settings) => {
    const result = rules.heroThrow({ ...query, rules: settings.hero });
    return inchesText(usesArticle(settings) ? result.inches : result.bookStanding);
  };
}

/** @type {HeroThrow} */
const SLAM = { str: 40, massKg: 100, direction: "down", heightInches: 40 };
const CUT = { damage: 6, type: "cut" };

/**
 * Each example is under the path of its switch.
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
  "wounds.system": ({ wounds: { system } }) => {
    const odds = rules.injuryOdds({
      system,
      blow: { st: 14, kind: "swing", type: "cut" },
      target: { hp: 10, dr: [2] },
    });
    return number(odds.mean);
  },
  "wounds.accumulationWindow": dueRoll("accumulation", [-1, -5]),
  "wounds.accumulationScaled": dueRoll("accumulation", [-2, -3]),
  "wounds.pain": dueRoll("pain", [-2]),
  "wounds.bleeding": dueRoll("bleeding", [-2]),
  "wounds.fatigue": ({ wounds }) => {
    if (!wounds.fatigue) return t("effect.none");
    const { severity } = rules.woundFromPoints({ current: -4, max: 10, fatigue: true });
    return severityName(severity);
  },
  "wounds.firstAid": treated("firstAid", { kind: "firstAid", amount: 3 }),
  "wounds.medicalCare": treated("medicalCare", { kind: "physician" }),
  "strength.scale": ({ strength }) => number(rules.strength({ st: 16, strengthScale: strength.scale }).basicLift),
  "strength.hpScale": ({ strength }) =>
    woundText(rules.injury({ system: "conditional", blow: CUT, target: { hp: 20, hpScale: strength.hpScale } })),
  "strength.table": ({ strength }) => rules.strength({ st: 14, damageTable: strength.table }).swing,
  "arete.enabled": ({ arete }) => {
    if (!arete.enabled) return number(rules.dodge({ base: 8, location: "Torso" }).dodge);
    const { defenseTarget } = rules.areteExchange({
      attacker: { battleSkill: 14, roll: 8 },
      defender: { battleSkill: 12, defense: "dodge" },
    });
    return number(defenseTarget ?? 0);
  },
  "arete.thirdEdition": ({ arete: { thirdEdition } }) => {
    const blow = { damage: 6, type: "cr", location: "Vitals", thirdEdition };
    return t(`part.${rules.injury({ system: "conditional", blow, target: { hp: 10 } }).part}`);
  },
  "arete.passiveDefense": ({ arete: { passiveDefense } }) => {
    const { target } = rules.areteAttack({
      attacker: { st: 10, tactics: 12, rules: { passiveDefense } },
      foe: { st: 10, pd: 2 },
      weapon: { level: 12 },
    });
    return number(target);
  },
  "flights.enabled": articleOrBook(({ flights }) => flights.enabled, { str: 55, massKg: 100 }),
  "hero.runHelpsWeak": flight(
    () => ({ str: 0, massKg: 0.41, aerodynamic: true, balanced: true, runInches: 6, runBonusTo: "segments" }),
    "inches",
  ),
  "hero.downUsesThrow": flight(() => SLAM, "landingDice"),
  "hero.downFullDice": flight(() => SLAM, "landingDice"),
  "hero.halfDie": flight(() => ({ str: 55, massKg: 100 }), "landingDice"),
  "hero.knockbackLessMass": flight(() => ({ knockbackInches: 6, massKg: 100 }), "inches"),
  "knockback.asThrow": articleOrBook(({ knockback }) => knockback.asThrow, { knockbackInches: 6 }),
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
  if (!situation) return undefined;
  if (!example) return t("example.told", { situation });
  /** @param {unknown} value */
  const resultWith = (value) => {
    const settings = structuredClone(WORLD_DEFAULTS);
    foundry.utils.setProperty(settings, name, value);
    return unlessRefused(() => example(settings)) ?? "–";
  };
  if (type === "checkbox") return t("example.switched", { situation, on: resultWith(true), off: resultWith(false) });
  return t("example.chosen", { situation, result: resultWith(foundry.utils.getProperty(values, name)) });
}
