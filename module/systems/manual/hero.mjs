/** Hero rules in any other game system: figures from our form, and no Segments. */

/** @import { HeroAdapter } from "../types.js" */

import { heroTables } from "../../core/catalog.mjs";
import { ID } from "../../core/id.mjs";
import { flagUpdate } from "../../core/storage.mjs";
import { HERO_STATUS_IDS } from "../shared/hero-statuses.mjs";
import { ownHeroFigures } from "../shared/own-hero.mjs";

/** @type {HeroAdapter} */
export const manualHero = {
  hasSheet: false,
  statusIds: HERO_STATUS_IDS,
  read: () => ({
    ...heroTables().normalHuman,
    acrobatics: null,
    breakfall: null,
    takesStun: true,
    canBeStunned: true,
    shrinkingInches: 0,
    moves: [],
    items: [],
    steps: [],
  }),
  defenses: async (actor) => ({ defense: ownHeroFigures(actor).pd ?? heroTables().normalHuman.pd }),
  askDefenses: ({ actor }) => manualHero.defenses(actor),
  // The form has no maximum.
  lost: () => null,
  isAutomated: () => true,
  pool(actor, name) {
    const { stun, bodyLost } = ownHeroFigures(actor);
    // The form has BODY as a figure and a loss, so what is left is counted from 0.
    const field = name === "stun" ? "stun" : "bodyLost";
    return {
      value: name === "stun" ? (stun ?? heroTables().normalHuman.stun) : 0 - (bodyLost ?? 0),
      paths: [`flags.${ID}.hero.${field}`],
      update: (value) => flagUpdate(actor, "hero", { [field]: name === "stun" ? value : 0 - value }),
    };
  },
  clock: () => null,
  // The user says so, by ticking "In hand".
  isHeld: () => true,
  rolledGrab: () => null,
  rollToHitBehind: () => undefined,
  momentOf: () => ({ combat: null, segment: null }),
  before: () => ({ attacker: null, wasStunned: false, earlierStun: [] }),
  ablation: () => null,
  grabberOf: () => null,
  grabEffects: () => ({ held: [], holding: [] }),
  windUpEffect: () => null,
  phaseOf: () => null,
  abortRefusal: () => null,
  abort: async () => ({}),
};
