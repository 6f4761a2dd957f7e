/** The Hero system: release 4.3 with either tracker, and its unreleased branch. */

/** @import { Host } from "../types.js" */

import { hero } from "./adapter.mjs";
import { heroAssumptions } from "./assumptions.mjs";
import { dropHiddenFigures, quietIfHidden } from "./hidden.mjs";
import { HERO_SYSTEM } from "./id.mjs";
import { joinHeroKnockback, readCard } from "./knockback.mjs";
import { noteMoments } from "./moment.mjs";

/** @type {Host} */
export const heroHost = {
  id: HERO_SYSTEM,
  testedVersions: ["4.3.17"],
  gurps: null,
  hero,
  assumptions: heroAssumptions,
  cardOn: readCard,
  updateOptions: quietIfHidden,
  join(guest) {
    joinHeroKnockback(guest);
    noteMoments(hero.clock);
    dropHiddenFigures();
  },
};
