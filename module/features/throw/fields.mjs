/** The fields and rows that the Throw window and the game system's attack dialog share. */

/** @import { Field } from "../../ui/fields.mjs" */
/** @import { AttackView, Sight } from "../../wasm/rules.mjs" */
/** @import { Picks } from "./choices.mjs" */

import { locationName, number, plural, signed, t, unitName } from "../../core/language.mjs";
import { unitsOf } from "../../foundry/scene.mjs";
import { checkbox, named, numberField, orBlank, select } from "../../ui/fields.mjs";
import { template } from "../../ui/templates.mjs";
import { overruledIn } from "./choices.mjs";

const renderRows = template("features/throw/rows.hbs");
const renderSteppers = template("features/throw/steppers.hbs");

const STEPPERS = /** @type {const} */ (["energy", "heldSeconds"]);

/** The location that stands for a roll on the target's table. */
const RANDOM = "?";

const MISSILE_NUMBERS = /** @type {const} */ (["turns", "cover", "darkness", "figures", "speed", "modifier"]);
const MELEE_NUMBERS = ["cover", "darkness", "modifier"];

/**
 * @param {AttackView} view
 * @returns {Field}
 */
export function locationField({ locations }) {
  const options = locations.map(({ name, penalty }) => ({
    value: name,
    label: penalty === null ? locationName(name) : `${locationName(name)} (${signed(penalty)})`,
  }));
  return select("location", orBlank(t("throw.unaimed"), [{ value: RANDOM, label: t("throw.random") }, ...options]));
}

/**
 * @param {AttackView} view
 * @returns {Field[]}
 */
function meleeFields(view) {
  const options = view.deceptions.map((penalty) => ({
    value: String(penalty),
    label: t("melee.deception", { penalty: signed(penalty) }),
  }));
  return [
    locationField(view),
    ...(options.length === 0 ? [] : [select("deceptive", orBlank(t("throw.effortNone"), options))]),
  ];
}

/**
 * @param {TokenDocument} token
 * @param {Picks} picks
 * @param {AttackView} view
 * @returns {Field[]}  What is always in view.
 */
export function mainFields(token, picks, view) {
  const { missile, sports, techniques } = view;
  if (!missile) return view.isMelee ? meleeFields(view) : [];
  const percents = [...new Set([...view.efforts, Number(picks.effort) || view.efforts[0]])].sort((a, b) => a - b);
  const efforts = percents.map((value) => ({
    value: String(value),
    label: t("throw.effortOption", { percent: value }),
  }));
  const runLabel = t("throw.runIn", { unit: unitName(unitsOf(token.parent)) });
  const fields = [
    missile.source === "creature" && checkbox("hasHold", { wide: true }),
    view.canTryEffort && select("effort", orBlank(t("throw.effortNone"), efforts)),
    missile.mostShots && numberField("shots", { label: t("throw.shots"), placeholder: missile.mostShots }),
    !picks.spot && !picks.forDistance && locationField(view),
    view.takesRun && numberField("run", { label: runLabel, placeholder: number(view.run) }),
    view.takesSport && select("sport", orBlank(t("throw.ownSkill"), named(sports)), { wide: true }),
    techniques.length > 0 && select("technique", orBlank(t("throw.effortNone"), named(techniques)), { wide: true }),
  ];
  return fields.flatMap((field) => field || []);
}

/**
 * @param {AttackView} view
 * @returns {string}  HTML, whose buttons need the action `stepTo`.
 */
export function steppersHtml({ missile }) {
  const steppers = STEPPERS.flatMap((name) => {
    const stepper = missile?.[name];
    if (!stepper) return [];
    const [title, lessLabel, moreLabel] = ["title", "less", "more"].map((key) => t(`stepper.${name}.${key}`));
    const ends = { isLeast: stepper.less === null, isMost: stepper.more === null };
    return { ...stepper, ...ends, name, title, lessLabel, moreLabel };
  });
  return renderSteppers({ steppers }).trim();
}

/**
 * @param {object} picks
 * @returns {(data: DOMStringMap) => void}
 */
export const stepperAction =
  (picks) =>
  ({ name = "", value }) =>
    void Object.assign(picks, { [name]: Number(value) });

/**
 * @param {Picks} picks
 * @param {AttackView} view
 * @param {Sight} sight
 * @returns {Field[]}  The modifiers for one roll, which the window keeps collapsed.
 */
export function rollFields(picks, view, sight) {
  const overrule = view.overrulable.map(({ key, label }) => checkbox(`applies.${key}`, { label, wide: true }));
  const chinks = view.takesChinks && !picks.spot && !picks.forDistance ? [checkbox("chinks", { wide: true })] : [];
  if (view.isMelee) return [...MELEE_NUMBERS.map((name) => numberField(name)), ...chinks, ...overrule];
  const fields = [
    ...MISSILE_NUMBERS.map((name) => numberField(name)),
    ...chinks,
    picks.effort && checkbox("motivated", { wide: true }),
    picks.sport && checkbox("readied", { wide: true }),
    picks.spot && numberField("spotElevation", { placeholder: sight.floor?.elevation }),
    picks.spot && checkbox("aloft", { wide: true }),
    sight.line?.isWalled && checkbox("overWalls", { wide: true }),
    ...overrule,
  ];
  return fields.flatMap((field) => field || []);
}

/**
 * @param {Picks} picks
 * @returns {string}  It says how many are set, since they may be collapsed.
 */
export function rollSummary(picks) {
  const hasElevation = picks.spot !== null && picks.spotElevation !== null;
  const count =
    MISSILE_NUMBERS.filter((name) => picks[name]).length +
    overruledIn(picks).length +
    Number(hasElevation) +
    Number(picks.chinks);
  return count === 0 ? t("throw.thisRoll") : plural("throw.thisRollSet", count);
}

/**
 * @param {AttackView} view
 * @param {object} others  What else the template shows.
 * @param {string | null} [picked]  Where a row is picked and not rolled at once: its maneuver, if any.
 * @returns {string}  HTML.
 */
export function rowsHtml(view, others, picked) {
  const all = view.rows.map((row) => ({
    ...row,
    pressed: picked === undefined ? null : String(row.maneuver === picked),
  }));
  const rows = all.filter(({ isUsual, maneuver }) => isUsual || maneuver === picked);
  return renderRows({ ...view, rows, more: all.filter((row) => !rows.includes(row)), ...others });
}
