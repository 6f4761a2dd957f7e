/** Gathers a defender and an attack into one question for the rules, and rolls the answer. */

/** @import { AttackData, DefenseData } from "../../combat/cards/kinds.mjs" */
/** @import { Check, Roller, RollPlan } from "../../systems/types.js" */
/** @import { Card } from "../../ui/cards/card.mjs" */
/** @import { AreteDefense, AreteDefenses, IncomingBlow, Modifier } from "../../wasm/rules.mjs" */
/** @import { Declared } from "./turn.mjs" */

import { knownLocation } from "../../combat/cards/kinds.mjs";
import { recordCard, withChange } from "../../combat/exchange/costs.mjs";
import { defenseCard } from "../../combat/exchange/defense.mjs";
import { assertOpen, standingOf } from "../../combat/exchange/state.mjs";
import { rules } from "../../core/engine.mjs";
import { modifiersIn, stepTexts } from "../../core/language.mjs";
import { confirmDespite } from "../../core/problems.mjs";
import { turnOf } from "../../foundry/scene.mjs";
import { adapter } from "../../systems/hosts.mjs";
import { partyOf } from "../../ui/cards/party.mjs";
import { declaredBy } from "./turn.mjs";
import { warriorOf } from "./warrior.mjs";
import { defenseName, defensePhrase } from "./words.mjs";

const REPLACED = { maneuver: true, retreat: true, parries: true };

/**
 * @param {Card<AttackData>} attack
 * @param {string | null} location
 * @returns {IncomingBlow}
 */
export function incomingOf({ data: { arete, threat, damage, rolled } }, location) {
  const known = arete?.incoming ?? rules.areteIncoming({ threat, damageType: damage?.type });
  return { ...known, roll: rolled.roll, target: rolled.target, location: knownLocation(location) };
}

/**
 * @param {AreteDefense} row
 * @returns {Check}
 */
function checkFor(row) {
  const { action } = row.used;
  return {
    kind: action === "parry" || action === "block" ? action : "dodge",
    label: defenseName(row),
    phrase: defensePhrase(row),
    level: row.level,
  };
}

/**
 * @param {TokenDocument} token
 * @param {Card<AttackData> | null} attack
 * @param {Declared} [declared]
 * @returns {AreteDefenses}
 */
export function defensesAgainst(token, attack, declared = declaredBy(token)) {
  /** @type {(kind: Check["kind"]) => Modifier[]} */
  const hostModifiers = (kind) => adapter().hostModifiers(token, { kind, label: "", level: 0 }, REPLACED);
  return rules.areteDefenses({
    defender: warriorOf(token, declared),
    blow: attack && incomingOf(attack, standingOf(attack, partyOf(token)).location),
    hostModifiers: hostModifiers("dodge"),
    hostParry: hostModifiers("parry"),
    hostBlock: hostModifiers("block"),
  });
}

/**
 * @param {TokenDocument} token
 * @param {Card<AttackData> | null} attack
 * @param {AreteDefense} row
 * @param {{declared?: Declared, fromSheet?: boolean}} [options]
 * @returns {RollPlan<DefenseData>}
 */
export function defenseRollPlan(token, attack, row, { declared, fromSheet = false } = {}) {
  const details = { location: null, steps: [...row.steps, ...row.modifiers, ...row.objections], fromSheet };
  return {
    modifiers: () => modifiersIn(row.modifiers),
    replaces: () => REPLACED,
    card(rolled) {
      const card = defenseCard({ token, attack }, checkFor(row), rolled, details);
      if (row.softens) {
        Object.assign(card.data, { kind: "rollWithBlow", avoided: false, softened: card.data.avoided });
      }
      return withChange(card, { arete: { turn: turnOf(token), used: row.used, ...(declared && { declared }) } });
    },
    finish: recordCard,
  };
}

/**
 * @param {TokenDocument} token
 * @param {Card<AttackData> | null} attack
 * @param {AreteDefense} row
 * @param {{declared?: Declared, roller?: Roller}} [options]
 * @returns {Promise<Card<DefenseData> | null>}
 */
export async function respond(token, attack, row, { declared, roller = adapter().roll } = {}) {
  const step = row.softens ? "rollWithBlow" : "defense";
  assertOpen(attack, partyOf(token), step);
  if (!(await confirmDespite(stepTexts(row.objections), "defense"))) return null;
  // Someone else may have answered while the question was open.
  assertOpen(attack, partyOf(token), step);
  return roller(token, checkFor(row), defenseRollPlan(token, attack, row, { declared }));
}
