/** The start of a turn, who is out of the fight, and the GM's roster. */

/** @import { Feature } from "../../combat/types.js" */

import { isHero } from "../../systems/hosts.mjs";
import { followTurns } from "./changes.mjs";
import { markTheDefeated } from "./defeated.mjs";
import { followReordering } from "./reordering.mjs";
import { openRoster } from "./roster.mjs";

export { openRoster };

/** @type {Feature} */
export const turns = {
  init() {
    followReordering();
    followTurns();
    markTheDefeated();
  },
  sceneTools: [
    {
      id: "roster",
      title: "roster.title",
      icon: "fa-list-check",
      shows: () => game.user.isGM && !isHero(),
      run: openRoster,
    },
  ],
};
