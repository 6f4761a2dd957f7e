/** A token as the rules' `Warrior`: its sheet, what was typed for ARETE, its turn, and the holds on it. */

/** @import { AreteWeapon, Warrior } from "../../wasm/rules.mjs" */
/** @import { Declared } from "./turn.mjs" */

import { mightOf } from "../../combat/actor/physique.mjs";
import { actorOf, requireSheet } from "../../combat/actor/sheet.mjs";
import { spentBy } from "../../combat/actor/spent.mjs";
import { worldSettings } from "../../core/settings.mjs";
import { readFlag, withDefaults } from "../../core/storage.mjs";
import { holdsBy, holdsOn, plainHold } from "./holds.mjs";
import { actionsThisTurn, declaredBy, isLoosened, stanceFrom } from "./turn.mjs";

/**
 * A row named as on the sheet changes that weapon; any other is a melee weapon of its own.
 * @typedef {object} TypedWeapon
 * @property {string} name
 * @property {number | null} level
 * @property {string | null} damage
 * @property {string | null} quality
 * @property {boolean} twoHanded
 * @property {boolean} blocks
 */

/** @type {TypedWeapon} */
export const BLANK_WEAPON = { name: "", level: null, damage: null, quality: null, twoHanded: false, blocks: false };

export const TYPED_FIGURES = /** @type {const} */ ([
  "iq",
  "tactics",
  "dodgeSkill",
  "senses",
  "will",
  "age",
  "pd",
  "offHandTraining",
]);

const BLANK = {
  weight: /** @type {string | null} */ (null),
  .../** @type {Record<(typeof TYPED_FIGURES)[number], number | null>} */ (
    Object.fromEntries(TYPED_FIGURES.map((name) => [name, null]))
  ),
  predator: false,
  arms: [],
};

/** @param {unknown} stored */
export function completedFigures(stored) {
  const figures = withDefaults(BLANK, stored);
  return { ...figures, arms: figures.arms.map((weapon) => withDefaults(BLANK_WEAPON, weapon)) };
}

/** @param {Actor} actor */
export const typedFor = (actor) => completedFigures(readFlag(actor, "arete"));

/**
 * @param {AreteWeapon} weapon
 * @param {TypedWeapon[]} typed
 * @returns {AreteWeapon}  With what was typed about it.
 */
export function amended(weapon, typed) {
  const own = typed.find(({ name }) => name === weapon.name);
  if (!own) return weapon;
  const level = own.level ?? weapon.level;
  const damage = own.damage ?? weapon.damage;
  return {
    ...weapon,
    level,
    damage,
    quality: Number(own.quality),
    twoHanded: weapon.twoHanded || own.twoHanded,
    blocks: weapon.blocks || own.blocks,
  };
}

/**
 * @param {TokenDocument} token
 * @param {Declared} [declared]
 * @param {ReturnType<typeof completedFigures>} [figures]
 * @returns {Warrior & {weapons: AreteWeapon[]}}
 */
export function warriorOf(token, declared = declaredBy(token), figures = typedFor(actorOf(token))) {
  const sheet = requireSheet(token);
  const actions = actionsThisTurn(token);
  const { arms, ...typed } = figures;
  const { st, dx, ht, traits, skills, melee, ranged } = sheet;
  const { offBalance, unready } = spentBy(token);
  const listed = [
    ...melee.map(({ name, mode, level, damage, reach, twoHanded, parry, block }) => {
      return { name, mode, level, damage, reach, twoHanded, parries: Boolean(parry), blocks: Boolean(block) };
    }),
    ...ranged.map(({ name, mode, level, damage }) => ({ name, mode, level, damage, ranged: true })),
  ];
  const added = arms
    .filter(({ name }) => !listed.some((weapon) => weapon.name === name))
    .map(({ name, blocks }) => ({ name, level: dx, damage: "", parries: !blocks }));
  const { enabled: _enabled, thirdEdition: _thirdEdition, lethality, ...penalties } = worldSettings().arete;
  return {
    st,
    dx,
    ht,
    traits,
    skills,
    hp: sheet.maxHp,
    fp: sheet.maxFp,
    speed: sheet.basicSpeed,
    might: mightOf(actorOf(token), sheet),
    ...typed,
    iq: typed.iq ?? sheet.iq,
    age: typed.age ?? sheet.age,
    weight: typed.weight ?? sheet.weight,
    pd: typed.pd ?? 0,
    offHandTraining: typed.offHandTraining ?? 0,
    gear: sheet.items.map(({ weight, count }) => ({ weight, count })),
    weapons: [...listed, ...added].map((weapon) => ({
      ...amended(weapon, arms),
      unready: unready.includes(weapon.name),
    })),
    stance: stanceFrom(token, declared),
    earlier: actions.some(({ used }) => used) ? stanceFrom(token, declaredBy(token)) : null,
    used: actions.flatMap(({ used }) => used ?? []),
    held: holdsOn(token).map((hold) => plainHold(hold, isLoosened(token, hold.id))),
    grips: holdsBy(token).map((hold) => plainHold(hold)),
    offBalance,
    rules: { ...penalties, lethalPercents: Object.values(lethality) },
  };
}
