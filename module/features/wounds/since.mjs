/** When wounds were last switched on. A hit from before then may have been applied as HP, which leaves no trace. */

import { ID } from "../../core/id.mjs";
import { worldSettings } from "../../core/settings.mjs";
import { VERSION } from "../../core/storage.mjs";

const KEY = "woundsSince";

export function registerSince() {
  game.settings.register(ID, KEY, { scope: "world", config: false, type: Object, default: { version: VERSION } });
}

/** It is the time of the newest message, since clocks differ between clients. */
export async function markSwitchedOn() {
  const timestamp = game.messages.contents.reduce((latest, message) => Math.max(latest, message.timestamp), 0);
  await game.settings.set(ID, KEY, { version: VERSION, timestamp });
}

/**
 * @param {ChatMessage} message
 * @returns {boolean}
 */
export const predatesWounds = (message) =>
  worldSettings().wounds.enabled && message.timestamp <= game.settings.get(ID, KEY)?.timestamp;
