/** Gathers a defender and an attack into one question for the rules, and rolls the answer. */

/** @import { AttackData, DefenseData } from "../../combat/cards/kinds.mjs" */
/** @import { Check, Roller, RollPlan } from "../../systems/types.js" */
/** @import { Card } from "../../ui/cards/card.mjs" */
/** @import { Flying, Incoming, Modifier, Response, Threat } from "../../wasm/rules.mjs" */
/** @import { Declared } from "./turn.mjs" */

import { record } from "../../combat/actor/ledger.mjs";
import { actorOf } from "../../combat/actor/sheet.mjs";
import { RANDOM } from "../../combat/exchange/aim.mjs";
import { defenseCard, rollsWithBlow } from "../../combat/exchange/defense.mjs";
import { standingOf } from "../../combat/exchange/state.mjs";
import { rules } from "../../core/engine.mjs";
import { modifiersIn, stepText, t } from "../../core/language.mjs";
import { confirm, Problem } from "../../core/problems.mjs";
import { turnOf } from "../../foundry/scene.mjs";
import { adapter } from "../../systems/hosts.mjs";
import { partyOf } from "../../ui/cards/party.mjs";
import { declaredBy } from "./turn.mjs";
import { warriorOf } from "./warrior.mjs";
import { responseName, responsePhrase } from "./words.mjs";

/**
 * For an attack that was not declared under ARETE.
 * @type {Record<Threat, Flying | null>}
 */
const MISSILES = { melee: null, thrown: "spear", smallThrown: "knife", shot: "arrow" };
const REPLACED = { maneuver: true, retreat: true, parries: true };

/**
 * @param {Card<AttackData>} attack
 * @param {string | null} location
 * @returns {Incoming}
 */
export function incomingOf({ data: { arete, threat, damage, rolled } }, location) {
  const known = arete?.incoming ?? { missile: MISSILES[threat], canRollWith: damage?.type === "cr" };
  return { ...known, roll: rolled.roll, target: rolled.target, location: location === RANDOM ? null : location };
}

/**
 * @param {Response} row
 * @returns {Check}
 */
function checkFor(row) {
  const { action } = row.used;
  return {
    kind: action === "parry" || action === "block" ? action : "dodge",
    label: responseName(row),
    phrase: responsePhrase(row),
    level: row.level,
  };
}

/**
 * @param {TokenDocument} token
 * @param {Card<AttackData> | null} attack
 * @param {Declared} [declared]
 * @returns {Response[]}
 */
export function responsesTo(token, attack, declared = declaredBy(token)) {
  /** @type {(kind: Check["kind"]) => Modifier[]} */
  const hostModifiers = (kind) => adapter().hostModifiers(token, { kind, label: "", level: 0 }, REPLACED);
  return rules.areteDefenses({
    defender: warriorOf(token, declared),
    blow: attack && incomingOf(attack, standingOf(attack, partyOf(token)).location),
    hostModifiers: hostModifiers("dodge"),
    hostParry: hostModifiers("parry"),
    hostBlock: hostModifiers("block"),
  }).rows;
}

/**
 * @param {Response[]} rows
 * @returns {Response | undefined}  The best that is allowed, or else the best. A weapon comes before a bare limb.
 */
export function bestOf(rows) {
  /** @param {Response} row */
  const rank = (row) => [row.objections.length === 0, row.name !== "" || row.used.action !== "parry"];
  return rows.toSorted(
    (a, b) => Number(rank(b)[0]) - Number(rank(a)[0]) || Number(rank(b)[1]) - Number(rank(a)[1]) || b.target - a.target,
  )[0];
}

/**
 * @param {TokenDocument} token
 * @param {Card<AttackData> | null} attack
 * @param {Response} row
 * @param {{declared?: Declared, fromSheet?: boolean}} [options]
 * @returns {RollPlan<DefenseData>}
 */
export function responsePlan(token, attack, row, { declared, fromSheet = false } = {}) {
  const details = { location: null, steps: [...row.steps, ...row.modifiers, ...row.objections], fromSheet };
  return {
    modifiers: () => modifiersIn(row.modifiers),
    replaces: () => REPLACED,
    card(rolled) {
      const card = defenseCard({ token, attack }, checkFor(row), rolled, details);
      // Rolling with a blow softens it, and never avoids it.
      if (row.used.action === "rollWithBlow") {
        Object.assign(card.data, { kind: "rollWithBlow", avoided: false, softened: card.data.avoided });
      }
      return card;
    },
    async finish(card) {
      if (card) {
        await record(actorOf(token), card.id, {
          arete: { turn: turnOf(token), used: row.used, ...(declared && { declared }) },
        });
      }
    },
  };
}

/**
 * @param {TokenDocument} token
 * @param {Card<AttackData> | null} attack
 * @param {Response} row
 * @param {{declared?: Declared, roller?: Roller}} [options]
 * @returns {Promise<Card<DefenseData> | null>}
 */
export async function respond(token, attack, row, { declared, roller = adapter().roll } = {}) {
  const isAnswered =
    attack &&
    (row.used.action === "rollWithBlow"
      ? rollsWithBlow(attack, token).length > 0
      : standingOf(attack, partyOf(token)).defense);
  if (isAnswered) throw new Problem("answered");
  const objections = row.objections.map((step) => stepText(step));
  if (objections.length > 0 && !(await confirm(t("defense.forceTitle"), objections, t("defense.force")))) return null;
  return roller(token, checkFor(row), responsePlan(token, attack, row, { declared }));
}
