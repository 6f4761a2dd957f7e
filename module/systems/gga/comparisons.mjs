/** Our figures beside GGA's own, for the self-check. Nothing here rolls or writes. */

/** @import { RollCheck } from "../../wasm/rules.mjs" */
/** @import { Sheet } from "../types.js" */
/** @import { Condition } from "./conditions.mjs" */

import { choiceLists } from "../../core/catalog.mjs";
import { rules } from "../../core/engine.mjs";
import { ownActors } from "../../foundry/actors.mjs";
import { gga } from "./adapter.mjs";
import { addsTaggedModifiers, explainEntries, foreseeConditions } from "./conditions.mjs";
import { isV1, readSheet } from "./sheet.mjs";
import { askForTagged, attackRow } from "./tagging.mjs";

/** A large world is sampled, because each actor is asked about each kind of roll. */
const MOST_ACTORS = 20;

/** @returns {{actor: Actor, sheet: Sheet}[]} */
function characters() {
  const read = ownActors().flatMap((actor) => {
    const sheet = readSheet(actor);
    return sheet ? { actor, sheet } : [];
  });
  return read.slice(0, MOST_ACTORS);
}

/**
 * @param {Sheet} sheet
 * @returns {RollCheck[]}  One of each kind.
 */
function checksOf({ ranged, melee }) {
  const weapons = { ranged: ranged[0], melee: melee[0], parry: melee[0], block: melee[0] };
  const kinds = /** @type {const} */ (["ranged", "melee", "parry", "block", "dodge", "will", "ht", "skill"]);
  return kinds.map((kind) => ({ kind, label: kind, level: 10, weapon: Reflect.get(weapons, kind), hasShots: false }));
}

/**
 * A world at rest has no conditions to compare, so the actor is seen through a copy that has one of each sort.
 * @param {Actor} actor
 * @param {RollCheck} check
 * @returns {Actor}
 */
function withTrialModifiers(actor, check) {
  // In 1.0 a model answers, which a copy of the actor does not reach.
  if (isV1(actor)) return actor;
  const row = check.kind === "ranged" ? attackRow(actor, check).itemPath : "@system.ranged.none";
  const tags = "all hit ranged melee defense dodge parry block skill will ht attribute dx".split(" ");
  const usermods = [
    ...tags.map((tag) => `-1 ${tag} #${tag}`),
    "+1 two tags #hit #ranged #defense #parry",
    `+2 this row #hit ${row}`,
    "+3 another row #hit @system.ranged.other",
    `+4 ${check.weapon?.name} #hit #parry #maneuver`,
  ];
  const system = { ...actor.system, conditions: { ...actor.system.conditions, usermods } };
  return new Proxy(actor, { get: (own, key) => (key === "system" ? system : Reflect.get(own, key)) });
}

/** @type {(entries: BucketEntry[]) => string} */
const spell = (entries) =>
  entries
    .map(({ modint, desc }) => `${modint} ${desc}`)
    .sort()
    .join();

/** @returns {Promise<boolean | null>}  Whether GGA adds to each kind of roll what our windows show. */
export async function taggedModifiersAgree() {
  const sample = characters();
  if (sample.length === 0 || !addsTaggedModifiers()) return null;
  /** @type {(entry: Condition) => boolean} */
  const isKept = ({ source }) => source !== "range" && source !== "maneuver";
  for (const { actor, sheet } of sample) {
    for (const check of checksOf(sheet)) {
      for (const subject of [actor, withTrialModifiers(actor, check)]) {
        const added = explainEntries(subject, check, await askForTagged(subject, check));
        if (spell(added.filter(isKept)) !== spell(foreseeConditions(subject, check).filter(isKept))) return false;
      }
    }
  }
  return true;
}

/** @returns {boolean | null}  Whether GGA marks each actor's size as such, or gives it no tag as 1.0 does, so that it cannot count twice. */
export function sizesAgree() {
  const sized = characters().filter(({ sheet }) => sheet.size !== 0);
  /** @param {(typeof sized)[number]} options */
  const isMarked = ({ actor, sheet }) =>
    actor.system.conditions.target.modifiers.some(
      (/** @type {string} */ text) =>
        (text.includes("@sizemod") || !text.includes("#")) && Number.parseInt(text, 10) === sheet.size,
    );
  return sized.length > 0 ? sized.every(isMarked) : null;
}

/** @returns {Promise<boolean | null>}  Whether GGA would roll Dodge against the score that we read. */
export async function dodgesAgree() {
  const sample = characters();
  const action = { type: "attribute", attribute: "dodge", name: "Dodge", path: "currentdodge", calcOnly: true };
  for (const { actor, sheet } of sample.filter((own) => own.sheet.dodge > 0)) {
    const answer = /** @type {Foreign} */ (await GURPS.performAction(action, actor));
    if (answer.target !== sheet.dodge) return false;
  }
  return sample.length > 0 || null;
}

/** @returns {boolean}  Whether each row of GGA's chosen range table has our penalty. */
export function rangesAgree() {
  const table = gga.rangeTable();
  return GURPS.rangeObject.ranges.every(({ max, penalty }) => {
    if (typeof max !== "number") return true;
    return rules.rangePenalty({ yards: max, table }).penalty === penalty;
  });
}

/** @returns {boolean}  Whether each type of damage wounds a torso as GGA has it. */
export function woundingAgrees() {
  const points = 10;
  return choiceLists().damageType.every((type) => {
    const { hpLoss } = rules.injury({ system: "conditional", blow: { damage: points, type }, target: { hp: 100 } });
    return hpLoss === points * (GURPS.DamageTables?.woundModifiers[type].multiplier ?? 0);
  });
}
