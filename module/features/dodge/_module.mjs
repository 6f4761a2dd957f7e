/** Dodging, and the other active defenses. */

/** @import { Feature } from "../../combat/types.js" */

import { ruleSet } from "../../combat/features.mjs";
import { adapter } from "../../systems/hosts.mjs";
import { bookCombat } from "./book.mjs";

/** @type {Feature} */
export const dodging = {
  ruleSet: bookCombat,
  hudButtons: [
    {
      id: "dodge",
      icon: "fa-person-running",
      shows: (actor) => adapter().supports(actor),
      open: (token) => ruleSet().openDefenses(token),
    },
  ],
};
