/** ARETE: a combat variant that replaces the rolls to attack and defend. */

/** @import { Feature } from "../../combat/types.js" */

import { ATTACK, DAMAGE } from "../../combat/cards/kinds.mjs";
import { adapter } from "../../systems/hosts.mjs";
import { painterOf } from "../../ui/cards/section.mjs";
import { openAttackPanel } from "./attack-panel.mjs";
import { paintEffect, paintFollowUps, paintStance, paintWrist } from "./cards.mjs";
import { paintResult, paintSide } from "./contest-cards.mjs";
import { showHolds } from "./hold-marks.mjs";
import { keepHoldStatuses } from "./hold-statuses.mjs";
import { keepHolds } from "./holds.mjs";
import { CONTEST, EFFECT, RESISTANCE, SEQUENCE, STANCE } from "./kinds.mjs";
import { openProfilePanel } from "./profile-panel.mjs";
import { areteCombat } from "./rule-set.mjs";
import { orderCombats, paintSequence } from "./sequence.mjs";
import { isArete } from "./switch.mjs";

export { isArete, openAttackPanel, openProfilePanel };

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
  ruleSet: areteCombat,
  derive: keepHolds,
  hudButtons: [
    { id: "assault", icon: "fa-hand-fist", shows, open: openAttackPanel },
    { id: "arete", icon: "fa-yin-yang", shows, open: openProfilePanel },
  ],
  painters: [
    painterOf(ATTACK, paintFollowUps),
    painterOf(DAMAGE, paintWrist),
    painterOf(STANCE, paintStance),
    painterOf(CONTEST, paintSide),
    painterOf(CONTEST, paintResult),
    painterOf(RESISTANCE, paintSide),
    painterOf(EFFECT, paintEffect),
    painterOf(SEQUENCE, paintSequence),
  ],
};
