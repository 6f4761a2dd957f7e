/** Range bands. */

import { rules } from "../../core/engine.mjs";
import { ID } from "../../core/id.mjs";
import { attempt } from "../../core/problems.mjs";
import { displaySettings, saveSettings } from "../../core/settings.mjs";
import { adapter } from "../../systems/hosts.mjs";
import { throwOf } from "../throw/assess.mjs";
import { plainChoices, rememberedChoices } from "../throw/choices.mjs";
import { loadoutOf, usualMissile } from "../throw/loadout.mjs";
import { followTokens } from "./follow.mjs";

/** @param {TokenDocument} token @returns {import("./follow.mjs").Subject | null}  A plain throw of its usual missile. */
function usualBands(token) {
  const loadout = token.actor && adapter().supports(token.actor) ? loadoutOf(token) : null;
  const missile = loadout && usualMissile(loadout);
  if (!loadout || !missile) return null;
  const plain = throwOf(loadout, missile, {
    ...plainChoices(missile),
    weight: rememberedChoices(loadout, missile.key).weight,
  });
  const further = rules.planThrow({ ...plain, maneuver: "allOutStrong" }).standing;
  return { token, reach: rules.planThrow(plain).standing, further, forwardYards: null };
}

/** Shows or hides this user's bands. */
export function toggleBands() {
  return saveSettings("display", { ...displaySettings(), bands: !displaySettings().bands });
}

export function registerBands() {
  followTokens(usualBands);
  game.keybindings.register(ID, "toggleBands", {
    name: "HEAVEHO.band.toggle",
    editable: [{ key: "KeyB", modifiers: ["Shift"] }],
    onDown() {
      attempt(toggleBands);
      return true;
    },
  });
}
