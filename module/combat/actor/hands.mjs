/** What a fighter holds, as a window shows it. */

/** @import { HandsView } from "../../wasm/rules.mjs" */

import { template } from "../../ui/templates.mjs";

const renderHands = template("combat/actor/hands.hbs");

/**
 * @param {HandsView | null} hands
 * @returns {string}  HTML, whose buttons ask for the action `step`. It is empty where hands are not counted.
 */
export const handsHtml = (hands) => (hands ? renderHands(hands) : "");
