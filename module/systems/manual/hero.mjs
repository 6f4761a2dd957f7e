/** Hero rules in any other game system: figures from our form, and no Segments. */

/** @import { HeroAdapter } from "../types.js" */

import { flagUpdate } from "../../core/storage.mjs";
import { NORMAL_HUMAN, ownHeroFigures } from "../shared/own-hero.mjs";

/** @type {HeroAdapter} */
export const manualHero = {
  hasSheet: false,
  statusIds: {
    prone: "prone",
    stunned: "stunned",
    knockedOut: "knockedOut",
    unconscious: "unconscious",
    asleep: "asleep",
    dead: "dead",
  },
  read: () => ({
    ...NORMAL_HUMAN,
    takesStun: true,
    canBeStunned: true,
    shrinkingInches: 0,
    moves: [],
    items: [],
    steps: [],
  }),
  defenses: async (actor) => ({ defense: ownHeroFigures(actor).pd ?? NORMAL_HUMAN.pd }),
  askDefenses: ({ actor }) => manualHero.defenses(actor),
  // The form has no maximum.
  lost: () => null,
  isAutomated: () => true,
  poolUpdate(actor, { stun, body }) {
    const own = ownHeroFigures(actor);
    return flagUpdate(actor, "hero", {
      stun: (own.stun ?? NORMAL_HUMAN.stun) + stun,
      bodyLost: (own.bodyLost ?? 0) - body,
    });
  },
  clock: () => null,
  // The user says so, by ticking "In hand".
  isHeld: () => true,
  rolledGrab: () => null,
  rollToHitBehind: () => undefined,
  grabberOf: () => null,
  grabEffects: () => ({ held: [], holding: [] }),
  windUp: async () => {},
  abort: async () => {},
};
