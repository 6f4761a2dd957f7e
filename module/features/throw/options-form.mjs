/** The form for what is corrected about a missile or a thrower, for good. */

/** @import { Field, Option } from "../../ui/fields.mjs" */
/** @import { Group } from "../../ui/form.mjs" */
/** @import { Choices } from "./choices.mjs" */
/** @import { Loadout, Missile } from "./loadout.mjs" */

import { actorOf } from "../../combat/actor/sheet.mjs";
import { choiceLists } from "../../core/catalog.mjs";
import { t } from "../../core/language.mjs";
import { Problem } from "../../core/problems.mjs";
import { withDefaults, writeFlag } from "../../core/storage.mjs";
import { validate } from "../../core/validate.mjs";
import { named, numberField, orBlank, select, terms, textField } from "../../ui/fields.mjs";
import { openForm } from "../../ui/form.mjs";
import { BLANK_OBJECT, loadoutOf } from "./loadout.mjs";

/**
 * @param {Loadout} loadout
 * @returns {string}
 */
export const weightLabel = ({ weightUnit }) => t("throw.weightIn", { unit: t(`weightSymbol.${weightUnit}`) });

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
 * @param {Missile} missile
 * @param {Loadout} loadout
 * @returns {Field[]}  Those that only some missiles have.
 */
function ownFields({ name, row, inferred, figures }, loadout) {
  const weight = textField("corrections.weight", { label: weightLabel(loadout), placeholder: figures.weight });
  if (!row || !inferred) return name ? [weight] : [];
  const skills = loadout.sheet.skills.map((skill) => skill.name);
  return [
    correctionField("kind", t(`missile.${inferred.missile}`), terms("missile", choiceLists().missile)),
    correctionField("skill", inferred.skill?.name ?? t("throw.noSkill"), named(skills)),
    correctionField("stroke", t(`stroke.${inferred.stroke}`), terms("stroke", choiceLists().damageBasis)),
    textField("corrections.range", { placeholder: row.range }),
    ...(figures.weight ? [weight] : []),
  ];
}

/**
 * @param {Missile} missile
 * @param {Loadout} loadout
 * @returns {Group}
 */
function correctionsGroup(missile, loadout) {
  const { name, source, row } = missile;
  return {
    legend: t("throw.thisMissile", { name: name || t("missile.object") }),
    note: t(source === "typed" ? "throw.typedNote" : "throw.correctionsNote"),
    compact: true,
    fields: [
      ...ownFields(missile, loadout),
      textField("corrections.damage", { placeholder: row?.damage }),
      numberField("corrections.level", { placeholder: row?.level ?? loadout.arsenal.objectLevel }),
      numberField("corrections.radius"),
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
 */

/**
 * @param {TypedFigures} missile
 * @returns {TypedFigures}  Only the figures that the rules must judge.
 */
function typedFigures({ range, weight, damage, level, radius }) {
  return { range, weight, damage, level, radius };
}

/**
 * @param {TokenDocument} token
 * @param {Choices} choices  Changed in place on saving.
 * @param {() => void} saved
 */
export function openOptionsForm(token, choices, saved) {
  const loadout = loadoutOf(token, choices.typed);
  const { throwingSt, weightUnit, objects } = loadout.stored;
  const missile = loadout.missiles.find(({ key }) => key === choices.missile);
  /** @type {(Group | false | undefined)[]} */
  const groups = [
    missile && correctionsGroup(missile, loadout),
    {
      legend: t("throw.thrower"),
      compact: true,
      fields: [
        numberField("throwingSt", { placeholder: loadout.arsenal.throwingSt }),
        select(
          "weightUnit",
          orBlank(
            t("throw.inferred", { value: t(`weightUnit.${loadout.arsenal.weightUnit}`) }),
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
        textField("weight", { label: weightLabel(loadout) }),
        textField("damage"),
        numberField("radius"),
      ],
    },
  ];
  return openForm({
    id: "throw-options",
    title: t("throw.optionsTitle", { name: token.name }),
    values: { corrections: missile?.corrections, throwingSt, weightUnit, objects },
    groups: () => groups.filter((group) => typeof group === "object"),
    async save(values) {
      validate({
        kind: "throwOptions",
        value: {
          throwingSt: values.throwingSt,
          corrections: values.corrections && typedFigures(values.corrections),
          objects: values.objects.map(typedFigures),
        },
      });
      if (values.objects.some(({ name }) => !name)) throw new Problem("unnamed");
      const isTyped = missile?.source === "typed";
      await writeFlag(actorOf(token), "throwing", {
        throwingSt: values.throwingSt,
        weightUnit: values.weightUnit,
        objects: values.objects.map((object) => withDefaults(BLANK_OBJECT, object)),
        ...(missile && !isTyped && { [`corrections.${missile.key}`]: values.corrections }),
      });
      if (isTyped) choices.typed = values.corrections ?? {};
      saved();
    },
  });
}
