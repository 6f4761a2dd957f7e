/** The statuses of a GURPS fight in a game system that has none of its own, and what they take off a roll. */

/** @import { Status } from "../../wasm/rules.mjs" */
/** @import { Adapter } from "../types.js" */

import { rules } from "../../core/engine.mjs";
import { ID } from "../../core/id.mjs";
import { workingText } from "../../core/language.mjs";
import { worldSettings } from "../../core/settings.mjs";
import { addStatuses } from "../../foundry/compat.mjs";

/**
 * Each with its icon among Foundry's own, and Foundry's id if it has one, which many game systems keep.
 * @type {[Status, string, string?][]}
 */
const STATUSES = [
  ["stunned", "daze", "stun"],
  ["prone", "falling", "prone"],
  ["unconscious", "unconscious", "unconscious"],
  ["dead", "skull", "dead"],
  ["bleeding", "blood", "bleeding"],
  ["kneeling", "down"],
  ["crippled", "bones"],
  ["agony", "terror"],
  ["shock1", "lightning"],
  ["shock2", "lightning"],
  ["shock3", "lightning"],
  ["shock4", "lightning"],
  ["pain1", "downgrade"],
  ["pain2", "downgrade"],
  ["pain3", "downgrade"],
  ["pain4", "downgrade"],
  ["pain6", "downgrade"],
];

/** @type {Adapter["statusIds"]} */
export const STATUS_IDS = Object.fromEntries(STATUSES.map(([status, , id]) => [status, id ?? `${ID}-${status}`]));

function addOurStatuses() {
  if (worldSettings().ruleset !== "gurps") return;
  addStatuses(
    STATUSES.map(([status, icon]) => ({
      id: String(STATUS_IDS[status]),
      name: `HEAVEHO.status.${status}`,
      img: `icons/svg/${icon}.svg`,
      // Nine levels of shock and pain would crowd the HUD, and they end by themselves.
      hud: !/\d$/.test(status),
    })),
  );
}

export function offerStatuses() {
  addOurStatuses();
  Hooks.on(`${ID}.settingsChanged`, addOurStatuses);
}

/** @type {Adapter["conditions"]} */
export function hindrancesOf({ actor }, { kind }) {
  const statuses = STATUSES.map(([status]) => status).filter((status) =>
    actor?.statuses.has(String(STATUS_IDS[status])),
  );
  const { modifiers } = rules.hindrances({ statuses, kind });
  return modifiers.flatMap((line) =>
    line.applied && line.amount ? { label: workingText(line), amount: line.amount } : [],
  );
}
