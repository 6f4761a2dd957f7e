/** ARETE: a combat variant that replaces the rolls to attack and defend. */

import { deriveFromLedger } from "../../combat/actor/ledger.mjs";
import { isArete } from "../../systems/game.mjs";
import { adapter } from "../../systems/hosts.mjs";
import { addSheetRollPlanner } from "../../systems/sheet-rolls.mjs";
import { addHudButton } from "../../ui/token-window.mjs";
import { openAttackPanel } from "./attack-panel.mjs";
import { registerAreteCards } from "./cards.mjs";
import { registerContestCards } from "./contest-cards.mjs";
import { showHolds } from "./hold-marks.mjs";
import { keepHolds } from "./holds.mjs";
import { openProfilePanel } from "./profile-panel.mjs";
import { orderCombats } from "./sequence.mjs";
import { planAreteSheetRoll } from "./sheet-roll.mjs";

export function registerArete() {
  const shows = (/** @type {Actor} */ actor) => isArete() && adapter().supports(actor);
  addHudButton({ id: "assault", icon: "fa-hand-fist", shows, open: openAttackPanel });
  addHudButton({ id: "arete", icon: "fa-yin-yang", shows, open: openProfilePanel });
  addSheetRollPlanner(planAreteSheetRoll, { first: true });
  deriveFromLedger(keepHolds);
  registerAreteCards();
  registerContestCards();
  showHolds();
  orderCombats();
}
