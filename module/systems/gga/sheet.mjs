/** Reads a GGA actor, of version 0.18 or 1.0. In 0.18 any field may hold any type. */

/** @import { Listed, SheetLocation } from "../../wasm/rules.mjs" */
/** @import { Attack, Figures, Item, RangedAttack, Sheet } from "../types.js" */

import { catalog } from "../../core/catalog.mjs";
import { ifReadable } from "../../core/validate.mjs";
import { humanLocations } from "../shared/human.mjs";

/**
 * @param {Actor} actor
 * @returns {boolean}
 */
export const isV1 = (actor) => "rangedV2" in actor.system;

/**
 * @param {Actor} actor
 * @returns {boolean}
 */
export const isCharacter = (actor) => actor.type === "character" || actor.type === "enemy";

/**
 * @param {unknown} value
 * @returns {string}
 */
const text = (value) =>
  String(value ?? "")
    .trim()
    .slice(0, 1000);

/**
 * @param {unknown} value
 * @returns {number | null}
 */
function numeric(value) {
  const parsed = Number.parseFloat(text(value).replace(",", ".").replace("−", "-"));
  return Number.isFinite(parsed) ? parsed : null;
}

/**
 * @param {unknown} value
 * @returns {number | null}
 */
function whole(value) {
  const parsed = numeric(value);
  return parsed === null ? null : Math.trunc(parsed);
}

/**
 * Every row of a list, with its path. A folded container keeps its children in `collapsed`.
 * @param {Foreign} list
 * @param {string} path
 * @returns {[string, Foreign][]}
 */
export function rowsWithPaths(list, path) {
  return Object.entries(list ?? {}).flatMap(([key, row]) => {
    if (!row) return [];
    const children = ["contains", "collapsed"].flatMap((part) => rowsWithPaths(row[part], `${path}.${key}.${part}`));
    return [/** @type {[string, Foreign]} */ ([`${path}.${key}`, row]), ...children];
  });
}

/**
 * @param {Foreign} list
 * @returns {Foreign[]}
 */
const rows = (list) => rowsWithPaths(list, "").map(([, row]) => row);

/**
 * @param {Foreign} row
 * @returns {Attack}
 */
export function attackOf(row) {
  return {
    name: text(row.name),
    mode: text(row.mode),
    level: whole(row.level) ?? 0,
    damage: text(row.damage),
    notes: text(row.notes),
  };
}

/**
 * In 1.0 the text is formatted for the client's language, so it is rebuilt.
 * @param {Foreign} range
 * @returns {string}
 */
function rangeOfModel({ halfDamage, max, musclePowered, inMiles }) {
  if (!max) return "";
  const figures = (halfDamage ? [halfDamage, max] : [max]).map((figure) => (musclePowered ? `x${figure}` : figure));
  return musclePowered ? figures.join("/") : `${figures.join("/")} ${inMiles ? "mi" : "yd"}`;
}

/**
 * @param {Foreign} row
 * @returns {RangedAttack}
 */
function rangedOf(row) {
  // The mook generator fills `halfd` and `max`, and leaves `range` empty.
  const listed =
    typeof row.range === "number" ? row.range : text(row.range) || [row.halfd, row.max].filter(Boolean).join("/");
  return {
    ...attackOf(row),
    range: row.rangedV2?.range ? rangeOfModel(row.rangedV2.range) : listed,
    rof: text(row.rof),
    recoil: text(row.rcl),
    shots: text(row.shots),
    st: text(row.st),
    accuracy: text(row.acc),
    bulk: text(row.bulk),
    onHostSheet: true,
  };
}

/**
 * @param {Foreign} row
 * @param {boolean} isDifference
 * @returns {SheetLocation}
 */
function locationOf(row, isDifference) {
  const split = Object.entries(row.split ?? {}).map(([type, figure]) => {
    const dr = whole(figure) ?? 0;
    // The importer of 1.0 stores the difference from the main figure, which shows as a negative.
    return { type, dr: isDifference && dr < 0 ? Math.max(0, (whole(row.dr) ?? 0) + dr) : dr };
  });
  return {
    name: text(row.where),
    penalty: whole(row.penalty),
    roll: text(row.roll),
    dr: typeof row.dr === "number" ? row.dr : text(row.dr),
    drByType: split.filter(({ dr }) => dr >= 0),
    // GGA's importer adds a row for the vitals to any body that lacks one, and gives it no armor.
    isAdded: row.where === "Vitals" && typeof row.penalty === "number" && !whole(row.dr),
  };
}

/**
 * @param {Actor} actor
 * @returns {SheetLocation[]}
 */
function locationsOf(actor) {
  const named = rows(actor.system.hitlocations).filter((row) => text(row.where));
  return named.length === 0 ? humanLocations() : named.map((row) => locationOf(row, isV1(actor)));
}

/**
 * @param {Foreign} row
 * @returns {Item}
 */
function itemOf(row) {
  const count = numeric(row.count) ?? 1;
  const total = numeric(row.weightsum) ?? 0;
  const isContainer = [row.contains, row.collapsed].some((inside) => Object.keys(inside ?? {}).length > 0);
  return {
    name: text(row.name),
    count,
    weight: typeof row.weight === "number" ? row.weight : text(row.weight),
    notes: text(row.notes),
    ...(isContainer && total > 0 && count > 0 && { fullWeight: total / count }),
  };
}

/**
 * @param {Foreign} row
 * @returns {Listed}
 */
const listed = (row) => ({
  name: text(row.name),
  level: whole(row.level),
  relativeLevel: whole(row.relativelevel),
  points: whole(row.points),
  notes: text(row.notes),
});

/**
 * @param {Actor} actor
 * @returns {Figures & Pick<Sheet, "unreadable">}
 */
function figuresOf(actor) {
  const { system } = actor;
  const encumbrance = Object.values(system.encumbrance ?? {});
  /** @type {Record<keyof Figures, unknown>} */
  const raw = {
    st: system.attributes?.ST?.value,
    dx: system.attributes?.DX?.value,
    ht: system.attributes?.HT?.value,
    will: system.attributes?.WILL?.value,
    hp: system.HP?.value,
    maxHp: system.HP?.max,
    fp: system.FP?.value,
    maxFp: system.FP?.max,
    // `currentmove` is capped by the maneuver. In 0.18 the first row has the default mode's Move.
    basicMove: (isV1(actor) ? null : encumbrance[0]?.move) ?? system.basicmove?.value,
    basicSpeed: system.basicspeed?.value,
    dodge: system.currentdodge,
    encumbrance: encumbrance.find((row) => row.current)?.level ?? 0,
    size: (isV1(actor) ? system.profile?.sizemod : system.traits?.sizemod) || 0,
  };
  const figures = { ...catalog().averageHuman, unreadable: /** @type {Sheet["unreadable"]} */ ([]) };
  for (const field of /** @type {(keyof Figures)[]} */ (Object.keys(raw))) {
    const value = field === "basicSpeed" ? numeric(raw[field]) : whole(raw[field]);
    if (value === null) figures.unreadable.push({ field, text: text(raw[field]) });
    else figures[field] = value;
  }
  return figures;
}

/**
 * @param {Actor} actor
 * @returns {Sheet | null}
 */
export function readSheet(actor) {
  if (!isCharacter(actor)) return null;
  const { system } = actor;
  const profile = isV1(actor) ? system.profile : system.traits;
  const weight = text(profile?.weight);
  const age = whole(profile?.age);
  const figures = figuresOf(actor);
  return {
    ...figures,
    iq: whole(system.attributes?.IQ?.value) ?? catalog().averageHuman.iq,
    age: age !== null && age > 0 && age < 10_000 ? age : null,
    thrust: text(system.thrust),
    swing: text(system.swing),
    lift: text(system.liftingmoving?.basiclift),
    weight: ifReadable("weight", weight),
    bodyPlan: text(isV1(actor) ? system.bodyplan : system.additionalresources?.bodyplan),
    reeling: Boolean(system.conditions?.reeling),
    tired: Boolean(system.conditions?.exhausted),
    hostDodge: {
      // Only the first row of encumbrance has the score before GGA halves it.
      listed: whole(Object.values(system.encumbrance ?? {})[0]?.dodge) ?? 0,
      current: figures.dodge,
      encumbrance: figures.encumbrance,
    },
    shield: whole(system.defenses?.dodge?.bonus) ?? 0,
    traits: rows(system.ads).map(listed),
    skills: rows(system.skills).map(listed),
    ranged: rows(system.ranged).map(rangedOf),
    melee: rows(system.melee).map((row) => ({
      ...attackOf(row),
      reach: text(row.reach),
      onHostSheet: true,
      parry: whole(row.parry) || null,
      listedParry: text(row.parry),
      block: whole(row.block) || null,
      st: text(row.st),
    })),
    items: rows(system.equipment?.carried).map(itemOf),
    locations: locationsOf(actor),
  };
}
