/** The settings' menus, the GM's welcome, and the self-check of a new game system. */

/** @import { Feature } from "../../combat/types.js" */

import { checkNewVersions } from "../self-check/_module.mjs";
import { registerMenus } from "./menus.mjs";
import { registerWelcome } from "./welcome.mjs";

/** @type {Feature} */
export const settings = {
  init() {
    registerMenus();
    registerWelcome();
    checkNewVersions();
  },
};
