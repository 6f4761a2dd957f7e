/** A token as the rules' `Warrior`: its sheet, what was typed for ARETE, its turn, and the holds on it. */

/** @import { Arm, Warrior } from "../../wasm/rules.mjs" */
/** @import { Declared } from "./turn.mjs" */

import { mightOf } from "../../combat/actor/physique.mjs";
import { actorOf, requireSheet } from "../../combat/actor/sheet.mjs";
import { worldSettings } from "../../core/settings.mjs";
import { readFlag, withDefaults } from "../../core/storage.mjs";
import { holdsOn, plainHold } from "./holds.mjs";
import { declaredBy, deedsThisTurn, isLoosened, stanceFrom } from "./turn.mjs";

/** A row named as on the sheet changes that weapon; any other is a melee weapon of its own. */
export const BLANK_ARM = {
  name: "",
  level: /** @type {number | null} */ (null),
  damage: /** @type {string | null} */ (null),
  quality: /** @type {string | null} */ (null),
  twoHanded: false,
  blocks: false,
};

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
  return { ...figures, arms: figures.arms.map((arm) => withDefaults(BLANK_ARM, arm)) };
}

/** @param {Actor} actor */
export const typedFor = (actor) => completedFigures(readFlag(actor, "arete"));

/**
 * @param {Arm} arm
 * @param {(typeof BLANK_ARM)[]} typed
 * @returns {Arm}  With what was typed about it.
 */
export function amended(arm, typed) {
  const own = typed.find(({ name }) => name === arm.name);
  if (!own) return arm;
  const level = own.level ?? arm.level;
  const damage = own.damage ?? arm.damage;
  return {
    ...arm,
    level,
    damage,
    quality: Number(own.quality),
    twoHanded: arm.twoHanded || own.twoHanded,
    blocks: arm.blocks || own.blocks,
  };
}

/**
 * @param {TokenDocument} token
 * @param {Declared} [declared]
 * @param {ReturnType<typeof completedFigures>} [figures]
 * @returns {Warrior & {weapons: Arm[]}}
 */
export function warriorOf(token, declared = declaredBy(token), figures = typedFor(actorOf(token))) {
  const sheet = requireSheet(token);
  const deeds = deedsThisTurn(token);
  const { arms, ...typed } = figures;
  const { st, dx, ht, traits, skills, melee, ranged } = sheet;
  const listed = [
    ...melee.map(({ parry, block, ...row }) => ({ ...row, parries: Boolean(parry), blocks: Boolean(block) })),
    ...ranged.map(({ name, mode, level, damage }) => ({ name, mode, level, damage, ranged: true })),
  ];
  const added = arms
    .filter(({ name }) => !listed.some((arm) => arm.name === name))
    .map(({ name, blocks }) => ({ name, level: dx, damage: "", parries: !blocks }));
  const { enabled: _, lethality, ...penalties } = worldSettings().arete;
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
    weapons: [...listed, ...added].map((arm) => amended(arm, arms)),
    stance: stanceFrom(token, declared),
    earlier: deeds.some(({ used }) => used) ? stanceFrom(token, declaredBy(token)) : null,
    used: deeds.flatMap(({ used }) => used ?? []),
    held: holdsOn(token).map((hold) => plainHold(hold, isLoosened(token, hold.id))),
    rules: { ...penalties, lethalPercents: Object.values(lethality) },
  };
}
