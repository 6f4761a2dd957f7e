/** What every attack shares, from its location to its damage. */

import { addSheetRollPlanner } from "../../systems/sheet-rolls.mjs";
import { registerDamage } from "./damage.mjs";
import { registerLocationCard } from "./location.mjs";
import { planSheetAttack } from "./sheet-attack.mjs";

export function registerExchange() {
  addSheetRollPlanner(planSheetAttack);
  registerLocationCard();
  registerDamage();
}
