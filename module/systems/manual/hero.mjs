/** Hero rules in any other game system: figures from our form, and no Segments. */

/** @import { HeroAdapter, HeroFigures } from "../types.js" */

import { flagUpdate, readFlag, withDefaults } from "../../core/storage.mjs";

/** @type {Readonly<HeroFigures>} A normal human. */
const DEFAULTS = {
  str: 10,
  dex: 10,
  con: 10,
  ocv: 3,
  dcv: 3,
  pd: 2,
  body: 10,
  stun: 20,
  massKg: 100,
  acrobatics: null,
  breakfall: null,
};

/** @typedef {Record<keyof HeroFigures | "flight" | "bodyLost", number | null>} OwnHeroFigures */

/** @param {Actor} actor @returns {OwnHeroFigures}  Null where nothing was typed. */
export function ownHeroFigures(actor) {
  const blank = Object.fromEntries([...Object.keys(DEFAULTS), "flight", "bodyLost"].map((name) => [name, null]));
  return /** @type {OwnHeroFigures} */ (withDefaults(blank, readFlag(actor, "hero")));
}

/** @type {HeroAdapter} */
export const manualHero = {
  read: () => ({
    ...DEFAULTS,
    takesStun: true,
    canBeStunned: true,
    shrinkingInches: 0,
    moves: [],
    items: [],
    steps: [],
  }),
  defenses: async (actor) => ({ defense: ownHeroFigures(actor).pd ?? DEFAULTS.pd }),
  askDefenses: ({ actor }) => manualHero.defenses(actor),
  // The form has no maximum.
  lost: () => ({ stun: Number.POSITIVE_INFINITY, body: Number.POSITIVE_INFINITY }),
  isAutomated: () => true,
  poolUpdate(actor, { stun, body }) {
    const own = ownHeroFigures(actor);
    return flagUpdate(actor, "hero", {
      stun: (own.stun ?? DEFAULTS.stun) + stun,
      bodyLost: (own.bodyLost ?? 0) - body,
    });
  },
  clock: () => null,
  // The user says so, by ticking "In hand".
  isHeld: () => true,
  rolledGrab: () => null,
  rollToHitBehind: () => undefined,
  grabberOf: () => null,
  grabEffects: () => [[], []],
  windUp: async () => {},
  abort: async () => {},
};
