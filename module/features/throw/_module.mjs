/** Throwing and shooting, and the window for any attack. */

/** @import { Feature } from "../../combat/types.js" */

import { LANDING } from "../../combat/cards/kinds.mjs";
import { ruleSet } from "../../combat/features.mjs";
import { adapter, isHero } from "../../systems/hosts.mjs";
import { painterOf } from "../../ui/cards/section.mjs";
import { EFFORT, paintEffort } from "./effort.mjs";
import { collectAll, pickUp, withinReach } from "./ground.mjs";
import { markLandings, paintLanding } from "./landing.mjs";
import { showMissiles } from "./missile-marks.mjs";
import { planSheetThrow } from "./sheet-roll.mjs";
import { usualBands } from "./usual.mjs";
import { openThrowPanel, registerKey } from "./window.mjs";

export { assess } from "./assess.mjs";
export { plainChoices } from "./choices.mjs";
export { loadoutOf } from "./loadout.mjs";
export { damageOf, missileUsed } from "./perform.mjs";
export { throwWith } from "./usual.mjs";
export { collectAll, openThrowPanel };

/** @type {Feature} */
export const throwing = {
  init() {
    showMissiles();
    markLandings();
    registerKey();
  },
  planSheetRoll: planSheetThrow,
  bandsFor: usualBands,
  hudButtons: [
    {
      id: "throw",
      icon: "fa-bullseye",
      shows: (actor) => adapter().supports(actor) && !ruleSet().hasAttackWindow,
      open: openThrowPanel,
    },
    { id: "ground", icon: "fa-hand", shows: (_, token) => withinReach(token).length > 0, open: pickUp },
  ],
  sceneTools: [
    { id: "collect", title: "ground.collect", icon: "fa-hand-holding", shows: () => !isHero(), run: collectAll },
  ],
  painters: [painterOf(EFFORT, paintEffort), painterOf(LANDING, paintLanding)],
};
