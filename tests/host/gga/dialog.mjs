/** What GGA's success and damage rolls share: the confirmation dialog, and a message that comes late. */

import { DialogV2 } from "../client/applications.mjs";

export const autoAdds = () => game.settings.get("gurps", "use-tagged-modifiers").autoAdd;

/** Resolves with null if the dialog is closed, and else with what its button's callback gives. */
export async function confirmed(content, { onRoll, onCancel }) {
  if (!game.settings.get("gurps", "show-confirmation-roll-dialog")) return onRoll();
  return DialogV2.wait({
    window: { title: "Confirm Roll" },
    content,
    buttons: [
      { action: "roll", label: "Roll", callback: onRoll },
      { action: "cancel", label: "Cancel", callback: onCancel },
    ],
  });
}

/** The message is created after the roll's promise has settled. */
export function post(actor, data) {
  const key = game.release.generation >= 14 ? "messageMode" : "rollMode";
  const message = { speaker: ChatMessage.getSpeaker({ actor }), ...data };
  setTimeout(() => ChatMessage.create(message, { [key]: game.settings.get("core", key) }));
}
