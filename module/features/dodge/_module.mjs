/** Dodging, and the other active defenses. */

/** @import { Feature } from "../../combat/types.js" */

import { selectedToken } from "../../foundry/scene.mjs";
import { adapter, isArete } from "../../systems/hosts.mjs";
import { ownToken } from "../../ui/cards/tokens.mjs";
import { askAboutPart, bodyPage } from "./body-form.mjs";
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
  gearPage: (token) => (game.user.isGM && !isArete() ? bodyPage(token) : null),
  sheetControls: defenseControls,
  hudButtons: [
    { id: "dodge", icon: "fa-shield-halved", shows: (actor) => adapter().supports(actor), open: openDodgePanel },
  ],
};
