/** Wounds, by Conditional Injury or one of the logarithmic systems. */

import { deriveWounds } from "../../combat/actor/condition.mjs";
import { deriveFromLedger } from "../../combat/actor/ledger.mjs";
import { worldSettings } from "../../core/settings.mjs";
import { adapter } from "../../systems/hosts.mjs";
import { addHudButton } from "../../ui/token-window.mjs";
import { registerWoundCards } from "./cards.mjs";
import { registerDamageButtons } from "./damage-buttons.mjs";
import { joinHostDialog } from "./host-dialog.mjs";
import { openWoundsPanel } from "./panel.mjs";
import { expireShock } from "./shock.mjs";
import { registerSince } from "./since.mjs";

export function registerWounds() {
  const shows = (/** @type {Actor} */ actor) => worldSettings().wounds.enabled && adapter().supports(actor);
  addHudButton({ id: "wounds", icon: "fa-heart-crack", shows, open: openWoundsPanel });
  deriveFromLedger(deriveWounds);
  registerSince();
  joinHostDialog();
  registerDamageButtons();
  registerWoundCards();
  expireShock();
}
