/** Strikes a blow: the maneuver, the attack roll, and its card. */

/** @import { AttackData } from "../../combat/cards/kinds.mjs" */
/** @import { NewStance } from "../../combat/exchange/attacking.mjs" */
/** @import { Rolled } from "../../systems/types.js" */
/** @import { Card } from "../../ui/cards/card.mjs" */
/** @import { MeleeRow } from "../../wasm/rules.mjs" */
/** @import { Blow } from "./assess.mjs" */

import { actorOf, requireSheet } from "../../combat/actor/sheet.mjs";
import { isAllThrown } from "../../combat/actor/thrown.mjs";
import { ATTACK } from "../../combat/cards/kinds.mjs";
import { objectionsToWeapon, rollAttack, stanceAfter, stanceChange } from "../../combat/exchange/attacking.mjs";
import { withChange } from "../../combat/exchange/costs.mjs";
import { listedDamage } from "../../combat/exchange/sheet-attack.mjs";
import { rules } from "../../core/engine.mjs";
import { modifiersIn, stepText, t } from "../../core/language.mjs";
import { confirm, Problem } from "../../core/problems.mjs";
import { turnOf } from "../../foundry/scene.mjs";
import { partyOf } from "../../ui/cards/party.mjs";

/**
 * @param {Blow} blow
 * @param {string | undefined} maneuver
 * @returns {MeleeRow}
 */
export function rowOf({ options }, maneuver) {
  const row = options.rows.find((own) => own.maneuver === maneuver);
  if (!row) throw new Problem("unknownManeuver", { maneuver });
  return row;
}

/**
 * @param {Blow} blow
 * @param {MeleeRow} row
 * @returns {string[]}  Why it is not allowed.
 */
export function objectionsTo({ token, arm, units }, row) {
  const { name } = arm.row;
  const objections = [...row.objections.map((step) => stepText(step, units)), ...objectionsToWeapon(token, name)];
  if (isAllThrown(actorOf(token), requireSheet(token), name)) objections.push(t("step.onTheGround"));
  return objections;
}

/**
 * @param {Blow} blow
 * @param {MeleeRow} row
 * @param {Rolled} rolled
 * @param {{fromSheet: boolean, stance: NewStance | null}} origin
 * @returns {Card<AttackData>}
 */
export function blowCard(blow, { maneuver, modifiers }, { roll, target, location: typed }, { fromSheet, stance }) {
  const { token, arm, options, units } = blow;
  const location = blow.location ?? typed ?? null;
  /** @type {AttackData} */
  const data = {
    title: "",
    titlePhrase: { key: `maneuver.${maneuver}` },
    weapon: arm.row.name,
    threat: "melee",
    targets: blow.target ? [partyOf(blow.target)] : [],
    atSpot: false,
    location,
    rolled: { roll, target },
    result: rules.resolveAttack({ roll, target, location }),
    ...listedDamage(token, arm.row, true),
    ...(options.deception < 0 && { deception: options.deception }),
    maneuver,
    halfDamage: false,
    turn: turnOf(token),
    steps: modifiers,
    units: { label: units.label, yardsPerUnit: units.yardsPerUnit },
    fromSheet,
  };
  return withChange(ATTACK.create(token, data), stanceChange(token, stance));
}

/**
 * @param {Blow} blow
 * @param {string | undefined} maneuver
 * @returns {Promise<Card<AttackData> | null>}  Null if the user thinks better of it.
 */
export async function strike(blow, maneuver) {
  const { token, check, replaced, units } = blow;
  if (!actorOf(token).isOwner) throw new Problem("notOwner", { name: token.name });
  const row = rowOf(blow, maneuver);
  const objections = objectionsTo(blow, row);
  if (objections.length > 0 && !(await confirm(t("melee.forceTitle"), objections, t("melee.force")))) return null;
  const stance = stanceAfter(token, row.maneuver, true);
  return rollAttack(token, stance, check, {
    modifiers: () => modifiersIn(row.modifiers, units),
    replaces: () => replaced,
    card: (rolled) => blowCard(blow, row, rolled, { fromSheet: false, stance }),
  });
}
