/** The buttons in Foundry's settings. */

import { ID } from "../../core/id.mjs";
import { attempt } from "../../core/problems.mjs";
import { host } from "../../systems/hosts.mjs";
import { openLab } from "../lab/_module.mjs";
import { openSelfCheck } from "../self-check/_module.mjs";
import { openDisplayForm } from "./display-form.mjs";
import { openRulesForm } from "./rules-form.mjs";

/**
 * @param {string} key
 * @param {{icon: string, restricted: boolean}} options
 * @param {() => unknown} open
 */
function addMenu(key, { icon, restricted }, open) {
  // Foundry builds a menu's class at once, but our windows must wait for the rules to load.
  class Opener extends foundry.applications.api.ApplicationV2 {
    /** @override */
    async render() {
      await open();
      return this;
    }
  }
  const text = `HEAVEHO.settings.${key}`;
  game.settings.registerMenu(ID, `${key}Menu`, {
    name: `${text}.title`,
    label: `${text}.label`,
    hint: `${text}.hint`,
    icon: `fa-solid ${icon}`,
    type: Opener,
    restricted,
  });
}

export function registerMenus() {
  addMenu("rules", { icon: "fa-scale-balanced", restricted: true }, () => attempt(openRulesForm));
  if (host().gurps) addMenu("lab", { icon: "fa-flask", restricted: false }, () => attempt(openLab));
  addMenu("display", { icon: "fa-bullseye", restricted: false }, () => attempt(openDisplayForm));
  addMenu("selfCheck", { icon: "fa-stethoscope", restricted: false }, openSelfCheck);
}
