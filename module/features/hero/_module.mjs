/** Throwing and knockback for the Hero System. */

/** @import { Feature } from "../../combat/types.js" */

import { worldSettings } from "../../core/settings.mjs";
import { host, isHero } from "../../systems/hosts.mjs";
import { DECLARATION, KNOCKBACK } from "../../systems/shared/knockback-cards.mjs";
import { painterOf } from "../../ui/cards/section.mjs";
import { paintRelease, paintWayOut } from "./cards.mjs";
import { flightWithId } from "./flight.mjs";
import { FLIGHT, HALT, STRIKE, WAY_OUT } from "./kinds.mjs";
import { paintDeclaration, paintKnockback } from "./knockback.mjs";
import { endGrabsOnKnockback } from "./lost-grabs.mjs";
import { showObjects } from "./objects.mjs";
import { openHeroPanel } from "./panel.mjs";
import { pilotFlights } from "./pilot.mjs";
import { paintStop } from "./stop-card.mjs";
import { paintStrike } from "./strike.mjs";

export { knockbackForHost } from "./knockback.mjs";
export { heroSheetOf } from "./sheet.mjs";
export { editSelectedWalls } from "./walls.mjs";
export { diceText, inchesText } from "./words.mjs";
export { openHeroPanel };

/** @type {Feature} */
export const heroThrowing = {
  init() {
    // Where no flight can start, chat and token updates need not wake the pilot.
    if (!host().hero) return;
    pilotFlights();
    endGrabsOnKnockback();
  },
  hudButtons: [
    {
      id: "hero",
      icon: "fa-bullseye",
      shows: () => isHero() && worldSettings().flights.enabled,
      open: openHeroPanel,
    },
  ],
  isRecalled: (card) => FLIGHT.is(card) && flightWithId(card.data.scene, card.id)?.isRecalled === true,
  painters: [
    painterOf(FLIGHT, paintRelease),
    painterOf(HALT, paintStop),
    painterOf(WAY_OUT, paintWayOut),
    painterOf(DECLARATION, paintDeclaration),
    painterOf(KNOCKBACK, paintKnockback),
    painterOf(STRIKE, paintStrike),
  ],
};

/** @type {Feature} */
export const heroObjects = { init: () => void (host().hero && showObjects()) };
