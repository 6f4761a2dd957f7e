/** The system names each loss of STUN or BODY in the chat, and floats it over the token even if that is hidden. */

import { ID } from "../../core/id.mjs";
import { tokenOf } from "../../foundry/scene.mjs";

/**
 * @param {Actor} actor
 * @returns {object}  The options for an update of its totals.
 */
export const quietIfHidden = (actor) =>
  tokenOf(actor)?.hidden ? { hideChatMessage: true, [ID]: { isHidden: true } } : {};

/** No option stops the floating figures. The system lists them in the options, just before this hook. */
export function dropHiddenFigures() {
  Hooks.on("preUpdateActor", (_actor, _changes, options) => {
    if (options[ID]?.isHidden) options.displayScrollingChanges = [];
  });
}
