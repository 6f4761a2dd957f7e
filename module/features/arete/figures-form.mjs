/** What ARETE needs that a fourth-edition sheet may lack. */

/** @import { GearPage } from "../../combat/gear/gear.mjs" */

import { BLANK_ARM, completedArete, ownArete, TYPED_FIGURES } from "../../combat/actor/arete.mjs";
import { actorOf, requireSheet } from "../../combat/actor/sheet.mjs";
import { catalog } from "../../core/catalog.mjs";
import { t } from "../../core/language.mjs";
import { Problem } from "../../core/problems.mjs";
import { validate } from "../../core/validate.mjs";
import { checkbox, numberField, orBlank, select, terms, textField } from "../../ui/fields.mjs";

/**
 * @param {TokenDocument} token
 * @returns {GearPage<ReturnType<typeof ownArete>>}
 */
export function aretePage(token) {
  const { iq, age, weight } = requireSheet(token);
  /** @type {Record<string, number | null>} */
  const usual = { iq, age, ...catalog().areteFigures };
  const figures = TYPED_FIGURES.map((name) => numberField(name, { placeholder: usual[name] }));
  const quality = select("quality", orBlank(t("quality.0"), terms("quality", ["1", "2", "3", "4", "5"])));
  return {
    area: "arete",
    values: ownArete(actorOf(token)),
    groups: [
      {
        legend: t("sheet.figures"),
        compact: true,
        fields: [textField("weight", { placeholder: weight }), ...figures, checkbox("predator")],
      },
      {
        legend: t("arete.arms"),
        note: t("arete.armsNote"),
        list: "arms",
        blank: BLANK_ARM,
        addLabel: t("sheet.addWeapon"),
        fields: [
          textField("name"),
          numberField("level"),
          textField("damage"),
          quality,
          checkbox("twoHanded"),
          checkbox("blocks"),
        ],
      },
    ],
    changes(values) {
      const typed = completedArete(values);
      if (typed.arms.some(({ name }) => !name)) throw new Problem("unnamed");
      const { predator: _, arms, ...figures } = typed;
      const typedArms = arms.map(({ name, level, damage }) => ({ name, level, damage }));
      validate({ kind: "areteFigures", value: { ...figures, arms: typedArms } });
      return typed;
    },
  };
}
