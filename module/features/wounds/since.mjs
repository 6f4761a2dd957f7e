/** When wounds were last switched on. A hit from before then may have been applied as HP, which leaves no trace. */

import { WOUNDS_SINCE } from "../../combat/table/setup.mjs";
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

/** It is the time of the newest message, since clocks differ between clients. */
export async function markSwitchedOn() {
  const timestamp = game.messages.contents.reduce((latest, message) => Math.max(latest, message.timestamp), 0);
  await game.settings.set(ID, WOUNDS_SINCE, { version: VERSION, timestamp });
}
