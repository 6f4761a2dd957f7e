/** Range bands. */

/** @import { Feature } from "../../combat/types.js" */

import { ID } from "../../core/id.mjs";
import { attempt } from "../../core/problems.mjs";
import { displaySettings, saveSettings } from "../../core/settings.mjs";
import { followTokens } from "./follow.mjs";

export { previewBands } from "./follow.mjs";

/** @param {boolean} areShown */
const showBands = (areShown) => saveSettings("display", { ...displaySettings(), bands: areShown });

/** Shows or hides this user's bands. */
export const toggleBands = () => showBands(!displaySettings().bands);

function registerKey() {
  game.keybindings.register(ID, "toggleBands", {
    name: "HEAVEHO.band.toggle",
    editable: [{ key: "KeyB", modifiers: ["Shift"] }],
    onDown() {
      attempt(toggleBands);
      return true;
    },
  });
}

/** @type {Feature} */
export const bands = {
  init() {
    followTokens();
    registerKey();
  },
  sceneTools: [
    { id: "bands", title: "band.toggle", icon: "fa-bullseye", isOn: () => displaySettings().bands, run: showBands },
  ],
};
