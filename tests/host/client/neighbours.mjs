/** Imitations of other modules, as far as they bear on ours. Each is active if its world names it, unless it is installed. */

import { Hooks } from "./core.mjs";
import { installDiceSoNice } from "./dice-so-nice.mjs";
import { installLibWrapper } from "./lib-wrapper.mjs";

/** On its defaults, a GM's client turns the status `dead` on and off with a combatant's mark as defeated. */
function installCombatDetails() {
  const id = "monks-combat-details";
  Hooks.once("init", () => game.settings.register(id, "auto-defeated", { scope: "world", default: "npc-zero" }));
  Hooks.on("updateCombatant", ({ parent, actor }, { defeated }) => {
    const isFollowed = defeated !== undefined && parent.started && game.settings.get(id, "auto-defeated") !== "none";
    if (isFollowed && game.user.isGM) actor?.toggleStatusEffect("dead", { active: defeated });
  });
}

/** With this setting on, a token's size is in its flags. A test puts it there. */
function installGridless() {
  const config = { scope: "world", default: false };
  Hooks.once("init", () => game.settings.register("gurps-gridless", "GURPSMovementEnabled", config));
}

const NEIGHBOURS = {
  "dice-so-nice": installDiceSoNice,
  "lib-wrapper": installLibWrapper,
  "monks-combat-details": installCombatDetails,
  "gurps-gridless": installGridless,
};

export function installNeighbours({ modules = [], manifests = [] }) {
  for (const id of modules) {
    if (!manifests.some((manifest) => manifest.id === id)) NEIGHBOURS[id]?.();
  }
}
