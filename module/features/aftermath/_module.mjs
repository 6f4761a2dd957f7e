/** After a fight: the party treats its wounded, and rests. */

/** @import { Feature } from "../../combat/types.js" */

import { isHero } from "../../systems/hosts.mjs";
import { painterOf } from "../../ui/cards/section.mjs";
import { openAftermath } from "./panel.mjs";
import { paintTreatment, TREATMENT } from "./treatment.mjs";

export { openAftermath };

/** @type {Feature} */
export const aftermath = {
  sceneTools: [
    { id: "aftermath", title: "aftermath.title", icon: "fa-bed", shows: () => !isHero(), run: openAftermath },
  ],
  painters: [painterOf(TREATMENT, paintTreatment)],
};
