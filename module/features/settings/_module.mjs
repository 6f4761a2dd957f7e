/** The settings' menus, and the GM's welcome. */

/** @import { Feature } from "../../combat/types.js" */

import { registerMenus } from "./menus.mjs";
import { registerWelcome } from "./welcome.mjs";

/** @type {Feature} */
export const settings = {
  init() {
    registerMenus();
    registerWelcome();
  },
};
