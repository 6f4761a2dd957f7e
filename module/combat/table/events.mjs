/** What each new card sets off on this screen. */

/** @import { CardEvent } from "../../wasm/rules.mjs" */

import { engineReady } from "../../core/engine.mjs";
import { unlessRefused } from "../../core/problems.mjs";
import { diceLanded } from "../../foundry/dice-so-nice.mjs";
import { isGenuine } from "./authors.mjs";
import { isRepeat, postedIn } from "./chat.mjs";
import { askReferee } from "./referee.mjs";

/** @typedef {(event: CardEvent, message: ChatMessage) => unknown} CardListener */

/** @type {CardListener[]} */
const listeners = [];

/** @param {ChatMessage} message */
async function onMessage(message) {
  if (!(await engineReady)) return;
  await diceLanded();
  for (const posted of message.isContentVisible ? postedIn(message) : []) {
    const event =
      isGenuine(posted) && !isRepeat(posted) && unlessRefused(() => askReferee("showEvent", posted.card.id));
    if (event) for (const listener of listeners) listener(event, message);
  }
}

/** @param {CardListener} listener  It hears of each new card that this user may see, once the dice have landed. */
export function onCardEvents(listener) {
  if (listeners.push(listener) === 1) Hooks.on("createChatMessage", onMessage);
}
