/** Our own small sheet. Under GGA it overrules single figures; elsewhere it is the whole character. */

/** @import { OwnSheet } from "../../systems/shared/own-sheet.mjs" */
/** @import { GearPage } from "./gear.mjs" */

import { t } from "../../core/language.mjs";
import { Problem } from "../../core/problems.mjs";
import { changedSince } from "../../core/storage.mjs";
import { validate } from "../../core/validate.mjs";
import { adapter } from "../../systems/hosts.mjs";
import {
  BLANK_MELEE,
  BLANK_SKILL,
  BLANK_WEAPON,
  completed,
  FIGURE_NAMES,
  ownSheet,
} from "../../systems/shared/own-sheet.mjs";
import { checkbox, numberField, textField } from "../../ui/fields.mjs";
import { actorOf } from "../actor/sheet.mjs";

/** @param {OwnSheet} own */
function check({ figures, skills, weapons, melee }) {
  const typedWeapons = weapons.map(({ range, damage, level, accuracy, bulk }) => ({
    range,
    damage,
    level,
    accuracy,
    bulk,
  }));
  const typedMelee = melee.map(({ reach: _reach, ...figured }) => figured);
  validate({ kind: "sheet", value: { figures, skills, weapons: typedWeapons, melee: typedMelee } });
  if ([...skills, ...weapons, ...melee].some(({ name }) => !name)) throw new Problem("unnamed");
}

/**
 * @param {TokenDocument} token
 * @returns {GearPage<OwnSheet>}
 */
export function figuresPage(token) {
  const actor = actorOf(token);
  const host = adapter().read(actor);
  const isManual = !adapter().hasSheet;
  // A game system keeps its own current HP and FP.
  const names = FIGURE_NAMES.filter((name) => isManual || !["hp", "fp"].includes(name));
  const weaponFields = [
    textField("name"),
    numberField("level"),
    textField("range"),
    textField("damage"),
    numberField("accuracy"),
    numberField("bulk"),
    textField("rof"),
    textField("recoil"),
    checkbox("thrown"),
  ];
  const opened = ownSheet(actor).figures;
  return {
    area: "sheet",
    values: ownSheet(actor),
    groups: [
      {
        legend: t("sheet.figures"),
        note: t(isManual ? "sheet.introManual" : "sheet.intro"),
        compact: true,
        fields: names.map((name) => numberField(`figures.${name}`, { placeholder: host?.[name] })),
      },
      {
        legend: t("sheet.weapons"),
        list: "weapons",
        blank: BLANK_WEAPON,
        addLabel: t("sheet.addWeapon"),
        fields: weaponFields,
      },
      {
        legend: t("sheet.melee"),
        list: "melee",
        blank: BLANK_MELEE,
        addLabel: t("sheet.addMelee"),
        fields: [
          textField("name"),
          numberField("level"),
          textField("damage"),
          textField("reach"),
          numberField("parry"),
          numberField("block"),
        ],
      },
      {
        legend: t("sheet.skills"),
        list: "skills",
        blank: BLANK_SKILL,
        addLabel: t("sheet.addSkill"),
        fields: [textField("name"), numberField("level")],
      },
    ],
    changes(values) {
      check(values);
      // A hit may have changed HP or FP while the form was open.
      const { figures, ...lists } = completed(values);
      return { ...lists, figures: changedSince(opened, figures) };
    },
  };
}
