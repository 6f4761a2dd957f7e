/** The module Dice So Nice, as other modules see it. Its dice stay in the air until a test lands them. */

import { Hooks } from "./core.mjs";

export function installDiceSoNice() {
  const rolling = new Set();
  game.settings.register("dice-so-nice", "immediatelyDisplayChatMessages", { scope: "client", default: false });
  game.dice3d = {
    /** Like the real one, this never resolves for dice that have already landed. */
    waitFor3DAnimationByMessageID: (id) =>
      new Promise((resolve) => Hooks.on("diceSoNiceRollComplete", (landed) => landed === id && resolve(true))),
  };
  Hooks.on("createChatMessage", (message) => {
    const interception = { willTrigger3DRoll: message.isContentVisible && message._source.rolls.length > 0 };
    Hooks.callAll("diceSoNiceMessagePreProcess", message.id, interception);
    Hooks.callAll("diceSoNiceMessageProcessed", message.id, interception);
    if (!interception.willTrigger3DRoll) return;
    message._dice3danimating = true;
    rolling.add(message);
  });
  Hooks.on("renderChatMessageHTML", (message, element) => {
    if (rolling.has(message)) element.classList.add("dsn-hide");
  });
  document.head.append(Object.assign(document.createElement("style"), { textContent: ".dsn-hide { display: none }" }));

  standIn.diceInAir = () => rolling.size;
  standIn.landDice = () => {
    for (const message of [...rolling]) {
      rolling.delete(message);
      delete message._dice3danimating;
      document.querySelector(`[data-message-id="${message.id}"]`)?.classList.remove("dsn-hide");
      Hooks.callAll("diceSoNiceRollComplete", message.id);
    }
  };
}
