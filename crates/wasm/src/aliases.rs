//! Released names of types, which users may still import.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(typescript_custom_section)]
const RELEASED_NAMES: &str = "
export type Arm = AreteWeapon;
export type Assault = AreteAttack;
export type AssaultPlan = AreteAttackPlan;
export type Clash = AreteExchange;
export type ClashResult = AreteExchangeResult;
export type Flying = Projectile;
export type Incoming = IncomingAttack & IncomingBlow;
export type Nage = ExchangeDefender;
export type Response = AreteDefense;
export type Responses = AreteDefenses;
export type Straying = StrayQuery;
export type Threatened = AreteDefenseQuery;
export type Uge = ExchangeAttacker;
";
