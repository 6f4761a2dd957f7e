/** One actor's own scale, damage table and armor. */

/** @import { GearPage } from "./gear.mjs" */

import { choiceLists } from "../../core/catalog.mjs";
import { t } from "../../core/language.mjs";
import { withDefaults, writeFlag } from "../../core/storage.mjs";
import { validate } from "../../core/validate.mjs";
import { named, numberField, orBlank, select, terms, textField } from "../../ui/fields.mjs";
import { openForm } from "../../ui/form.mjs";
import { BLANK_PHYSIQUE, ownPhysique } from "../actor/physique.mjs";
import { actorOf } from "../actor/sheet.mjs";

/**
 * @param {TokenDocument} token
 * @returns {GearPage<ReturnType<typeof ownPhysique>>}
 */
export function physiquePage(token) {
  /**
   * @param {string} group
   * @param {string[]} values
   */
  const asWorld = (group, values) => orBlank(t("physique.asWorld"), terms(group, values));
  return {
    area: "physique",
    values: ownPhysique(actorOf(token)),
    groups: [
      {
        legend: t("settings.group.strength"),
        fields: [
          select("scale", asWorld("scale", choiceLists().scale)),
          select("hpScale", asWorld("scale", choiceLists().scale)),
          select("table", asWorld("table", choiceLists().table)),
        ],
      },
      {
        legend: t("physique.armor"),
        fields: [
          textField("dr"),
          select("armor", orBlank(t("armor.byGear"), terms("armor.kind", choiceLists().armorKind))),
          select("splitAgainst", orBlank(t("armor.byKind"), named(choiceLists().damageType))),
          select("tolerance", orBlank(t("wound.asSheet"), terms("tolerance", choiceLists().tolerance))),
          numberField("toughness"),
        ],
      },
    ],
    changes(values) {
      const { dr, toughness } = values;
      validate({ kind: "physique", value: { dr: dr?.split(";"), toughness } });
      // A trait may have been switched while the form was open.
      const { uncounted: _, ...typed } = withDefaults(BLANK_PHYSIQUE, values);
      return typed;
    },
  };
}

/**
 * The one question about a split DR.
 * @param {TokenDocument} token
 * @param {string} dr
 */
export function askAboutArmor(token, dr) {
  const fields = [select("armor", terms("armor.kind", choiceLists().armorKind), { wide: true })];
  return openForm({
    id: "armor",
    title: t("armor.title", { dr }),
    intro: t("armor.intro", { name: token.name }),
    values: { armor: "mail" },
    groups: () => [{ legend: token.name, compact: true, fields }],
    save: ({ armor }) => writeFlag(actorOf(token), "physique", { armor }),
  });
}
