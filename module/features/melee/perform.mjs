/** Strikes a blow: the maneuver, the attack roll, and its card. */

/** @import { AttackData } from "../../combat/cards/kinds.mjs" */
/** @import { NewStance } from "../../combat/exchange/attacking.mjs" */
/** @import { Rolled } from "../../systems/types.js" */
/** @import { Card } from "../../ui/cards/card.mjs" */
/** @import { MeleeRow } from "../../wasm/rules.mjs" */
/** @import { Blow } from "./assess.mjs" */

import { actorOf, assertOwns, requireSheet } from "../../combat/actor/sheet.mjs";
import { isAllThrown } from "../../combat/actor/thrown.mjs";
import { ATTACK } from "../../combat/cards/kinds.mjs";
import { objectionsToWeapon, rollAttack, rowOf, stanceAfter, stanceChange } from "../../combat/exchange/attacking.mjs";
import { withChange } from "../../combat/exchange/costs.mjs";
import { listedDamage } from "../../combat/exchange/sheet-attack.mjs";
import { rules } from "../../core/engine.mjs";
import { modifiersIn, stepTexts, t } from "../../core/language.mjs";
import { confirmDespite } from "../../core/problems.mjs";
import { storedUnits, turnOf } from "../../foundry/scene.mjs";
import { partyOf } from "../../ui/cards/party.mjs";

/**
 * @param {Blow} blow
 * @param {MeleeRow} row
 * @returns {string[]}  Why it is not allowed.
 */
export function objectionsTo({ token, arm, units }, row) {
  const { name } = arm.row;
  const objections = [...stepTexts(row.objections, units), ...objectionsToWeapon(token, name)];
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
  const { token, arm, options } = blow;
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
    units: storedUnits(token.parent),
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
  assertOwns(token);
  const row = rowOf(blow, maneuver);
  const objections = objectionsTo(blow, row);
  if (!(await confirmDespite(objections, "melee"))) return null;
  const stance = stanceAfter(token, row.maneuver, true);
  return rollAttack(token, stance, check, {
    modifiers: () => modifiersIn(row.modifiers, units),
    replaces: () => replaced,
    card: (rolled) => blowCard(blow, row, rolled, { fromSheet: false, stance }),
  });
}
