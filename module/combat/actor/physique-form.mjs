/** One actor's own scale, damage table and armor. */

import { rules } from "../../core/engine.mjs";
import { t } from "../../core/language.mjs";
import { withDefaults, writeFlag } from "../../core/storage.mjs";
import { DAMAGE_TYPES, SCALES, TABLES, TOLERANCES } from "../../core/terms.mjs";
import { named, numberField, orBlank, select, terms, textField } from "../../ui/fields.mjs";
import { openForm } from "../../ui/form.mjs";
import { BLANK_PHYSIQUE, ownPhysique } from "./physique.mjs";
import { actorOf } from "./sheet.mjs";

/** @param {TokenDocument} token */
export function openPhysiqueForm(token) {
  /**
   * @param {string} group
   * @param {string[]} values
   */
  const asWorld = (group, values) => orBlank(t("physique.asWorld"), terms(group, values));
  return openForm({
    id: "physique",
    title: t("physique.title", { name: token.name }),
    values: ownPhysique(actorOf(token)),
    groups: () => [
      {
        legend: t("settings.group.strength"),
        fields: [
          select("scale", asWorld("scale", SCALES)),
          select("hpScale", asWorld("scale", SCALES)),
          select("table", asWorld("table", TABLES)),
        ],
      },
      {
        legend: t("physique.armor"),
        fields: [
          textField("dr"),
          select("splitAgainst", orBlank("cr", named(DAMAGE_TYPES.filter((type) => type !== "cr")))),
          select("tolerance", orBlank(t("wound.asSheet"), terms("tolerance", TOLERANCES))),
          numberField("toughness"),
        ],
      },
    ],
    save(values) {
      const { dr, toughness } = values;
      rules.injury({
        system: "conditional",
        blow: { damage: 1, type: "cr" },
        target: { hp: 10, dr: dr?.split(";"), toughness },
      });
      return writeFlag(actorOf(token), "physique", withDefaults(BLANK_PHYSIQUE, values));
    },
  });
}
