/** What our own attacks share, whatever the weapon: the maneuver that they take, and their rows. */

/** @import { Check, RollPlan } from "../../systems/types.js" */
/** @import { Card } from "../../ui/cards/card.mjs" */
/** @import { Maneuver } from "../../wasm/rules.mjs" */
/** @import { Change, Stance } from "../ledger/entries.mjs" */

import { rules } from "../../core/engine.mjs";
import { t } from "../../core/language.mjs";
import { Problem } from "../../core/problems.mjs";
import { momentOf } from "../../foundry/scene.mjs";
import { adapter } from "../../systems/hosts.mjs";
import { template } from "../../ui/templates.mjs";
import { unreadyWeapons } from "../actor/spent.mjs";
import { maneuverTaken } from "../actor/stance.mjs";
import { recordCard } from "./costs.mjs";

/** @typedef {Pick<Stance, "maneuver" | "isMelee" | "before">} NewStance */

export const renderAttackRows = template("combat/exchange/attack-rows.hbs");

/**
 * @param {TokenDocument} token
 * @param {Maneuver} maneuver
 * @param {boolean} [isMelee]
 * @returns {NewStance | null}  Null if the maneuver that it has taken this turn stands.
 */
export function stanceAfter(token, maneuver, isMelee = false) {
  const { isReplaced } = rules.turnManeuver({ taken: maneuverTaken(token), maneuver });
  return isReplaced ? { maneuver, isMelee, before: adapter().maneuverOf(token) } : null;
}

/**
 * @param {TokenDocument} token
 * @param {NewStance | null} stance
 * @returns {Change}  A maneuver lasts a turn, so it needs a combat.
 */
export function stanceChange(token, stance) {
  const moment = momentOf(token);
  return moment && stance ? { stance: { ...stance, ...moment } } : {};
}

/**
 * Takes the maneuver, and rolls. If the roll is cancelled or lost, the token has its old maneuver again.
 * @template Data
 * @param {TokenDocument} token
 * @param {NewStance | null} stance
 * @param {Check} check
 * @param {Omit<RollPlan<Data>, "finish">} plan
 * @returns {Promise<Card<Data> | null>}
 */
export async function rollAttack(token, stance, check, plan) {
  const host = adapter();
  /** @type {Card<Data> | null} */
  let card = null;
  try {
    // The host may forbid an attack under the maneuver that the token has now.
    if (stance) await host.setManeuver(token, host.hostManeuver(stance));
    card = await host.roll(token, check, { ...plan, finish: recordCard });
  } finally {
    if (!card && stance) await host.setManeuver(token, stance.before);
  }
  return card;
}

/**
 * Takes the maneuver that was picked in the host's own dialog, once its roll has been made.
 * @param {TokenDocument} token
 * @param {Check} check
 * @param {Card | null} card
 */
export async function finishSheetAttack(token, check, card) {
  const host = adapter();
  const stance = card?.change?.stance;
  const maneuver = stance && host.hostManeuver(stance);
  if (maneuver && maneuver !== stance.before) {
    await host.setManeuver(token, maneuver);
    // A new maneuver clears the host's count, and with it this very attack.
    await host.countRoll(token, check);
  }
  await recordCard(card);
}

/**
 * @param {TokenDocument} token
 * @returns {string[]}
 */
export function stanceWarnings(token) {
  const maneuver = maneuverTaken(token);
  return maneuver && maneuver !== "attack" ? [t("throw.stanceKept", { maneuver: t(`maneuver.${maneuver}`) })] : [];
}

/**
 * @param {TokenDocument} token
 * @param {string} name
 * @returns {string[]}
 */
export const objectionsToWeapon = (token, name) => (unreadyWeapons(token).includes(name) ? [t("step.unready")] : []);

/**
 * @template {{maneuver: Maneuver}} Row
 * @param {{options: {rows: Row[]}}} assessment
 * @param {string | undefined} maneuver  A macro may name any.
 * @returns {Row}
 */
export function rowOf({ options }, maneuver) {
  const row = options.rows.find((own) => own.maneuver === maneuver);
  if (!row) throw new Problem("unknownManeuver", { maneuver });
  return row;
}

/**
 * @param {Record<string, boolean>} applies
 * @returns {string[]}  The keys of the modifiers that the user has overruled.
 */
export const overruledIn = (applies) => Object.keys(applies).filter((key) => !applies[key]);

/**
 * @template {{maneuver: Maneuver}} Row
 * @param {Row[]} all
 * @param {{usual: Maneuver[], picked: Maneuver | null | undefined}} shown  Where a row is picked and not rolled at once, which one is.
 * @param {(row: Row) => object} viewOf
 * @returns {{rows: object[], more: object[]}}  The second are folded away.
 */
export function sortedRows(all, { usual, picked }, viewOf) {
  /** @param {Row} row */
  const isUsual = ({ maneuver }) => usual.includes(maneuver) || maneuver === picked;
  /** @param {Row} row */
  const view = (row) => ({ ...viewOf(row), pressed: picked === undefined ? null : String(row.maneuver === picked) });
  return { rows: all.filter(isUsual).map(view), more: all.filter((row) => !isUsual(row)).map(view) };
}
