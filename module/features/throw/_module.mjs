/** Throwing. */

import { Problem } from "../../core/problems.mjs";
import { isArete } from "../../systems/game.mjs";
import { adapter } from "../../systems/hosts.mjs";
import { addSheetRollPlanner } from "../../systems/sheet-rolls.mjs";
import { addHudButton } from "../../ui/token-window.mjs";
import { assess } from "./assess.mjs";
import { plainChoices } from "./choices.mjs";
import { registerEffortCard } from "./effort.mjs";
import { registerLandingCard } from "./landing.mjs";
import { loadoutOf, usualMissile } from "./loadout.mjs";
import { openThrowPanel } from "./panel.mjs";
import { performThrow } from "./perform.mjs";
import { planSheetThrow } from "./sheet-roll.mjs";

export { openThrowPanel };

/**
 * Throws at the user's target, without the Throw window.
 * @param {TokenDocument} token
 * @param {{weapon?: string, maneuver?: string, extraEffortPercent?: number, location?: string}} options
 * @returns {Promise<boolean>}  Whether anything was thrown.
 */
export async function throwWith(token, { weapon, maneuver = "attack", extraEffortPercent, location }) {
  const loadout = loadoutOf(token);
  const missile = weapon ? loadout.missiles.find(({ name }) => name === weapon) : usualMissile(loadout);
  if (!missile) throw new Problem(weapon ? "unknownMissile" : "nothingToThrow", { name: token.name, missile: weapon });
  const choices = { ...plainChoices(missile), effort: extraEffortPercent ?? null, location: location ?? null };
  return (await performThrow(assess(token, loadout, missile, choices), choices, maneuver)) !== null;
}

export function registerThrowing() {
  addHudButton({
    id: "throw",
    icon: "fa-bullseye",
    shows: (actor) => adapter().supports(actor) && !isArete(),
    open: openThrowPanel,
  });
  addSheetRollPlanner(planSheetThrow);
  registerEffortCard();
  registerLandingCard();
}
