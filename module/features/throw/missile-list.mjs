/** How the Throw window offers weapons: the first few as buttons, and everything else in a list behind them. */

/** @import { RangedAttack } from "../../systems/types.js" */
/** @import { Field } from "../../ui/fields.mjs" */
/** @import { Arm } from "../melee/assess.mjs" */
/** @import { Loadout, Missile } from "./loadout.mjs" */

import { rules } from "../../core/engine.mjs";
import { number, plural, t } from "../../core/language.mjs";
import { unlessRefused } from "../../core/problems.mjs";
import { orBlank, select } from "../../ui/fields.mjs";

const MOST_MISSILES = 5;
const MOST_ARMS = 3;

/**
 * @param {RangedAttack} row
 * @param {Missile[]} all
 * @returns {string}  Its name, with as much more as tells it from the other rows.
 */
function rowName(row, all) {
  const twins = all.flatMap((other) => (other.row && other.row !== row && other.name === row.name ? [other.row] : []));
  const hasSameMode = twins.some(({ mode }) => mode === row.mode);
  return [row.name, twins.length > 0 && row.mode, hasSameMode && row.damage].filter(Boolean).join(", ");
}

/**
 * @param {Missile} missile
 * @param {Loadout} loadout
 * @returns {string}
 */
function missileLabel({ name, source, count, row, figures }, { missiles, weightUnit }) {
  if (source === "typed") return t("throw.byWeight");
  let full = row ? rowName(row, missiles) : name;
  if (source === "item") full = t("throw.item", { name, weight: weightText(figures.weight, weightUnit) });
  return count === null || (source === "item" && count === 1) ? full : plural("throw.count", count, { name: full });
}

/**
 * @param {Arm} arm
 * @param {Loadout} loadout
 * @returns {string}  A spear that can be thrown too says which use this is.
 */
function armLabel({ label }, { missiles }) {
  return missiles.some(({ source, name }) => source === "weapon" && name === label)
    ? t("melee.inHand", { name: label })
    : label;
}

/**
 * @param {string | number | null | undefined} weight
 * @param {Loadout["weightUnit"]} bareUnit
 * @returns {string}  With its unit.
 */
function weightText(weight, bareUnit) {
  const read = unlessRefused(() => rules.readText({ kind: "weight", text: weight ?? "" }));
  if (!read || !("value" in read)) return String(weight);
  return t("unit.distance", { value: number(read.value, 2), unit: t(`weightSymbol.${read.unit ?? bareUnit}`) });
}

/**
 * @param {Loadout} loadout
 * @param {Arm[]} arms
 * @returns {{key: string, label: string}[]}
 */
export function weaponButtons(loadout, arms) {
  const weapons = loadout.missiles.filter(({ source }) => source === "weapon" || source === "own");
  const missiles = weapons.slice(0, MOST_MISSILES).map(({ key, name, row, count }) => {
    const full = row ? rowName(row, loadout.missiles) : name;
    return { key, label: count === null ? full : t("throw.times", { name: full, count: number(count) }) };
  });
  return [...missiles, ...arms.slice(0, MOST_ARMS).map((arm) => ({ key: arm.key, label: armLabel(arm, loadout) }))];
}

/**
 * @param {Loadout} loadout
 * @param {Arm[]} arms
 * @param {string | null} chosen
 * @returns {Field}
 */
export function weaponField(loadout, arms, chosen) {
  const options = [
    ...loadout.missiles.map((missile) => ({ value: missile.key, label: missileLabel(missile, loadout) })),
    ...arms.map((arm) => ({ value: arm.key, label: armLabel(arm, loadout) })),
  ];
  const isChosen = options.some(({ value }) => value === chosen);
  return select("missile", isChosen ? options : orBlank(t("throw.pick"), options), { wide: true });
}
