/** A melee or missile attack rolled from the game system's sheet. The roll is untouched; its card starts an exchange. */

/** @import { Attack, RangedAttack, RollPlan, SheetRoll } from "../../systems/types.js" */
/** @import { AttackData } from "../cards/kinds.mjs" */

import { rules } from "../../core/engine.mjs";
import { unlessRefused } from "../../core/problems.mjs";
import { footprintOf, gridOf, storedUnits, targets, turnOf } from "../../foundry/scene.mjs";
import { isSameRow } from "../../systems/shared/rows.mjs";
import { partyOf } from "../../ui/cards/party.mjs";
import { mightOf } from "../actor/physique.mjs";
import { actorOf, requireSheet } from "../actor/sheet.mjs";
import { stanceOf } from "../actor/stance.mjs";
import { ATTACK } from "../cards/kinds.mjs";
import { ridersOf } from "./riders.mjs";

/**
 * @param {SheetRoll} roll
 * @returns {RangedAttack | undefined}
 */
function rangedRow({ kind, token, weapon }) {
  const rows = kind === "ranged" ? requireSheet(token).ranged : [];
  return rows.find((row) => isSameRow(row, weapon));
}

/**
 * @param {SheetRoll} roll
 * @param {TokenDocument | undefined} target
 * @returns {Pick<AttackData, "halfDamage" | "beyond">}
 */
function zoneOf(roll, target) {
  const { token } = roll;
  // A creature with no ST can still have a breath or a bolt.
  const st = requireSheet(token).st || 1;
  const reach = unlessRefused(() => rules.planThrow({ st, range: rangedRow(roll)?.range, missile: "shot" }).standing);
  if (!target || !reach) return { halfDamage: false };
  const { zone, halved } = rules.measure({
    grid: gridOf(token.parent),
    from: footprintOf(token),
    to: footprintOf(target),
    reach,
  });
  return { halfDamage: halved, beyond: zone === "beyond" };
}

/**
 * @param {TokenDocument} token
 * @param {Attack} row
 * @param {boolean} isMelee
 * @returns {Pick<AttackData, "damage" | "riders" | "muscle">}  Before any maneuver.
 */
export function listedDamage(token, row, isMelee) {
  const sheet = requireSheet(token);
  const hit = {
    damage: row.damage,
    st: sheet.st,
    might: mightOf(actorOf(token), sheet),
    mode: isMelee ? row.mode : null,
  };
  const read = unlessRefused(() => rules.hitDamage(hit));
  return {
    damage: read && { dice: read.dice, type: read.type, divisor: read.divisor, explosive: read.explosive },
    riders: ridersOf(sheet, row),
    muscle: read?.muscle ?? null,
  };
}

/**
 * @param {SheetRoll} roll
 * @returns {RollPlan | null}
 */
export function planSheetAttack(roll) {
  const { kind, token, weapon } = roll;
  if (!weapon || (kind !== "melee" && kind !== "ranged")) return null;
  return {
    modifiers: () => [],
    card({ roll: total, target, location = null, fired }) {
      const aimedAt = targets().filter((other) => other !== token);
      const zone = zoneOf(roll, kind === "ranged" ? aimedAt[0] : undefined);
      /** @type {AttackData} */
      const data = {
        title: "",
        titlePhrase: { key: "maneuver.attack" },
        weapon: weapon.name,
        threat: kind === "melee" ? "melee" : "shot",
        targets: aimedAt.map(partyOf),
        atSpot: false,
        location,
        rolled: { roll: total, target },
        result: rules.resolveAttack({
          roll: total,
          target,
          location,
          beyond: zone.beyond,
          fired,
          recoil: rangedRow(roll)?.recoil,
        }),
        ...listedDamage(token, weapon, kind === "melee"),
        maneuver: kind === "melee" ? stanceOf(token).maneuver : "attack",
        ...zone,
        turn: turnOf(token),
        steps: [],
        units: storedUnits(token.parent),
        fromSheet: true,
      };
      return ATTACK.create(token, data);
    },
  };
}
