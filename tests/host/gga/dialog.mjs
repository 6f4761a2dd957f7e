/** What GGA's success and damage rolls share: the confirmation dialog, and a message that nobody waits for. */

export const DIALOG_SETTING = "show-confirmation-roll-dialog";

export const autoAdds = () => game.settings.get("gurps", "use-tagged-modifiers").autoAdd;

/** Resolves with null if the dialog is closed, and else with what its button's callback gives, or its action. */
export async function confirmed(content, { onRoll, onCancel } = {}) {
  if (!game.settings.get("gurps", DIALOG_SETTING)) return onRoll?.() ?? "roll";
  return foundry.applications.api.DialogV2.wait({
    window: { title: "Confirm Roll" },
    content,
    buttons: [
      { action: "roll", label: "Roll", callback: onRoll },
      { action: "cancel", label: "Cancel", callback: onCancel },
    ],
  });
}

/** A template is fetched before the message is sent, and the sending is not waited for. */
export async function post(actor, data) {
  await new Promise((resolve) => setTimeout(resolve));
  const key = game.release.generation >= 14 ? "messageMode" : "rollMode";
  ChatMessage.create(
    { speaker: ChatMessage.getSpeaker({ actor }), ...data },
    { [key]: game.settings.get("core", key) },
  );
}
