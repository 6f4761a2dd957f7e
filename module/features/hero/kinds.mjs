/** The kinds of card that a flight leads to. */

/** @import { ActionCost } from "../../systems/types.js" */
/** @import { Kind } from "../../ui/cards/card.mjs" */
/** @import { Party } from "../../ui/cards/party.mjs" */
/** @import { HeroDamage, StrikeResult, WayOut, WayOutResult } from "../../wasm/rules.mjs" */
/** @import { Release } from "./flight.mjs" */

import { cardKind, whileHidden } from "../../ui/cards/card.mjs";
import { PARTY, POINT } from "../../ui/cards/shape.mjs";

/** @type {Kind<Release>} */
export const FLIGHT = cardKind("flight", {
  shape: { scene: "string", throw: {}, from: POINT, toward: POINT },
  startsStory: true,
});

/** @type {Kind<{scene: string}>} */
export const HALT = cardKind("halt");

/** @typedef {HeroDamage & {dice: number, isApplied: boolean}} ImpactData */

/** @type {Kind<ImpactData>} */
export const IMPACT = cardKind("impact", { isPrivate: whileHidden });

/** @typedef {WayOutResult & {way: WayOut, roll: number | null, cost?: ActionCost}} WayOutData */

/** @type {Kind<WayOutData>} */
export const WAY_OUT = cardKind("wayOut");

/** @typedef {{stun: number, body: number, isApplied: boolean}} RefundData */

/** @type {Kind<RefundData>} */
export const REFUND = cardKind("refund", { isPrivate: whileHidden });

/** @typedef {{target: Party, dice: number, isDouble: boolean, hit: (StrikeResult & {faces: number[]}) | null}} StrikeData */

/** @type {Kind<StrikeData>} */
export const STRIKE = cardKind("strike", { shape: { target: PARTY, dice: "number" } });
