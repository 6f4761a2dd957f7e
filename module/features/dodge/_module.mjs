/** Dodging, and the other active defenses. */

/** @import { Feature } from "../../combat/types.js" */

import { selectedToken } from "../../foundry/scene.mjs";
import { adapter } from "../../systems/hosts.mjs";
import { ownToken } from "../../ui/cards/tokens.mjs";
import { askAboutPart } from "./body-form.mjs";
import { openDodgePanel } from "./panel.mjs";
import { defenseControls } from "./sheet-roll.mjs";

export { declarationFields } from "./fields.mjs";
export { openDodgePanel };

/** @type {Feature} */
export const dodging = {
  windows: {
    defenses: ({ token, attack, location }) =>
      openDodgePanel(token ? ownToken(token) : selectedToken(), { attack, location }),
    part: ({ token, location }) => askAboutPart(ownToken(token), location),
  },
  sheetControls: defenseControls,
  hudButtons: [
    { id: "dodge", icon: "fa-person-running", shows: (actor) => adapter().supports(actor), open: openDodgePanel },
  ],
};
