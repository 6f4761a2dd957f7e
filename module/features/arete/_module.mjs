/** ARETE: a combat variant that replaces the rolls to attack and defend. */

/** @import { Feature } from "../../combat/types.js" */

import { adapter, isArete } from "../../systems/hosts.mjs";
import { painterOf } from "../../ui/cards/section.mjs";
import { openContestForm } from "./contest-form.mjs";
import { aretePage } from "./figures-form.mjs";
import { showHolds } from "./hold-marks.mjs";
import { keepHoldStatuses } from "./hold-statuses.mjs";
import { openProfilePanel } from "./profile-panel.mjs";
import { orderCombats, paintSequence, SEQUENCE } from "./sequence.mjs";

export { openContestForm, openProfilePanel };

/**
 * @param {Actor} actor
 * @returns {boolean}
 */
const shows = (actor) => isArete() && adapter().supports(actor);

/** @type {Feature} */
export const arete = {
  init() {
    showHolds();
    keepHoldStatuses();
    orderCombats();
  },
  hudButtons: [{ id: "arete", icon: "fa-yin-yang", shows, open: openProfilePanel }],
  gearPage: (token) => (isArete() ? aretePage(token) : null),
  painters: [painterOf(SEQUENCE, paintSequence)],
};
