/** What the table sees of a fight besides its cards: floating results, marks on the hurt, and hooks for other modules. */

/** @import { Feature } from "../../combat/types.js" */

import { onNewCards } from "../../combat/cards/thread.mjs";
import { announce } from "./announce.mjs";
import { floatResult } from "./floating.mjs";
import { markTheHurt } from "./hurt-marks.mjs";

/** @type {Feature} */
export const spectacle = {
  init() {
    onNewCards(floatResult);
    onNewCards(announce);
    markTheHurt();
  },
};
