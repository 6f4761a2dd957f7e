/** The choices that the rules know, for forms to offer. The type checker holds them to Rust's own lists. */

/** @import { DamageTable, DamageType, Scale, System, Tolerance } from "../wasm/rules.mjs" */

/** @type {DamageType[]} */
export const DAMAGE_TYPES = ["burn", "cor", "cr", "cut", "fat", "imp", "pi-", "pi", "pi+", "pi++", "tox"];

/** @type {Scale[]} */
export const SCALES = ["basic", "kyos"];

/** @type {DamageTable[]} */
export const TABLES = ["basic", "kyos", "tboneLarge", "tboneSmall", "tboneShifted"];

/** @type {System[]} */
export const SYSTEMS = ["conditional", "ryanw", "ryanwTripled", "dataweaver", "anthony", "plus24", "plus30"];

/** @type {Tolerance[]} */
export const TOLERANCES = ["unliving", "homogenous", "diffuse"];
