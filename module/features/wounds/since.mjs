/** How many times wounds have been switched on. A hit from before the last may have been applied as HP, which leaves no trace. */

import { WOUNDS_SINCE, woundSwitches } from "../../combat/table/setup.mjs";
import { ID } from "../../core/id.mjs";
import { VERSION } from "../../core/storage.mjs";

export function registerSince() {
  game.settings.register(ID, WOUNDS_SINCE, {
    scope: "world",
    config: false,
    type: Object,
    default: { version: VERSION },
  });
}

export async function markSwitchedOn() {
  await game.settings.set(ID, WOUNDS_SINCE, { version: VERSION, switches: woundSwitches() + 1 });
}
