/** How the Throw window offers missiles: the weapons as buttons, and everything else in a list behind them. */

/** @import { RangedAttack } from "../../systems/types.js" */
/** @import { Field } from "../../ui/fields.mjs" */
/** @import { Loadout, Missile } from "./loadout.mjs" */

import { rules } from "../../core/engine.mjs";
import { number, plural, t } from "../../core/language.mjs";
import { unlessRefused } from "../../core/problems.mjs";
import { orBlank, select } from "../../ui/fields.mjs";
import { shownMissiles } from "./loadout.mjs";

const MOST_BUTTONS = 5;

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
 * @returns {{key: string, label: string}[]}
 */
export function missileButtons(loadout) {
  const weapons = shownMissiles(loadout).filter(({ source }) => source === "weapon" || source === "own");
  return weapons.slice(0, MOST_BUTTONS).map(({ key, name, row, count }) => {
    const full = row ? rowName(row, loadout.missiles) : name;
    return { key, label: count === null ? full : t("throw.times", { name: full, count: number(count) }) };
  });
}

/**
 * @param {Loadout} loadout
 * @param {string | null} chosen
 * @returns {Field}
 */
export function missileField(loadout, chosen) {
  const options = shownMissiles(loadout).map((missile) => ({
    value: missile.key,
    label: missileLabel(missile, loadout),
  }));
  const isChosen = options.some(({ value }) => value === chosen);
  return select("missile", isChosen ? options : orBlank(t("throw.pick"), options), { wide: true });
}
