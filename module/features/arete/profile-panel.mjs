/** The ARETE window: every derived figure with its working, and the holds that a fighter is in. */

import { gearButton, openGear } from "../../combat/gear/gear.mjs";
import { runDrawnAction } from "../../combat/steps/actions.mjs";
import { askReferee } from "../../combat/table/referee.mjs";
import { isArete } from "../../systems/hosts.mjs";
import { refOf } from "../../ui/cards/tokens.mjs";
import { Chooser } from "../../ui/chooser.mjs";
import { numberField } from "../../ui/fields.mjs";
import { template } from "../../ui/templates.mjs";
import { openTokenWindow } from "../../ui/token-window.mjs";

const renderProfile = template("features/arete/profile.hbs");

/** @param {TokenDocument} token */
export async function openProfilePanel(token) {
  const values = { wantedMove: /** @type {number | null} */ (null) };
  const chooser = new Chooser({
    values,
    fields: () => [numberField("wantedMove")],
    results: () =>
      renderProfile({ ...askReferee("showProfile", { token: refOf(token), ...values }), gear: gearButton() }),
    actions: { gear: () => openGear(token, "arete"), step: runDrawnAction },
  });
  await openTokenWindow(token, chooser, { id: "arete", icon: "fa-yin-yang", isOn: isArete });
}
