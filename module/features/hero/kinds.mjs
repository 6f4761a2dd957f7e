/** The kinds of card that a flight leads to. */

/** @import { CardKind } from "../../ui/cards/card.mjs" */
/** @import { ActionCost, StrikeResult, TokenRef, WayOut, WayOutResult } from "../../wasm/rules.mjs" */
/** @import { Release } from "./flight.mjs" */

import { cardKind } from "../../ui/cards/card.mjs";
import { POINT, TOKEN_REF } from "../../ui/cards/shape.mjs";

/** @type {CardKind<Release>} */
export const FLIGHT = cardKind("flight", {
  shape: { scene: "string", throw: {}, from: POINT },
  startsStory: true,
});

/** @type {CardKind<{scene: string}>} */
export const HALT = cardKind("halt");

/** @typedef {WayOutResult & {way: WayOut, roll: number | null, cost?: ActionCost | null}} WayOutData */

/** @type {CardKind<WayOutData>} */
export const WAY_OUT = cardKind("wayOut");

/** @typedef {{target: TokenRef, dice: number, isDouble: boolean, hit: StrikeResult | null}} StrikeData */

/** @type {CardKind<StrikeData>} */
export const STRIKE = cardKind("strike", { shape: { target: TOKEN_REF, dice: "number" } });
