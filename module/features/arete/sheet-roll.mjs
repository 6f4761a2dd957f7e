/** Under ARETE, an attack or a defense rolled from the game system's sheet is brought to its Battle Skill. */

/** @import { RollPlan, SheetRoll } from "../../systems/types.js" */

import { requireSheet } from "../../combat/actor/sheet.mjs";
import { openAttackOn } from "../../combat/exchange/state.mjs";
import { rules } from "../../core/engine.mjs";
import { t } from "../../core/language.mjs";
import { isSameRow } from "../../systems/shared/rows.mjs";
import { loadoutOf } from "../throw/_module.mjs";
import { assessAttack, attackRollPlan, plainAttack } from "./attack.mjs";
import { defenseRollPlan, defensesAgainst } from "./defense.mjs";
import { warriorOf } from "./warrior.mjs";

/**
 * @param {RollPlan} plan
 * @param {number} listed  What the host rolls against.
 * @param {number} level
 * @returns {RollPlan}
 */
function startingFrom(plan, listed, level) {
  const shift = level === listed ? [] : [{ label: t("assault.toBattleSkill", { level }), amount: level - listed }];
  return { ...plan, modifiers: () => [...shift, ...plan.modifiers()] };
}

/**
 * A sheet's row for a punch, kick or bite is that method, and no weapon.
 * @param {TokenDocument} token
 * @param {number} index
 * @returns {string}
 */
function meansAt(token, index) {
  const method = rules.areteProfile(warriorOf(token)).weaponMethods[index];
  return method ? `method:${method}` : `weapon:${index}`;
}

/**
 * @param {SheetRoll} roll
 * @returns {RollPlan | null}
 */
export function planAreteSheetRoll({ token, kind, weapon }) {
  const { melee, dodge } = requireSheet(token);
  /** @param {{name: string, mode: string} | undefined} row */
  const isWeapon = (row) => isSameRow(row, weapon);
  if (weapon && (kind === "melee" || kind === "ranged")) {
    const means =
      kind === "melee"
        ? meansAt(token, melee.findIndex(isWeapon))
        : `missile:${loadoutOf(token).missiles.find(({ row }) => isWeapon(row))?.key}`;
    const attack = assessAttack(token, plainAttack(token, means));
    return startingFrom(attackRollPlan(attack, true), weapon.level, attack.plan.level);
  }
  const listed = kind === "parry" || kind === "block" ? melee.find(isWeapon)?.[kind] : dodge;
  const attack = openAttackOn(token);
  const { rows, ranked } = defensesAgainst(token, attack);
  const bestFirst = ranked.map((index) => rows[index]).filter(({ used }) => used.action === kind);
  // A defense with a bare limb, or a Dodge, has no name.
  const row = bestFirst.find(({ name }) => name === weapon?.name) ?? bestFirst.find(({ name }) => name === "");
  if (!row || !listed) return null;
  return startingFrom(defenseRollPlan(token, attack, row, { fromSheet: true }), listed, row.level);
}
