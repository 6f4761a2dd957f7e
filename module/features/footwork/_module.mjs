/** The step back of a retreat, and knockback. Each is offered, and moves a token only on its owner's click. */

/** @import { Feature } from "../../combat/types.js" */

import { DEFENSE } from "../../combat/cards/kinds.mjs";
import { painterOf } from "../../ui/cards/section.mjs";
import { LOSS, WOUND } from "../wounds/_module.mjs";
import { paintKnockback, paintStepBack } from "./offers.mjs";

/** @type {Feature} */
export const footwork = {
  painters: [painterOf(DEFENSE, paintStepBack), painterOf(WOUND, paintKnockback), painterOf(LOSS, paintKnockback)],
};
