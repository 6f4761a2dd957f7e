/** Injury: lost HP by the book, or wounds by Conditional Injury or one of the logarithmic systems. */

/** @import { Feature } from "../../combat/types.js" */

import { deriveWounds, summariseWounds } from "../../combat/actor/condition.mjs";
import { DAMAGE } from "../../combat/cards/kinds.mjs";
import { entriesOf } from "../../combat/ledger/entries.mjs";
import { worldSettings } from "../../core/settings.mjs";
import { adapter } from "../../systems/hosts.mjs";
import { painterOf } from "../../ui/cards/section.mjs";
import { paintLoss, paintRoll, paintWound } from "./cards.mjs";
import { paintCare } from "./care-card.mjs";
import { paintConversion } from "./convert.mjs";
import { paintApplyButtons } from "./damage-buttons.mjs";
import { exhaustionAfter } from "./fatigue.mjs";
import { CARE, CONVERSION, LOSS, WOUND, WOUND_ROLL } from "./kinds.mjs";
import { openWoundsPanel } from "./panel.mjs";
import { expireShock } from "./shock.mjs";
import { registerSince } from "./since.mjs";

export { pendingVictims, resolveAll } from "./batch.mjs";
export { victimOf } from "./blow.mjs";
export { giveCare } from "./care.mjs";
export { offerHpForWounds, offerWoundsForHp } from "./convert.mjs";
export { openRestForm, treatments } from "./forms.mjs";
export { woundsForHost } from "./host-dialog.mjs";
export { woundChances } from "./odds.mjs";
export { owedButtons, rollAllOwed } from "./owed.mjs";
export { HOURS_IN_A_DAY, planRest, restAll, restAwaitingRolls, restParty, rollRecovery } from "./rest.mjs";
export { markSwitchedOn } from "./since.mjs";
export { severityOptions, woundText } from "./words.mjs";
export { LOSS, openWoundsPanel, WOUND };

/** @type {Feature} */
export const wounds = {
  init() {
    registerSince();
    expireShock();
  },
  derive: deriveWounds,
  summarise: (actor, entries) => ({ ...summariseWounds(actor, entries), exhaustion: exhaustionAfter(actor, entries) }),
  hudButtons: [
    {
      id: "wounds",
      icon: "fa-heart-crack",
      shows: (actor) =>
        adapter().supports(actor) && (worldSettings().wounds.enabled || entriesOf(actor).some(({ hp }) => hp)),
      open: openWoundsPanel,
    },
  ],
  painters: [
    painterOf(DAMAGE, paintApplyButtons),
    painterOf(WOUND, paintWound),
    painterOf(WOUND_ROLL, paintRoll),
    painterOf(CARE, paintCare),
    painterOf(LOSS, paintLoss),
    painterOf(CONVERSION, paintConversion),
  ],
};
