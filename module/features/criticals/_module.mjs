/** Critical hits, misses and defenses: the roll on the book's table or the GM's own, and the usual effects. */

/** @import { Feature } from "../../combat/types.js" */

import { ATTACK, DEFENSE } from "../../combat/cards/kinds.mjs";
import { painterOf } from "../../ui/cards/section.mjs";
import { paintAfterAttack, paintAfterDefense } from "./offers.mjs";
import { CRITICAL, paintCritical } from "./table.mjs";

/** @type {Feature} */
export const criticals = {
  painters: [
    painterOf(ATTACK, paintAfterAttack),
    painterOf(DEFENSE, paintAfterDefense),
    painterOf(CRITICAL, paintCritical),
  ],
};
