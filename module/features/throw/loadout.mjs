/** Everything that an actor can throw: its weapons, its improvised missiles, and what it carries. */

/** @import { RangedAttack, Sheet } from "../../systems/types.js" */
/** @import { Arsenal, DamageBasis, Might, Missile as MissileKind, Riders, Throw, Weapon, WeightUnit } from "../../wasm/rules.mjs" */

import { mightOf } from "../../combat/actor/physique.mjs";
import { reelsUnmarked } from "../../combat/actor/plight.mjs";
import { actorOf, requireSheet } from "../../combat/actor/sheet.mjs";
import { ridersOf } from "../../combat/exchange/riders.mjs";
import { rules } from "../../core/engine.mjs";
import { displaySettings, worldSettings } from "../../core/settings.mjs";
import { keyFor, readFlag, withDefaults } from "../../core/storage.mjs";
import { ifReadable } from "../../core/validate.mjs";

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
 * @property {boolean} isUnsure  Whether its kind is a guess that nobody has confirmed.
 * @property {Partial<Throw>} figures
 * @property {Riders} riders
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
 * @property {WeightUnit} weightUnit  That of a weight that names none.
 * @property {Missile[]} missiles
 */

/** @param {Actor} actor */
function storedThrowing(actor) {
  const stored = readFlag(actor, "throwing");
  const defaults = {
    last: "",
    throwingSt: /** @type {number | null} */ (null),
    weightUnit: /** @type {WeightUnit | null} */ (null),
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
  const gear = new Set(sheet.items.map(({ name }) => name));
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
    weapons: sheet.ranged.map(({ notes: _notes, onHostSheet: _onHostSheet, range, ...columns }, index) => ({
      ...columns,
      range: String(range),
      isCarried: gear.has(columns.name),
      skill: skills[index],
    })),
  });
}

/**
 * @param {RangedAttack[]} rows
 * @returns {string[]}  A key for each. A later row with the same name and mode is numbered.
 */
function keysOf(rows) {
  /** @type {Map<string, number>} */
  const seen = new Map();
  return rows.map(({ name, mode }) => {
    const key = keyFor("weapon", name, mode);
    const count = (seen.get(key) ?? 0) + 1;
    seen.set(key, count);
    return count === 1 ? key : keyFor("weapon", name, mode, String(count));
  });
}

/**
 * @param {Sheet} sheet
 * @param {string} name
 * @returns {number | null}
 */
function countOf({ items }, name) {
  const carried = items.filter((item) => item.name === name);
  return carried.length > 0 ? carried.reduce((sum, item) => sum + item.count, 0) : null;
}

/**
 * @param {Sheet} sheet
 * @param {RangedAttack} row
 * @param {Weapon} inferred
 * @param {Corrections} corrections
 * @returns {Pick<Throw, "range" | "weight">}  A grenade's row often has no range, and it then flies by its weight.
 */
function loadOf({ items }, row, { missile, usualPounds }, { kind, range, weight }) {
  if (range !== null || usualPounds === null || (kind ?? missile) !== "object") return { range: range ?? row.range };
  return { weight: weight ?? (items.find(({ name }) => name === row.name)?.weight || `${usualPounds} lb`) };
}

/**
 * @param {Sheet} sheet
 * @param {{key: string, row: RangedAttack, inferred: Weapon, corrections: Corrections}} weapon
 * @returns {Missile}
 */
function weaponMissile(sheet, { key, row, inferred, corrections }) {
  const kind = corrections.kind ?? inferred.missile;
  const damage = corrections.damage ?? row.damage;
  return {
    key,
    name: row.name,
    source: "weapon",
    kind,
    isUnsure: inferred.unsure && corrections.kind === null,
    figures: {
      ...loadOf(sheet, row, inferred, corrections),
      // A net or a lasso has no damage to read, and can be thrown all the same.
      damage: ifReadable("damage", damage),
      stroke: corrections.stroke ?? inferred.stroke,
      skill: inferred.skill,
      minSt: inferred.minSt,
    },
    riders: ridersOf(sheet, { ...row, damage }),
    corrections,
    radius: corrections.radius,
    // A sling stays in the hand, so its count is not a count of missiles.
    count: kind === "launcher" || kind === "shot" ? null : countOf(sheet, row.name),
    row,
    inferred,
  };
}

/** @type {Riders} */
const NO_RIDERS = { flags: [], extras: [], fragments: null, fragmentYards: null, radius: null, unread: [] };

/**
 * @param {Pick<Loadout, "sheet" | "arsenal">} loadout
 * @param {{source: Missile["source"], key: string, name: string, corrections: Corrections}} object
 * @param {{weight?: string | number, damage?: string | null, radius?: number | null}} own
 * @returns {Missile}
 */
function objectMissile({ sheet, arsenal }, object, own) {
  const { name, corrections } = object;
  const damage = corrections.damage ?? own.damage;
  return {
    ...object,
    kind: "object",
    isUnsure: false,
    figures: { weight: corrections.weight ?? own.weight, damage, skill: arsenal.objectSkill },
    riders: damage ? rules.readRiders({ damage }) : NO_RIDERS,
    radius: corrections.radius ?? own.radius ?? null,
    count: countOf(sheet, name),
  };
}

/**
 * @param {TokenDocument} token
 * @param {unknown} [typed]  The corrections to an object by weight, which are for one throw only.
 * @returns {Loadout}
 */
export function loadoutOf(token, typed) {
  const sheet = requireSheet(token);
  const stored = storedThrowing(actorOf(token));
  const keys = keysOf(sheet.ranged);
  const might = mightOf(actorOf(token), sheet);
  const arsenal = inferArsenal(
    { ...sheet, reeling: sheet.reeling || reelsUnmarked(actorOf(token)) },
    might,
    keys.map((key) => stored.correctionsFor(key).skill),
  );
  const weapons = sheet.ranged.map((row, index) => {
    const key = keys[index];
    return weaponMissile(sheet, {
      key,
      row,
      inferred: arsenal.weapons[index],
      corrections: stored.correctionsFor(key),
    });
  });
  /**
   * @param {Missile["source"]} source
   * @param {string} name
   * @param {Parameters<typeof objectMissile>[2]} own
   */
  const object = (source, name, own) => {
    const key = source === "typed" ? BY_WEIGHT : keyFor(source, name);
    const corrections = source === "typed" ? withDefaults(NO_CORRECTIONS, typed) : stored.correctionsFor(key);
    return objectMissile({ sheet, arsenal }, { source, key, name, corrections }, own);
  };
  const loose = sheet.items.filter(({ name, weight, fullWeight }) => {
    return name && (weight || fullWeight) && !weapons.some((other) => other.name === name && other.count !== null);
  });
  const missiles = [
    ...weapons.filter(({ kind }) => kind !== "shot"),
    ...weapons.filter(({ kind }) => kind === "shot"),
    ...stored.objects.map(({ name, ...own }) => object("own", name, own)),
    ...loose.map(({ name, weight, fullWeight }) => object("item", name, { weight: fullWeight ?? weight })),
    object("typed", "", {}),
  ];
  return {
    sheet,
    might,
    arsenal,
    stored,
    weightUnit: stored.weightUnit ?? arsenal.weightUnit,
    missiles: missiles.filter(({ key }, index) => missiles.findIndex((other) => other.key === key) === index),
  };
}

/**
 * @param {Loadout} loadout
 * @param {boolean} [withShots]  Whether a bow or a gun counts; by default, if this user has bands for those.
 * @returns {Missile | undefined}  The last one used, or else the first weapon.
 */
export function usualMissile({ missiles, stored }, withShots = displaySettings().shots) {
  const usable = missiles.filter(({ kind, isUnsure }) => kind !== "shot" || isUnsure || withShots);
  return (
    usable.find(({ key }) => key === stored.last) ??
    usable.find(
      ({ source, kind, isUnsure }) => (source === "weapon" || source === "own") && !(isUnsure && kind === "shot"),
    )
  );
}
