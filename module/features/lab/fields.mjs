/** The lab's fields, which follow its view. */

/** @import { FieldGroup } from "../../ui/chooser.mjs" */
/** @import { Field } from "../../ui/fields.mjs" */
/** @import { Setup } from "./setup.mjs" */
/** @import { LabWeapon } from "./tokens.mjs" */

import { choiceLists } from "../../core/catalog.mjs";
import { t } from "../../core/language.mjs";
import { humanLocations } from "../../systems/shared/human.mjs";
import { locationOptions, named, numberField, orBlank, select, terms, textField } from "../../ui/fields.mjs";

const VIEWS = ["hits", "severity", "heat", "lift", "damage", "hp", "cost", "realism"];

/** These are about one attacker and one target. */
const PAIRED_VIEWS = ["hits", "severity", "heat"];

/**
 * @param {Setup} setup
 * @returns {Field[]}
 */
export function viewFields({ view }) {
  const fields = [select("view", terms("lab.view", VIEWS))];
  if (view === "hits") fields.push(numberField("hits"));
  if (view === "heat") fields.push(select("system", terms("system", choiceLists().system)));
  if (view !== "realism" && !PAIRED_VIEWS.includes(view)) {
    fields.push(select("against", terms("lab.against", ["st", "weight"])));
  }
  return fields;
}

/**
 * @param {"attacker" | "target"} side
 * @returns {Field[]}
 */
const duelFields = (side) => ["ht", "skill", "defense"].map((name) => numberField(`${side}.${name}`));

/**
 * @param {Setup} setup
 * @param {LabWeapon[]} weapons
 * @returns {FieldGroup[]}
 */
export function pairingGroups({ view }, weapons) {
  if (!PAIRED_VIEWS.includes(view)) return [];
  const attacker = [
    select("scale", terms("scale", choiceLists().scale)),
    select("table", orBlank(t("lab.ownTable"), terms("table", choiceLists().table))),
  ];
  const weapon = [
    select("stroke", terms("stroke", choiceLists().stroke), { label: t("lab.stroke") }),
    numberField("adds"),
    select("type", named(choiceLists().damageType)),
    textField("weaponWeight"),
    select("location", locationOptions(humanLocations())),
  ];
  const target = [numberField("hp"), select("hpScale", terms("scale", choiceLists().scale))];
  if (weapons.length > 0) {
    const options = weapons.map(({ label }, index) => ({ value: String(index), label }));
    weapon.unshift(select("weapon", options));
  }
  if (view !== "heat") {
    attacker.unshift(numberField("st"));
    target.push(textField("dr"));
  }
  if (view === "hits") {
    attacker.push(numberField("attacker.hp"), textField("attacker.dr"), ...duelFields("attacker"));
    target.push(numberField("target.st"), ...duelFields("target"));
  }
  return Object.entries({ attacker, weapon, target }).map(([name, fields]) => ({
    legend: t(`lab.group.${name}`),
    fields,
  }));
}
