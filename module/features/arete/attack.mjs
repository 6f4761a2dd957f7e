/** Gathers a declared attack into one question for the rules, and rolls it. */

/** @import { AttackData } from "../../combat/cards/kinds.mjs" */
/** @import { Check, Replaced, RollPlan } from "../../systems/types.js" */
/** @import { AreteAttackPlan, AreteWeapon, Fighting, Part, Projectile, Riders, Tactic } from "../../wasm/rules.mjs" */
/** @import { Declared } from "./turn.mjs" */

import { indexIn } from "../../combat/actor/body.mjs";
import { actorOf, requireSheet } from "../../combat/actor/sheet.mjs";
import { ATTACK } from "../../combat/cards/kinds.mjs";
import { locationsOf, targetOf } from "../../combat/exchange/aim.mjs";
import { recordCard, withChange } from "../../combat/exchange/costs.mjs";
import { damageText, ridersOf } from "../../combat/exchange/riders.mjs";
import { rules } from "../../core/engine.mjs";
import { isOwnModifier, modifiersIn, stepTexts } from "../../core/language.mjs";
import { confirmDespite } from "../../core/problems.mjs";
import { gapBetween } from "../../foundry/gap.mjs";
import { storedUnits, turnOf, unitsOf } from "../../foundry/scene.mjs";
import { adapter } from "../../systems/hosts.mjs";
import { isSameRow } from "../../systems/shared/rows.mjs";
import { partyOf } from "../../ui/cards/party.mjs";
import { assess, damageOf, loadoutOf, missileUsed, plainChoices } from "../throw/_module.mjs";
import { startContest } from "./contest.mjs";
import { holdsAgainst } from "./holds.mjs";
import { declaredBy } from "./turn.mjs";
import { amended, typedFor, warriorOf } from "./warrior.mjs";
import { methodName, methodPhrase } from "./words.mjs";

/** @typedef {Pick<AreteAttackPlan, "incoming" | "lethalPercent" | "factor" | "hold" | "fells" | "contest" | "spoils"> & {method: string}} AreteBlow */

/**
 * @param {TokenDocument} token
 * @returns {boolean}
 */
const isProne = (token) => adapter().stateOf(actorOf(token)).posture === "prone";

/**
 * The choices that are passed to the rules as they are.
 * @typedef {object} AttackOptions
 * @property {boolean} offHand
 * @property {boolean} dualWeapon
 * @property {boolean} oneHand
 * @property {boolean} awkward
 * @property {boolean} unaware
 * @property {Fighting} fighting
 * @property {Tactic | null} tactic
 * @property {Projectile | null} missile
 * @property {string | null} damage
 */

/**
 * @typedef {object} AttackChoices
 * @property {string} means  It is `weapon:` and its place, `missile:` and its key, or `method:` and its name.
 * @property {Declared} declared
 * @property {string | null} location
 * @property {AttackOptions} options
 * @property {number | null} turns  The turns spent on Aim.
 */

/**
 * @param {TokenDocument} token
 * @param {AttackChoices["means"]} means
 * @returns {AttackChoices}
 */
export function plainAttack(token, means) {
  return {
    means,
    declared: declaredBy(token),
    location: null,
    options: {
      offHand: false,
      dualWeapon: false,
      oneHand: false,
      awkward: false,
      unaware: false,
      fighting: isProne(token) ? "ground" : "standing",
      tactic: null,
      missile: null,
      damage: null,
    },
    turns: null,
  };
}

/**
 * Range, size and damage are as for any throw.
 * @param {TokenDocument} token
 * @param {string} key
 * @param {number | null} turns
 */
function missileIn(token, key, turns) {
  const loadout = loadoutOf(token);
  const missile = loadout.missiles.find((own) => own.key === key) ?? loadout.missiles[0];
  const assessment = assess(token, loadout, missile, { ...plainChoices(missile), turns });
  const [row] = assessment.options.rows;
  const damage = damageOf(row);
  /** @type {AreteWeapon} */
  const weapon = {
    name: missile.name,
    level: assessment.check.level,
    damage: damage ? damageText(damage) : "",
    ranged: true,
  };
  const given = row.unaimedModifiers.filter(isOwnModifier);
  const query = {
    weapon: amended(weapon, typedFor(actorOf(token)).arms),
    aim: row.aimBonus,
    given: modifiersIn(given, assessment.units),
  };
  return { assessment, query, given, halved: row.halved, outOfReach: row.outOfReach };
}

/**
 * @param {TokenDocument} token
 * @param {AreteWeapon} weapon
 * @returns {Riders}
 */
function meleeRiders(token, { name = "", mode = "", damage = "" }) {
  const sheet = requireSheet(token);
  const notes = sheet.melee.find((row) => isSameRow(row, { name, mode }))?.notes;
  return ridersOf(sheet, { name, mode, damage, notes });
}

/**
 * @param {TokenDocument | null} target
 * @param {Part | null} part  Null for the torso.
 * @returns {ReturnType<typeof locationsOf>[number]}
 */
export function locationOfPart(target, part) {
  const rows = locationsOf(target);
  const table = rows.map(({ name }) => ({ name }));
  return rows[indexIn(table, part)];
}

/**
 * @param {TokenDocument} token
 * @param {AttackChoices} choices
 */
export function assessAttack(token, choices) {
  const [kind, name] = choices.means.split(":");
  const target = targetOf(token);
  const attacker = warriorOf(token, choices.declared);
  const thrown = kind === "missile" ? missileIn(token, name, choices.turns) : null;
  const weapon = thrown?.query.weapon ?? (kind === "weapon" ? attacker.weapons[Number(name)] : null);
  const place = locationsOf(target).find((row) => row.name === choices.location);
  /** @type {Check} */
  const check = { kind: thrown ? "ranged" : "melee", label: weapon?.name ?? methodName(name), level: 0 };
  /** @type {Replaced} */
  const replaced = { ...thrown?.assessment.replaced, maneuver: true, location: Boolean(place) };
  const plan = rules.areteAttack({
    attacker,
    foe: target?.actor && adapter().supports(target.actor) ? warriorOf(target) : null,
    gap: target && gapBetween(token, target),
    weapon,
    method: weapon ? "" : name,
    ...thrown?.query,
    ...choices.options,
    location: place?.name,
    locationPenalty: Math.min(0, place?.penalty ?? 0),
    holding: target ? holdsAgainst(token, [partyOf(target)]) : [],
    hostModifiers: adapter().hostModifiers(token, check, replaced),
    hostAddsPosture: adapter().tracksConditions && isProne(token) && !thrown,
  });
  const steps = thrown?.outOfReach ? [...plan.objections, thrown.outOfReach] : plan.objections;
  const objections = stepTexts(steps, unitsOf(token.parent));
  return {
    token,
    target,
    choices,
    location: plan.strikes ? locationOfPart(target, plan.strikes).name : choices.location,
    plan,
    objections,
    replaced,
    thrown,
    method: weapon ? "" : name,
    riders: thrown?.assessment.missile.riders ?? (weapon ? meleeRiders(token, weapon) : undefined),
    check: { ...check, level: plan.level },
  };
}

/** @typedef {ReturnType<typeof assessAttack>} DeclaredAttack */

/**
 * @param {DeclaredAttack} attack
 * @param {boolean} fromSheet
 * @returns {RollPlan}
 */
export function attackRollPlan(attack, fromSheet) {
  const { token, target, choices, plan, check, replaced, thrown, method, riders } = attack;
  const { incoming, lethalPercent, factor, hold, fells, contest, spoils, used } = plan;
  // The rules hand a throw's modifiers back with labels in this user's language, so the card keeps the throw's own steps.
  const given = thrown?.given ?? [];
  const modifiers = plan.modifiers.toSpliced(plan.givenAt, given.length, ...given);
  const beyond = Boolean(thrown?.outOfReach);
  return {
    modifiers: () => modifiersIn(plan.modifiers),
    replaces: () => replaced,
    card({ roll, target: needed, location = null }) {
      /** @type {AttackData} */
      const data = {
        title: "",
        titlePhrase: { key: choices.options.tactic ? `tactic.${choices.options.tactic}` : "maneuver.attack" },
        weapon: method || check.label,
        ...(method && { weaponPhrase: methodPhrase(method) }),
        threat: thrown ? "thrown" : "melee",
        targets: target ? [partyOf(target)] : [],
        location: attack.location ?? location,
        rolled: { roll, target: needed },
        result: rules.resolveAttack({ roll, target: needed, beyond }),
        damage: plan.damage,
        riders,
        atSpot: false,
        muscle: null,
        maneuver: "attack",
        halfDamage: thrown?.halved ?? false,
        units: storedUnits(token.parent),
        fromSheet,
        beyond,
        turn: turnOf(token),
        steps: [...plan.steps, ...modifiers, ...plan.objections],
        arete: { incoming, lethalPercent, factor, hold, fells, contest, spoils, method },
      };
      return withChange(ATTACK.create(token, data), {
        ...(thrown && missileUsed(thrown.assessment)),
        arete: { turn: turnOf(token), used, declared: choices.declared },
      });
    },
    finish: recordCard,
  };
}

/**
 * @param {DeclaredAttack} attack
 * @returns {Promise<boolean>}  Whether it was made.
 */
export async function performAttack(attack) {
  const { token, target, choices, plan, check, objections } = attack;
  if (!(await confirmDespite(objections, "assault"))) return false;
  if (plan.contest !== "slam") return Boolean(await adapter().roll(token, check, attackRollPlan(attack, false)));
  const deed = { turn: turnOf(token), used: plan.used, declared: choices.declared };
  return Boolean(await startContest(token, "slam", target ? [partyOf(target)] : [], { deed }));
}
