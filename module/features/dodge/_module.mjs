/** Dodging, and the other active defenses. */

import { adapter } from "../../systems/hosts.mjs";
import { addSheetRollPlanner } from "../../systems/sheet-rolls.mjs";
import { addHudButton } from "../../ui/token-window.mjs";
import { registerDefenseCards } from "./cards.mjs";
import { openDodgePanel } from "./panel.mjs";
import { planSheetDefense } from "./sheet-roll.mjs";

export function registerDodging() {
  addHudButton({
    id: "dodge",
    icon: "fa-person-running",
    shows: (actor) => adapter().supports(actor),
    open: (token) => openDodgePanel(token),
  });
  addSheetRollPlanner(planSheetDefense);
  registerDefenseCards();
}
