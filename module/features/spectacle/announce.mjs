/** The hooks that tell other modules of a throw, a defense and an injury. They give nothing that the card hides. */

/** @import { CardListener } from "../../combat/table/events.mjs" */

import { ID } from "../../core/id.mjs";
import { tokenAt } from "../../foundry/scene.mjs";

/** The fields of a hook that are tokens. */
const TOKENS = ["token", "target", "attacker"];

/** @type {CardListener} */
export function announce({ hook }, message) {
  if (!hook) return;
  const { name, ...fields } = hook;
  const given = Object.entries(fields).map(([key, value]) => [key, TOKENS.includes(key) ? tokenAt(value) : value]);
  Hooks.callAll(`${ID}.${name}`, { ...Object.fromEntries(given), message, isAuthor: message.author?.isSelf ?? false });
}
