/** ARETE's own kinds of card. */

/** @import { Rolled } from "../../systems/types.js" */
/** @import { Kind } from "../../ui/cards/card.mjs" */
/** @import { Party } from "../../ui/cards/party.mjs" */
/** @import { ContestKind, WorkingLine } from "../../wasm/rules.mjs" */
/** @import { ActiveHold } from "./holds.mjs" */
/** @import { Declared } from "./turn.mjs" */

import { cardKind } from "../../ui/cards/card.mjs";
import { PARTY, ROLLED } from "../../ui/cards/shape.mjs";

/** @typedef {{declared: Declared, speed: number}} StanceData */

/** @type {Kind<StanceData>} */
export const STANCE = cardKind("stance");

/**
 * @typedef {object} ContestSide
 * @property {ContestKind} kind
 * @property {Rolled} rolled
 * @property {WorkingLine[]} steps
 * @property {number} lethalPercent
 * @property {number} [basicMove]
 * @property {string | null} [weapon]  The one that it stands to lose.
 */

/** @typedef {ContestSide & {foes: Party[], hold: string | null}} ContestData  With the id of the hold that it is against. */

/** @type {Kind<ContestData>} */
export const CONTEST = cardKind("contest", { shape: { foes: [PARTY], rolled: ROLLED } });

/** @type {Kind<ContestSide>} */
export const RESISTANCE = cardKind("resistance", { shape: { rolled: ROLLED } });

/** @typedef {{effect: string, hold: Omit<ActiveHold, "id"> | null}} EffectData */

/** @type {Kind<EffectData>} */
export const EFFECT = cardKind("effect");

/** @typedef {{combat: string, turns: string}} SequenceData  With the order that the GM was asked about. */

/** @type {Kind<SequenceData>} */
export const SEQUENCE = cardKind("sequence", { shape: { combat: "string" } });
