/** The gear's tab for what is corrected about a missile or a thrower, for good. */

/** @import { GearPage } from "../../combat/gear/gear.mjs" */
/** @import { Field, Option } from "../../ui/fields.mjs" */
/** @import { Group } from "../../ui/form.mjs" */
/** @import { Corrections, MissileDetails, ThrowerView } from "../../wasm/rules.mjs" */

import { actorOf, requireSheet } from "../../combat/actor/sheet.mjs";
import { BLANK_OBJECT, NO_CORRECTIONS, ownThrowing } from "../../combat/actor/throwing.mjs";
import { choiceLists } from "../../core/catalog.mjs";
import { t } from "../../core/language.mjs";
import { Problem } from "../../core/problems.mjs";
import { withDefaults } from "../../core/storage.mjs";
import { validate } from "../../core/validate.mjs";
import { named, numberField, orBlank, select, terms, textField } from "../../ui/fields.mjs";

/**
 * @param {ThrowerView} view
 * @returns {string}
 */
export const weightLabel = ({ thrower }) => t("throw.weightIn", { unit: t(`weightSymbol.${thrower.weightUnit}`) });

/**
 * @param {string} name
 * @param {string} inferred  What the rules have made of the sheet, which a blank leaves as it is.
 * @param {Option[]} options
 * @returns {Field}
 */
function correctionField(name, inferred, options) {
  return select(`corrections.${name}`, orBlank(t("throw.inferred", { value: inferred }), options), { wide: true });
}

/**
 * @param {TokenDocument} token
 * @param {MissileDetails} missile
 * @param {ThrowerView} view
 * @returns {Field[]}  Those that only some missiles have.
 */
function ownFields(token, { name, listed, inferred, weight }, view) {
  const weightField = textField("corrections.weight", { label: weightLabel(view), placeholder: weight });
  if (!listed || !inferred) return name ? [weightField] : [];
  const skills = requireSheet(token).skills.map((skill) => skill.name);
  return [
    correctionField("kind", t(`missile.${inferred.missile}`), terms("missile", choiceLists().missile)),
    correctionField("skill", inferred.skill?.name ?? t("throw.noSkill"), named(skills)),
    correctionField("stroke", t(`stroke.${inferred.stroke}`), terms("stroke", choiceLists().damageBasis)),
    textField("corrections.range", { placeholder: listed.range }),
    ...(weight ? [weightField] : []),
  ];
}

/**
 * @param {TokenDocument} token
 * @param {MissileDetails} missile
 * @param {ThrowerView} view
 * @returns {Group}
 */
function correctionsGroup(token, missile, view) {
  const { name, source, listed } = missile;
  return {
    legend: t("throw.thisMissile", { name: name || t("missile.object") }),
    note: t(source === "typed" ? "throw.typedNote" : "throw.correctionsNote"),
    compact: true,
    fields: [
      ...ownFields(token, missile, view),
      textField("corrections.damage", { placeholder: listed?.damage }),
      numberField("corrections.level", { placeholder: listed?.level ?? view.thrower.objectLevel }),
      numberField("corrections.radius"),
      numberField("corrections.fuse", { placeholder: missile.fuse }),
    ],
  };
}

/**
 * @typedef {object} TypedFigures
 * @property {string | null} [range]
 * @property {string | null} [weight]
 * @property {string | null} damage
 * @property {number | null} [level]
 * @property {number | null} radius
 * @property {number | null} [fuse]
 */

/**
 * @param {TypedFigures} missile
 * @returns {TypedFigures}  Only the figures that the rules must judge.
 */
function typedFigures({ range, weight, damage, level, radius, fuse }) {
  return { range, weight, damage, level, radius, fuse };
}

/**
 * @param {TokenDocument} token
 * @param {ThrowerView} view
 * @param {{typed: Corrections, retype: (typed: Corrections) => void}} [byWeight]  An object by weight keeps its
 *   corrections in the window that throws it.
 * @returns {GearPage<{corrections: Required<Corrections> | null} & Pick<ReturnType<typeof ownThrowing>, "throwingSt" | "weightUnit" | "objects">>}
 */
export function throwingPage(token, view, byWeight) {
  const { throwingSt, weightUnit, objects, corrections } = ownThrowing(actorOf(token));
  const { missile, thrower } = view;
  const key = view.weapon?.key;
  const isTyped = missile?.source === "typed";
  const own = missile && withDefaults(NO_CORRECTIONS, isTyped ? byWeight?.typed : corrections[key ?? ""]);
  /** @type {(Group | null)[]} */
  const groups = [
    missile && correctionsGroup(token, missile, view),
    {
      legend: t("throw.thrower"),
      compact: true,
      fields: [
        numberField("throwingSt", { placeholder: thrower.throwingSt }),
        select(
          "weightUnit",
          orBlank(
            t("throw.inferred", { value: t(`weightUnit.${thrower.inferredUnit}`) }),
            terms("weightUnit", ["lb", "kg"]),
          ),
        ),
      ],
    },
    {
      legend: t("throw.ownMissiles"),
      list: "objects",
      blank: BLANK_OBJECT,
      addLabel: t("throw.addMissile"),
      fields: [
        textField("name"),
        textField("weight", { label: weightLabel(view) }),
        textField("damage"),
        numberField("radius"),
      ],
    },
  ];
  return {
    area: "throwing",
    values: { corrections: own, throwingSt, weightUnit, objects },
    groups: groups.filter((group) => group !== null),
    changes(values) {
      validate({
        kind: "throwOptions",
        value: {
          throwingSt: values.throwingSt,
          corrections: values.corrections && typedFigures(values.corrections),
          objects: values.objects.map(typedFigures),
        },
      });
      if (values.objects.some(({ name }) => !name)) throw new Problem("unnamed");
      return {
        throwingSt: values.throwingSt,
        weightUnit: values.weightUnit,
        objects: values.objects.map((object) => withDefaults(BLANK_OBJECT, object)),
        ...(missile && !isTyped && { [`corrections.${key}`]: values.corrections }),
      };
    },
    saved: (values) => isTyped && byWeight?.retype(values.corrections ?? {}),
  };
}
