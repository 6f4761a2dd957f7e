/** Everything that an actor can throw: its weapons, its improvised missiles, and what it carries. */

/** @import { RangedAttack, Sheet } from "../../systems/types.js" */
/** @import { Arsenal, DamageBasis, Might, Missile as MissileKind, Throw, Weapon } from "../../wasm/rules.mjs" */

import { reelsUnmarked } from "../../combat/actor/condition.mjs";
import { mightOf } from "../../combat/actor/physique.mjs";
import { actorOf, requireSheet } from "../../combat/actor/sheet.mjs";
import { rules } from "../../core/engine.mjs";
import { unlessRefused } from "../../core/problems.mjs";
import { displaySettings, worldSettings } from "../../core/settings.mjs";
import { keyFor, readFlag, withDefaults } from "../../core/storage.mjs";

/** The key of an object whose weight is typed into the Throw window. */
export const BY_WEIGHT = "byWeight";

/**
 * What a user has corrected about a missile, for good. Null follows the sheet.
 * @typedef {object} Corrections
 * @property {MissileKind | null} kind
 * @property {string | null} skill
 * @property {DamageBasis | null} stroke
 * @property {string | null} range
 * @property {string | null} weight
 * @property {string | null} damage
 * @property {number | null} level
 * @property {number | null} radius
 */

/** @type {Corrections} */
const NO_CORRECTIONS = {
  kind: null,
  skill: null,
  stroke: null,
  range: null,
  weight: null,
  damage: null,
  level: null,
  radius: null,
};

/** @type {{name: string, weight: string, damage: string | null, radius: number | null}} */
export const BLANK_OBJECT = { name: "", weight: "1 lb", damage: null, radius: null };

/**
 * @typedef {object} Missile
 * @property {string} key  From its name, because importing a sheet renumbers its rows.
 * @property {string} name
 * @property {"weapon" | "own" | "item" | "typed"} source
 * @property {MissileKind} kind
 * @property {Partial<Throw>} figures
 * @property {Corrections} corrections
 * @property {number | null} radius
 * @property {number | null} count  How many are carried, if an item has its name.
 * @property {RangedAttack} [row]
 * @property {Weapon} [inferred]
 */

/**
 * @typedef {object} Loadout
 * @property {Sheet} sheet
 * @property {Might} might
 * @property {Arsenal} arsenal
 * @property {ReturnType<typeof storedThrowing>} stored
 * @property {Missile[]} missiles
 */

/** @param {Actor} actor */
function storedThrowing(actor) {
  const stored = readFlag(actor, "throwing");
  const defaults = {
    last: "",
    throwingSt: /** @type {number | null} */ (null),
    weightUnit: /** @type {"lb" | "kg"} */ ("lb"),
    objects: [],
  };
  const { objects, ...rest } = withDefaults(defaults, stored);
  return {
    ...rest,
    objects: objects.map((object) => withDefaults(BLANK_OBJECT, object)),
    /** @param {string} key */
    correctionsFor: (key) => withDefaults(NO_CORRECTIONS, stored.corrections?.[key]),
    /**
     * @param {string} key
     * @returns {unknown}
     */
    choicesFor: (key) => stored.choices?.[key],
  };
}

/**
 * @param {Sheet} sheet
 * @param {Might} might
 * @param {(string | null)[]} skills  The skill chosen for each weapon.
 * @returns {Arsenal}
 */
function inferArsenal(sheet, might, skills) {
  const { st, dx, fp, maxFp, basicMove, encumbrance, reeling, lift, traits } = sheet;
  const { missiles, sports } = worldSettings();
  return rules.readArsenal({
    st,
    dx,
    fp,
    maxFp,
    basicMove,
    encumbrance,
    reeling,
    lift,
    might,
    traits,
    skills: sheet.skills,
    sports: missiles.sportSkills ? sports : [],
    weapons: sheet.ranged.map(({ name, mode, damage, shots, st, accuracy, bulk }, index) => {
      return { name, mode, damage, shots, st, accuracy, bulk, skill: skills[index] };
    }),
  });
}

/**
 * @param {TokenDocument} token
 * @returns {Loadout}
 */
export function loadoutOf(token) {
  const sheet = requireSheet(token);
  const stored = storedThrowing(actorOf(token));
  const keys = sheet.ranged.map(({ name, mode }) => keyFor("weapon", name, mode));
  const might = mightOf(actorOf(token), sheet);
  const arsenal = inferArsenal(
    { ...sheet, reeling: sheet.reeling || reelsUnmarked(actorOf(token)) },
    might,
    keys.map((key) => stored.correctionsFor(key).skill),
  );
  /** @param {string} name */
  const countOf = (name) => {
    const carried = sheet.items.filter((item) => item.name === name);
    return carried.length > 0 ? carried.reduce((sum, item) => sum + item.count, 0) : null;
  };

  /**
   * @param {RangedAttack} row
   * @param {number} index
   * @returns {Missile}
   */
  const weapon = (row, index) => {
    const key = keys[index];
    const inferred = arsenal.weapons[index];
    const corrections = stored.correctionsFor(key);
    const kind = corrections.kind ?? inferred.missile;
    const figures = {
      range: corrections.range ?? row.range,
      damage: corrections.damage ?? usableDamage(row.damage),
      stroke: corrections.stroke ?? inferred.stroke,
      skill: inferred.skill,
      minSt: inferred.minSt,
    };
    // A sling stays in the hand, so its count is not a count of missiles.
    const count = kind === "launcher" || kind === "shot" ? null : countOf(row.name);
    return {
      key,
      name: row.name,
      source: "weapon",
      kind,
      figures,
      corrections,
      radius: corrections.radius,
      count,
      row,
      inferred,
    };
  };

  /**
   * @param {Missile["source"]} source
   * @param {string} name
   * @param {Partial<Throw>} own
   * @param {number | null} radius
   * @returns {Missile}
   */
  const object = (source, name, own, radius) => {
    const key = source === "typed" ? BY_WEIGHT : keyFor(source, name);
    const corrections = stored.correctionsFor(key);
    const figures = {
      weight: corrections.weight ?? own.weight,
      damage: corrections.damage ?? own.damage,
      skill: arsenal.objectSkill,
    };
    return {
      key,
      name,
      source,
      kind: "object",
      figures,
      corrections,
      radius: corrections.radius ?? radius,
      count: countOf(name),
    };
  };

  const weapons = sheet.ranged.map(weapon);
  const loose = sheet.items.filter(
    ({ name, weight }) => name && weight && !weapons.some((other) => other.name === name && other.count !== null),
  );
  const missiles = [
    ...weapons.filter(({ kind }) => kind !== "shot"),
    ...weapons.filter(({ kind }) => kind === "shot"),
    ...stored.objects.map(({ name, weight, damage, radius }) => object("own", name, { weight, damage }, radius)),
    ...loose.map(({ name, weight }) => object("item", name, { weight }, null)),
    object("typed", "", {}, null),
  ];
  return {
    sheet,
    might,
    arsenal,
    stored,
    missiles: missiles.filter(({ key }, index) => missiles.findIndex((other) => other.key === key) === index),
  };
}

/**
 * A net or a lasso has no damage to read, and can be thrown all the same.
 * @param {string} text
 * @returns {string | null}
 */
function usableDamage(text) {
  return unlessRefused(() => rules.readText({ kind: "damage", text })) && text;
}

/**
 * @param {Loadout} loadout
 * @returns {Missile[]}  Those that this user has chosen to see.
 */
export function shownMissiles({ missiles }) {
  return missiles.filter(({ kind }) => kind !== "shot" || displaySettings().shots);
}

/**
 * @param {Loadout} loadout
 * @returns {Missile | undefined}  The last one used, or else the first weapon.
 */
export function usualMissile(loadout) {
  const missiles = shownMissiles(loadout);
  return (
    missiles.find(({ key }) => key === loadout.stored.last) ??
    missiles.find(({ source }) => source === "weapon" || source === "own")
  );
}
