/** What the table sees of a fight besides its cards: floating results, marks on the hurt, and hooks for other modules. */

/** @import { Feature } from "../../combat/types.js" */

import { onCardEvents } from "../../combat/table/events.mjs";
import { announce } from "./announce.mjs";
import { floatResult } from "./floating.mjs";
import { markTheHurt } from "./hurt-marks.mjs";

/** @type {Feature} */
export const spectacle = {
  init() {
    onCardEvents(floatResult);
    onCardEvents(announce);
    markTheHurt();
  },
};
