/** An explosion's fragments: a separate attack on each who is near, offered on its damage card. */

/** @import { Card } from "../../ui/cards/card.mjs" */
/** @import { Party } from "../../ui/cards/party.mjs" */
/** @import { Painter } from "../../ui/cards/section.mjs" */
/** @import { Extra } from "../../wasm/rules.mjs" */
/** @import { AttackData, DamageData } from "../cards/kinds.mjs" */

import { rules } from "../../core/engine.mjs";
import { percent, t } from "../../core/language.mjs";
import { Problem } from "../../core/problems.mjs";
import { adapter } from "../../systems/hosts.mjs";
import { rollDice } from "../../systems/shared/dice.mjs";
import { isInSight, nameOf, owns, ownToken, partyId, tokenOfParty } from "../../ui/cards/party.mjs";
import { postCard } from "../../ui/cards/post.mjs";
import { sheetOf } from "../actor/sheet.mjs";
import { ATTACK, LANDING, RANDOM } from "../cards/kinds.mjs";
import { cardOfKind, repliesTo } from "../cards/thread.mjs";
import { countingReplies } from "./counting.mjs";
import { extraText } from "./riders.mjs";

/** @typedef {{party: Party, yards: number}} Exposed */

/**
 * @param {Card<DamageData>} damage
 * @param {Card<AttackData>} attack
 * @returns {Exposed[]}  Those within reach of its fragments that have not been rolled for.
 */
function awaiting(damage, attack) {
  const landing = countingReplies(attack, LANDING)[0]?.card.data;
  const near = landing?.amongFragments ?? damage.data.targets.map((party) => ({ party, yards: 0 }));
  const rolledFor = countingReplies(damage, ATTACK).flatMap(({ card }) => card.data.targets.map(partyId));
  return near.filter(({ party }) => tokenOfParty(party) && !rolledFor.includes(partyId(party)));
}

/**
 * @param {Exposed} exposed
 * @returns {ReturnType<typeof rules.fragmentAttack>}
 */
function attackOn({ party, yards }) {
  const actor = tokenOfParty(party)?.actor ?? null;
  return rules.fragmentAttack({
    yards,
    size: sheetOf(actor)?.size,
    posture: actor ? adapter().stateOf(actor).posture : undefined,
    table: adapter().rangeTable(),
  });
}

/**
 * Fragments owe nothing to the thrower, so the roll takes none of the host's modifiers.
 * @param {Card<DamageData>} damage
 * @param {Card<AttackData>} attack
 * @param {Extra} fragments
 * @param {Exposed} exposed
 */
async function rollFragments(damage, attack, fragments, exposed) {
  const { party } = exposed;
  if (!awaiting(damage, attack).some((other) => other.party.uuid === party.uuid)) throw new Problem("stepTaken");
  const { target, fired, recoil, steps } = attackOn(exposed);
  const roll = await rollDice("3d6");
  const rolled = { roll: roll.total, target };
  /** @type {AttackData} */
  const data = {
    title: "",
    titlePhrase: { key: "fragments.title" },
    weapon: attack.data.weapon,
    threat: "shot",
    isFragments: true,
    targets: [party],
    atSpot: false,
    location: RANDOM,
    rolled,
    result: rules.resolveAttack({ ...rolled, fired, recoil }),
    damage: { dice: fragments.dice, type: fragments.type, divisor: fragments.divisor, explosive: false },
    muscle: null,
    maneuver: "attack",
    halfDamage: false,
    steps,
    units: attack.data.units,
    fromSheet: false,
  };
  // Two users who click at once give their cards one id, and only the first of those counts.
  const tries = repliesTo(damage, ATTACK).filter(({ card }) => card.data.targets[0]?.uuid === party.uuid).length;
  const id = `${damage.id}~fragments~${party.uuid.split(".").at(-1)}~${tries}`;
  await postCard(ATTACK.create(ownToken(attack.by), data, { id, parent: damage.id }), [roll]);
}

/** @type {Painter<DamageData>} */
export function paintFragments({ card }) {
  const attack = cardOfKind(card.parent, ATTACK);
  const fragments = attack?.data.riders?.fragments;
  if (!attack || !fragments || !owns(attack.by)) return [];
  const buttons = awaiting(card, attack)
    .filter(({ party }) => isInSight(party))
    .map((exposed) => ({
      label: t("fragments.button", { name: nameOf(exposed.party), chance: percent(attackOn(exposed).chance) }),
      run: () => rollFragments(card, attack, fragments, exposed),
    }));
  return buttons.length > 0 ? [{ lines: [extraText(fragments)], buttons }] : [];
}
