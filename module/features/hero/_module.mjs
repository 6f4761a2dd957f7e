/** Throwing and knockback for the Hero System. */

import { worldSettings } from "../../core/settings.mjs";
import { GURPS_SYSTEM, HERO_SYSTEM, isHero } from "../../systems/game.mjs";
import { joinHeroKnockback } from "../../systems/hero/knockback.mjs";
import { addHudButton } from "../../ui/token-window.mjs";
import { registerFlightCards } from "./cards.mjs";
import { isThrow, registerKnockbackCards } from "./knockback.mjs";
import { openHeroPanel } from "./panel.mjs";
import { pilotFlights } from "./pilot.mjs";

export function registerHero() {
  addHudButton({
    id: "hero",
    icon: "fa-bullseye",
    shows: () => isHero() && worldSettings().flights.enabled,
    open: openHeroPanel,
  });
  registerFlightCards();
  registerKnockbackCards();
  // No flight can start under GGA, so its chat and token updates need not wake the pilot.
  if (game.system.id !== GURPS_SYSTEM) pilotFlights();
  if (game.system.id === HERO_SYSTEM) joinHeroKnockback(isThrow);
}
