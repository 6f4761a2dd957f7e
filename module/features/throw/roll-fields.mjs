/** The modifiers that count for one roll, which the Throw window keeps folded. */

/** @import { Field } from "../../ui/fields.mjs" */
/** @import { WorkingLine } from "../../wasm/rules.mjs" */
/** @import { Blow } from "../melee/assess.mjs" */
/** @import { Assessment } from "./assess.mjs" */
/** @import { Choices } from "./choices.mjs" */

import { overruledIn } from "../../combat/exchange/attacking.mjs";
import { plural, signed, stepText, t } from "../../core/language.mjs";
import { checkbox, numberField } from "../../ui/fields.mjs";

const FIGURES = /** @type {const} */ (["turns", "cover", "darkness", "figures", "speed", "modifier"]);

const MELEE_FIGURES = /** @type {const} */ (["cover", "darkness", "modifier"]);

/**
 * A maneuver's modifier differs from row to row, and the host's own are changed in the host.
 * @param {Assessment | Blow | null} assessment
 * @returns {WorkingLine[]}
 */
const overrulable = (assessment) =>
  assessment?.options.rows[0].modifiers.filter(({ amount, byHost }) => amount && !byHost) ?? [];

/**
 * @param {Choices} choices
 * @param {Assessment | Blow | null} assessment
 * @returns {Field[]}
 */
export function rollFields(choices, assessment) {
  const overrule = overrulable(assessment).map((step) =>
    checkbox(`applies.${step.key}`, {
      label: `${signed(step.amount ?? 0)} ${stepText(step, assessment?.units)}`,
      wide: true,
    }),
  );
  if (assessment && "arm" in assessment) return [...MELEE_FIGURES.map((name) => numberField(name)), ...overrule];
  const fields = [
    ...FIGURES.map((name) => numberField(name)),
    choices.effort && checkbox("motivated", { wide: true }),
    choices.sport && checkbox("readied", { wide: true }),
    choices.spot && numberField("spotElevation", { placeholder: assessment?.floor?.elevation }),
    choices.spot && checkbox("aloft", { wide: true }),
    assessment?.line?.wall && checkbox("overWalls", { wide: true }),
    ...overrule,
  ];
  return fields.flatMap((field) => field || []);
}

/**
 * @param {Choices} choices
 * @param {Assessment | Blow | null} assessment
 * @returns {Choices}  With each modifier ticked that has not been overruled.
 */
export function shownChoices(choices, assessment) {
  const ticked = Object.fromEntries(overrulable(assessment).map(({ key }) => [key, true]));
  return { ...choices, applies: { ...ticked, ...choices.applies } };
}

/**
 * @param {Choices} choices
 * @returns {string}  It says how many are set, since they may be folded away.
 */
export function rollSummary(choices) {
  const hasElevation = choices.spot !== null && choices.spotElevation !== null;
  const count =
    FIGURES.filter((name) => choices[name]).length + overruledIn(choices.applies).length + Number(hasElevation);
  return count === 0 ? t("throw.thisRoll") : plural("throw.thisRollSet", count);
}
