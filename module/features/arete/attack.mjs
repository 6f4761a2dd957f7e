/** Gathers a declared attack into one question for the rules, and rolls it. */

/** @import { AttackData } from "../../combat/cards/kinds.mjs" */
/** @import { Check, Replaced, RollPlan } from "../../systems/types.js" */
/** @import { Arm, AssaultPlan, Fighting, Flying, Tactic, Step } from "../../wasm/rules.mjs" */

import { record } from "../../combat/actor/ledger.mjs";
import { actorOf } from "../../combat/actor/sheet.mjs";
import { ATTACK } from "../../combat/cards/kinds.mjs";
import { locationsOf, targetOf } from "../../combat/exchange/aim.mjs";
import { damageText } from "../../combat/exchange/attack-card.mjs";
import { rules } from "../../core/engine.mjs";
import { isOwnModifier, modifiersIn, stepText, t } from "../../core/language.mjs";
import { confirm } from "../../core/problems.mjs";
import { turnOf, unitsOf } from "../../foundry/scene.mjs";
import { adapter } from "../../systems/hosts.mjs";
import { partyOf } from "../../ui/cards/party.mjs";
import { assess, damageOf, loadoutOf, plainChoices, recordThrow } from "../throw/_module.mjs";
import { startContest } from "./contest.mjs";
import { holdsBy } from "./holds.mjs";
import { declaredBy } from "./turn.mjs";
import { amended, typedFor, warriorOf } from "./warrior.mjs";
import { methodName, methodPhrase } from "./words.mjs";

/** @typedef {Pick<AssaultPlan, "incoming" | "lethalPercent" | "factor" | "hold" | "fells" | "contest"> & {method: string}} AreteBlow */

/**
 * @param {TokenDocument} token
 * @returns {boolean}
 */
const isProne = (token) => adapter().stateOf(actorOf(token)).posture === "prone";

/**
 * @param {TokenDocument} token
 * @param {string} means  `weapon:` and its place, `missile:` and its key, or `method:` and its name.
 */
export function plainAssault(token, means) {
  return {
    means,
    declared: declaredBy(token),
    location: /** @type {string | null} */ (null),
    /** Passed to the rules as it is. */
    options: {
      offHand: false,
      dualWeapon: false,
      oneHand: false,
      awkward: false,
      unaware: false,
      fighting: /** @type {Fighting} */ (isProne(token) ? "ground" : "standing"),
      tactic: /** @type {Tactic | null} */ (null),
      missile: /** @type {Flying | null} */ (null),
      damage: /** @type {string | null} */ (null),
    },
    turns: /** @type {number | null} */ (null),
  };
}

/** @typedef {ReturnType<typeof plainAssault>} AssaultChoices */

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
  /** @type {Arm} */
  const weapon = {
    name: missile.name,
    level: assessment.check.level,
    damage: damage ? damageText(damage) : "",
    ranged: true,
  };
  const given = row.modifiers.filter((step) => step.key !== "aim" && isOwnModifier(step));
  const query = {
    weapon: amended(weapon, typedFor(actorOf(token)).arms),
    aim: row.modifiers.find((step) => step.key === "aim")?.amount ?? 0,
    given: modifiersIn(given, assessment.units),
  };
  return {
    assessment,
    query,
    given,
    isHalf: row.zone === "half",
    objections: row.objections.filter((step) => step.key === "outOfReach"),
  };
}

/**
 * @param {TokenDocument} token
 * @param {AssaultChoices} choices
 */
export function assessAssault(token, choices) {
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
    weapon,
    method: weapon ? "" : name,
    ...thrown?.query,
    ...choices.options,
    location: place?.name,
    locationPenalty: Math.min(0, place?.penalty ?? 0),
    fromLock: holdsBy(token).some((hold) => hold.target === target?.uuid && /lock/i.test(hold.kind)),
    hostModifiers: adapter().hostModifiers(token, check, replaced),
    hostAddsPosture: adapter().tracksConditions && isProne(token) && !thrown,
  });
  const objections = [...plan.objections, ...(thrown?.objections ?? [])].map((step) =>
    stepText(step, unitsOf(token.parent)),
  );
  return {
    token,
    target,
    choices,
    plan,
    objections,
    replaced,
    thrown,
    method: weapon ? "" : name,
    check: { ...check, level: plan.level },
  };
}

/** @typedef {ReturnType<typeof assessAssault>} Assault */

/**
 * The rules hand a throw's modifiers back with their labels in this user's language, which no card may keep.
 * @param {Step[]} modifiers
 * @param {Step[]} given  The steps that the labels were made from, in order.
 * @returns {Step[]}
 */
function withOwnSteps(modifiers, given) {
  const waiting = [...given];
  return modifiers.map((step) => (step.key === "given" ? (waiting.shift() ?? step) : step));
}

/**
 * @param {Assault} assault
 * @param {boolean} fromSheet
 * @returns {RollPlan}
 */
export function assaultPlan({ token, target, choices, plan, check, replaced, thrown, method }, fromSheet) {
  const { label, yardsPerUnit } = unitsOf(token.parent);
  const { incoming, lethalPercent, factor, hold, fells, contest, used } = plan;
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
        location: choices.location ?? location,
        rolled: { roll, target: needed },
        result: rules.resolveAttack({ roll, target: needed }),
        damage: plan.damage,
        atSpot: false,
        muscle: null,
        maneuver: "attack",
        halfDamage: thrown?.isHalf ?? false,
        units: { label, yardsPerUnit },
        fromSheet,
        beyond: Boolean(thrown?.objections.length),
        turn: turnOf(token),
        steps: [...plan.steps, ...withOwnSteps(plan.modifiers, thrown?.given ?? []), ...plan.objections],
        arete: { incoming, lethalPercent, factor, hold, fells, contest, method },
      };
      return ATTACK.create(token, data);
    },
    async finish(card) {
      if (!card) return;
      const change = { arete: { turn: turnOf(token), used, declared: choices.declared } };
      await (thrown ? recordThrow(thrown.assessment, card, null, change) : record(actorOf(token), card.id, change));
    },
  };
}

/**
 * @param {Assault} assault
 * @returns {Promise<boolean>}  Whether it was made.
 */
export async function performAssault(assault) {
  const { token, target, choices, plan, check, objections } = assault;
  if (objections.length > 0 && !(await confirm(t("assault.forceTitle"), objections, t("assault.force")))) return false;
  if (plan.contest !== "slam") return Boolean(await adapter().roll(token, check, assaultPlan(assault, false)));
  const deed = { turn: turnOf(token), used: plan.used, declared: choices.declared };
  return Boolean(await startContest(token, "slam", target ? [partyOf(target)] : [], { deed }));
}
