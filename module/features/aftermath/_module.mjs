/** After a fight: the party treats its wounded, and rests. */

/** @import { Feature } from "../../combat/types.js" */

import { isHero } from "../../systems/hosts.mjs";
import { openAftermath } from "./panel.mjs";

export { openAftermath };

/** @type {Feature} */
export const aftermath = {
  sceneTools: [
    { id: "aftermath", title: "aftermath.title", icon: "fa-bed", shows: () => !isHero(), run: openAftermath },
  ],
};
