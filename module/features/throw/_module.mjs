/** Throwing and shooting, and the window for any attack. */

/** @import { Feature } from "../../combat/types.js" */

import { askReferee } from "../../combat/table/referee.mjs";
import { adapter, isHero } from "../../systems/hosts.mjs";
import { refOf } from "../../ui/cards/tokens.mjs";
import { clearGround, collectAll, pickUp, withinReach } from "./ground.mjs";
import { markLandings, showLandingAgain } from "./marker.mjs";
import { showMissiles } from "./missile-marks.mjs";
import { throwingPage } from "./options-form.mjs";
import { attackControls } from "./sheet-roll.mjs";
import { usualBands, usualWeapon } from "./usual.mjs";
import { openAttackWindow, registerKey } from "./window.mjs";

export { throwWith } from "./usual.mjs";
export { collectAll, openAttackWindow };

/** @type {Feature} */
export const throwing = {
  init() {
    showMissiles();
    markLandings();
    registerKey();
  },
  windows: { landing: showLandingAgain },
  sheetControls: attackControls,
  gearPage: (token) => throwingPage(token, askReferee("showThrower", refOf(token))),
  bandsFor: usualBands,
  hudButtons: [
    {
      id: "throw",
      icon: "fa-bullseye",
      shows: (actor) => adapter().supports(actor),
      nameFor: usualWeapon,
      open: openAttackWindow,
    },
    {
      id: "ground",
      icon: "fa-hand",
      shows: (_, token) => withinReach(token).length > 0,
      // Whoever picks up a live grenade means to throw it.
      open: async (token) => (await pickUp(token)) && openAttackWindow(token),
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
