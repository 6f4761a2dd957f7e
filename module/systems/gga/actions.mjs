/** GGA's roll actions. They are built as objects, so no user's text is ever parsed as a formula. */

/** @import { DamageLink, DamageRoll, HostWeapon, RollCheck, RollKind, SheetLink } from "../../wasm/rules.mjs" */
/** @import { Attack } from "../types.js" */

import { isSameRow } from "../shared/rows.mjs";
import { inert } from "./bucket.mjs";
import { attackOf, isV1, readSheet } from "./sheet.mjs";

/**
 * Only a lower-case `dodge` gets GGA's check of the maneuver.
 * @type {Partial<Record<RollKind, object>>}
 */
const ATTRIBUTES = {
  dodge: { attribute: "dodge", attrkey: "DODGE", name: "Dodge", path: "currentdodge", orig: "dodge" },
  will: { attribute: "Will", attrkey: "WILL", name: "Will", path: "attributes.WILL.value", orig: "Will" },
  ht: { attribute: "HT", attrkey: "HT", name: "HT", path: "attributes.HT.value", orig: "HT" },
};

/** @type {Partial<Record<RollKind, {type: string, prefix: string}>>} */
const WEAPON_ROLLS = {
  ranged: { type: "attack", prefix: "R" },
  melee: { type: "attack", prefix: "M" },
  parry: { type: "weapon-parry", prefix: "P" },
  block: { type: "weapon-block", prefix: "B" },
};

/** The keys of `GURPS.actionFuncs` that make a success roll. */
export const ROLL_ACTIONS = ["attack", "attribute", "skill-spell", "weapon-parry", "weapon-block"];

/**
 * @param {Actor} actor
 * @param {string} name
 * @param {RollKind} kind
 * @returns {Attack | undefined}
 */
function findRow(actor, name, kind) {
  const found = GURPS.findAttack(actor.system, name, kind !== "ranged", kind === "ranged");
  if (!found) return undefined;
  if (!isV1(actor)) return attackOf(found);
  // In 1.0 the match is a model, with other fields than its row.
  const rows = readSheet(actor)?.[kind === "ranged" ? "ranged" : "melee"] ?? [];
  return rows.find((row) => row.name === found._displayName && row.mode === (found.mode ?? ""));
}

/** @type {(weapon: HostWeapon) => string} */
const fullName = ({ name, mode }) => (mode ? `${name} (${mode})` : name);

/**
 * @param {RollCheck} check
 * @returns {string | null}  GGA's text for an attack, parry or block, such as `P:"Axe (Swing)"`.
 */
export function weaponRollText({ kind, weapon, label }) {
  const roll = WEAPON_ROLLS[kind];
  return roll ? `${roll.prefix}:"${inert(weapon ? fullName(weapon) : label)}"` : null;
}

/**
 * @param {Actor} actor
 * @param {RollCheck} check
 * @returns {object | null}  Null if GGA would not roll this very row.
 */
function weaponAction(actor, check) {
  const { kind, level, weapon } = check;
  const roll = WEAPON_ROLLS[kind];
  // For a row of its own with a RoF, GGA would ask for the shots again, and add their bonus again.
  if (!roll || !weapon || check.hasShots) return null;
  const name = fullName(weapon);
  const found = inert(name) === name ? findRow(actor, name, kind) : undefined;
  if (!isSameRow(found, weapon) || (roll.type === "attack" && found?.level !== level)) return null;
  // GGA would take a Parry of +2 for a score of 2.
  if (kind === "parry" && readSheet(actor)?.melee.find((row) => isSameRow(row, weapon))?.parry !== level) return null;
  return {
    type: roll.type,
    name,
    isRanged: kind === "ranged",
    isMelee: kind !== "ranged",
    orig: weaponRollText(check),
  };
}

/**
 * @param {Actor} actor
 * @param {RollCheck} check
 * @returns {{action: object, isCounted: boolean}}  GGA does not count what it takes for a skill roll as an attack or a parry.
 */
export function actionFor(actor, check) {
  const attribute = ATTRIBUTES[check.kind];
  const action = attribute ? { type: "attribute", ...attribute, target: check.level } : weaponAction(actor, check);
  if (action) return { action, isCounted: true };
  const name = inert(check.label);
  // 1.0 fails on a skill that comes with its own level, but rolls any level as an attribute.
  const kind = isV1(actor) ? { type: "attribute", overridetxt: name } : { type: "skill-spell", isSkillOnly: true };
  return { action: { ...kind, name, target: check.level, orig: `Sk:"${name}"` }, isCounted: false };
}

/**
 * @param {Foreign} action  That of a sheet's link such as "Dodge +2 DB".
 * @returns {object}
 */
export function withoutShield(action) {
  return { ...action, mod: undefined, desc: undefined, orig: action.orig.replace(/\s*[+-]\d+ DB$/, "") };
}

/**
 * @param {DamageRoll} roll
 * @returns {object}
 */
export function damageAction({ damage: { dice, type, divisor, explosive }, flags, location }) {
  // GGA would take an x after the adds for a part of them, and then fail to roll.
  const starred = dice.replace("x", "*");
  // It takes the first signed number for the adds, even inside the brackets.
  const withAdds = divisor === null ? starred.replace(/d3?(?![\d+-])/, "$&+0") : starred;
  const formula = divisor === 1 ? starred : `${withAdds}(${divisor ?? -1})`;
  const damagetype = type ?? "dmg";
  const hitlocation = location && inert(location.replace(/\*+$/, ""));
  return {
    type: "damage",
    formula,
    damagetype,
    // GGA takes one modifier. Our card keeps them all.
    extdamagetype: explosive ? "ex" : flags[0],
    hitlocation,
    orig: `${formula} ${damagetype}`,
  };
}

/**
 * @param {Foreign} action
 * @returns {RollKind[]}  What it may be, in the order that GGA looks.
 */
function kindsOf(action) {
  if (action.type === "attack") {
    return /** @type {RollKind[]} */ ([action.isMelee && "melee", action.isRanged && "ranged"].filter(Boolean));
  }
  if (action.type === "weapon-parry") return ["parry"];
  if (action.type === "weapon-block") return ["block"];
  const attribute = String(action.attribute).toLowerCase();
  return ["dodge", "parry", "block"].includes(attribute) ? [/** @type {RollKind} */ (attribute)] : [];
}

/**
 * @param {Foreign} action
 * @param {Actor} actor
 * @returns {SheetLink | null}  Null if it is no attack or defense.
 */
export function linkOf(action, actor) {
  for (const kind of kindsOf(action)) {
    if (action.type === "attribute") return { kind };
    const weapon = findRow(actor, action.name, kind);
    if (weapon) return { kind, weapon };
  }
  return null;
}

/**
 * @param {Foreign} action  One that rolls damage.
 * @returns {DamageLink}
 */
export function damageLinkOf({ derivedformula = "", formula, damagetype, extdamagetype, hitlocation }) {
  const words = [`${derivedformula}${formula}`, damagetype !== "dmg" && damagetype, extdamagetype];
  return { damage: words.filter(Boolean).join(" "), location: hitlocation || null };
}
