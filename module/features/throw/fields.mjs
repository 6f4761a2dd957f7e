/** The fields and rows that the attack window and the game system's attack dialog share. */

/** @import { Field } from "../../ui/fields.mjs" */
/** @import { AttackView, Sight } from "../../wasm/rules.mjs" */
/** @import { Picks } from "./choices.mjs" */

import { locationName, number, plural, signed, t, unitName } from "../../core/language.mjs";
import { unitsOf } from "../../foundry/scene.mjs";
import { checkbox, named, numberField, orBlank, select } from "../../ui/fields.mjs";
import { template } from "../../ui/templates.mjs";

const renderRows = template("features/throw/rows.hbs");
const renderSteppers = template("features/throw/steppers.hbs");

const STEPPERS = /** @type {const} */ (["energy", "heldSeconds"]);

/** The location that stands for a roll on the target's table. */
const RANDOM = "?";

/** The icon for what a row leaves of the defenses. */
const COST_ICONS = {
  improved: "fa-shield-heart",
  normal: "fa-shield",
  noParry: "fa-shield-halved",
  reduced: "fa-shield-halved",
  lost: "fa-ban",
};

/**
 * @param {AttackView} view
 * @returns {Field}
 */
function locationField({ locations }) {
  const options = locations.map(({ name, penalty }) => ({
    value: name,
    label: penalty === null ? locationName(name) : `${locationName(name)} (${signed(penalty)})`,
  }));
  return select("location", orBlank(t("throw.unaimed"), [{ value: RANDOM, label: t("throw.random") }, ...options]));
}

/**
 * @param {number} most
 * @returns {Field}
 */
function shotsField(most) {
  const fewer = Array.from({ length: most - 1 }, (_, place) => most - 1 - place);
  const options = fewer.map((count) => ({ value: String(count), label: plural("throw.shotCount", count) }));
  return select("shots", orBlank(plural("throw.shotCount", most), options), { label: t("throw.shots") });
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
    ...(options.length === 0
      ? []
      : [select("deceptive", orBlank(t("throw.effortNone"), options), { unset: t("turn.unset.deceptive") })]),
  ];
}

/**
 * @param {TokenDocument} token
 * @param {AttackView} view
 * @returns {Field[]}
 */
export function runFields(token, view) {
  const label = t("throw.runIn", { unit: unitName(unitsOf(token.parent)) });
  return view.takesRun ? [numberField("run", { label, placeholder: number(view.run) })] : [];
}

/**
 * @param {Picks} picks
 * @param {AttackView} view
 * @returns {Field[]}  What is always in view.
 */
export function mainFields(picks, view) {
  const { missile, sports, techniques } = view;
  if (!missile) return view.isMelee ? meleeFields(view) : [];
  const percents = [...new Set([...view.efforts, Number(picks.effort) || view.efforts[0]])].sort((a, b) => a - b);
  const efforts = percents.map((value) => ({
    value: String(value),
    label: t("throw.effortOption", { percent: value }),
  }));
  const fields = [
    missile.source === "creature" && checkbox("hasHold", { wide: true }),
    view.canTryEffort && select("effort", orBlank(t("throw.effortNone"), efforts), { unset: t("turn.unset.effort") }),
    missile.mostShots && shotsField(missile.mostShots),
    view.takesLocation && locationField(view),
    view.takesSport &&
      select("sport", orBlank(t("throw.ownSkill"), named(sports)), { wide: true, unset: t("field.sport") }),
    techniques.length > 0 &&
      select("technique", orBlank(t("throw.effortNone"), named(techniques)), {
        wide: true,
        unset: t("field.technique"),
      }),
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
  const chinks = view.takesChinks ? [checkbox("chinks", { wide: true })] : [];
  // Under ARETE, darkness and other modifiers are a part of the turn's declaration.
  const anyAttack = view.arete ? [] : [numberField("darkness"), numberField("modifier")];
  const rapid = view.takesRapid ? [checkbox("rapid", { wide: true })] : [];
  if (view.isMelee) return [...anyAttack, ...rapid, ...chinks, ...overrule];
  const fields = [
    ...anyAttack,
    numberField("figures"),
    numberField("speed"),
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
 * @param {Field[]} fields  Those that are collapsed.
 * @returns {string}  It says how many of them are set.
 */
export function moreLabel(picks, fields) {
  /** @param {Field} field */
  const isSet = ({ name }) => {
    const value = Reflect.get(picks, name);
    return name.startsWith("applies.")
      ? picks.applies[name.split(".")[1]] === false
      : ![undefined, null, false].includes(value);
  };
  const count = fields.filter(isSet).length;
  return count === 0 ? t("turn.more") : plural("turn.moreSet", count);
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
    icon: COST_ICONS[row.cost],
    isCostly: row.cost !== "normal",
    isLit: row.isBest && picked === undefined && view.tosses.length === 0,
    pressed: picked === undefined ? null : String(row.maneuver === picked),
  }));
  const rows = all.filter(({ isUsual, maneuver }) => isUsual || maneuver === picked);
  const more = all.filter((row) => !rows.includes(row));
  return renderRows({ ...view, rows, more, moreLabel: plural("throw.more", more.length), ...others });
}
