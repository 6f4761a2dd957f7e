/** Damage under a logarithmic injury system, which rolls its own dice on ST and adds. */

/** @import { Party } from "../../ui/cards/party.mjs" */
/** @import { HitDamage, Scale, WorkingLine, Stroke, System } from "../../wasm/rules.mjs" */

import { rules } from "../../core/engine.mjs";
import { signed, t } from "../../core/language.mjs";
import { worldSettings } from "../../core/settings.mjs";
import { ifReadable } from "../../core/validate.mjs";
import { facesOf, rollDice } from "../../systems/shared/dice.mjs";
import { mayInspect } from "../../ui/cards/party.mjs";
import { mightOf } from "../actor/physique.mjs";
import { actorOf, requireSheet } from "../actor/sheet.mjs";

/**
 * It names its system, so that the card still works after the world's has changed.
 * @typedef {object} LogarithmicBlow
 * @property {System} system
 * @property {number} st
 * @property {Scale} strengthScale
 * @property {Stroke} kind
 * @property {number} adds
 * @property {number} multiplier
 * @property {string | number | null} weaponWeight
 * @property {number[]} dice
 */

/**
 * @param {TokenDocument} token
 * @param {string} weapon
 * @param {Pick<HitDamage, "muscle" | "multiplier">} damage
 * @returns {LogarithmicBlow | null}  Null if the damage is rolled in points.
 */
export function logarithmicBlow(token, weapon, { muscle, multiplier }) {
  const { enabled, system } = worldSettings().wounds;
  if (!enabled || system === "conditional" || !muscle) return null;
  const sheet = requireSheet(token);
  const weight = sheet.items.find(({ name }) => name === weapon)?.weight ?? "";
  const weaponWeight = ifReadable("weight", weight);
  return { system, ...muscle, strengthScale: mightOf(actorOf(token), sheet).scale, multiplier, weaponWeight, dice: [] };
}

/**
 * @param {LogarithmicBlow} blow
 * @param {boolean} isMaximum  Whether a critical hit makes every die a six.
 * @returns {Promise<{logarithmic: LogarithmicBlow, rolls: Roll[]}>}
 */
export async function rollLogarithmic(blow, isMaximum) {
  const { system, ...rest } = blow;
  const { count } = rules.injuryDice({ system, blow: { ...rest, type: "cr" }, target: { hp: 10 } });
  const roll = isMaximum ? null : await rollDice(`${count}d6`);
  return { logarithmic: { ...blow, dice: roll ? facesOf(roll) : Array(count).fill(6) }, rolls: roll ? [roll] : [] };
}

/**
 * @param {LogarithmicBlow} blow
 * @returns {string}
 */
export function logarithmicText({ st, kind, adds }) {
  return t("damage.muscle", { st, stroke: t(`stroke.${kind}`), adds: signed(adds) });
}

/**
 * @param {WorkingLine[]} steps  A wound's working.
 * @param {Party | undefined} attacker  Undefined if the damage card is gone.
 * @returns {WorkingLine[]}  Without the step that gives the attacker's ST, unless this user may know that.
 */
export function withoutSecretSt(steps, attacker) {
  const mayKnow = attacker ? mayInspect(attacker) : game.user.isGM;
  return mayKnow ? steps : steps.filter(({ ofAttacker }) => !ofAttacker);
}
