/** Injury: lost HP by the book, or wounds by Conditional Injury or one of the logarithmic systems. */

/** @import { Feature } from "../../combat/types.js" */

import { askAboutArmor } from "../../combat/gear/physique.mjs";
import { ledgerStateOf } from "../../combat/table/referee.mjs";
import { worldSettings } from "../../core/settings.mjs";
import { adapter } from "../../systems/hosts.mjs";
import { ownToken } from "../../ui/cards/tokens.mjs";
import { openWoundsPanel } from "./panel.mjs";
import { registerSince } from "./since.mjs";
import { adjustHit, correctInjury } from "./strike-form.mjs";

export { offerHpForWounds, offerWoundsForHp } from "./convert.mjs";
export { openRestForm } from "./forms.mjs";
export { woundsForHost } from "./host-dialog.mjs";
export { hoursOf, restAll, restParty } from "./rest.mjs";
export { markSwitchedOn } from "./since.mjs";
export { openWoundsPanel };

/** @type {Feature} */
export const wounds = {
  init: registerSince,
  windows: { adjust: adjustHit, correct: correctInjury, armor: ({ token, dr }) => askAboutArmor(ownToken(token), dr) },
  hudButtons: [
    {
      id: "wounds",
      icon: "fa-heart-crack",
      shows: (actor) =>
        adapter().supports(actor) && (worldSettings().wounds.enabled || Boolean(ledgerStateOf(actor)?.hasLostHp)),
      open: openWoundsPanel,
    },
  ],
};
