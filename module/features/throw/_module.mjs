/** Throwing and shooting, and the window for any attack. */

/** @import { Feature } from "../../combat/types.js" */

import { adapter, isArete, isHero } from "../../systems/hosts.mjs";
import { clearGround, collectAll, pickUp, withinReach } from "./ground.mjs";
import { markLandings, showLandingAgain } from "./marker.mjs";
import { showMissiles } from "./missile-marks.mjs";
import { attackControls } from "./sheet-roll.mjs";
import { usualBands } from "./usual.mjs";
import { openThrowPanel, registerKey } from "./window.mjs";

export { attackChoices, plainPicks } from "./choices.mjs";
export { locationField, stepperAction, steppersHtml } from "./fields.mjs";
export { throwWith } from "./usual.mjs";
export { collectAll, openThrowPanel };

/** @type {Feature} */
export const throwing = {
  init() {
    showMissiles();
    markLandings();
    registerKey();
  },
  windows: { landing: showLandingAgain },
  sheetControls: attackControls,
  bandsFor: usualBands,
  hudButtons: [
    {
      id: "throw",
      icon: "fa-bullseye",
      shows: (actor) => adapter().supports(actor) && !isArete(),
      open: openThrowPanel,
    },
    {
      id: "ground",
      icon: "fa-hand",
      shows: (_, token) => withinReach(token).length > 0,
      // Whoever picks up a live grenade means to throw it.
      open: async (token) => (await pickUp(token)) && openThrowPanel(token),
    },
  ],
  sceneTools: [
    { id: "collect", title: "ground.collect", icon: "fa-hand-holding", shows: () => !isHero(), run: collectAll },
    {
      id: "clear",
      title: "ground.clear",
      icon: "fa-broom",
      shows: () => game.user.isGM && !isHero(),
      run: clearGround,
    },
  ],
};
