/** The part of the module that reads a sheet, for a client that plays no exchange. */

import { conditionOf } from "../../../module/combat/actor/condition.mjs";
import { requireSheet } from "../../../module/combat/actor/sheet.mjs";
import { ridersOf } from "../../../module/combat/exchange/riders.mjs";
import { startEngine } from "../../../module/core/engine.mjs";
import { assessDefenses, plainPicks } from "../../../module/features/dodge/assess.mjs";
import { throwOf } from "../../../module/features/throw/assess.mjs";
import { plainChoices } from "../../../module/features/throw/choices.mjs";
import { loadoutOf } from "../../../module/features/throw/loadout.mjs";
import { previewWound } from "../../../module/features/wounds/apply.mjs";
import { strikeOf } from "../../../module/features/wounds/blow.mjs";

export function start(rules) {
  return {
    ready: startEngine(Promise.resolve({ all: rules, released: rules }), Promise.resolve()),
    conditionOf,
    loadoutOf,
    requireSheet,
    ridersOf,
    plainThrow: (loadout, missile) => rules.planThrow(throwOf(loadout, missile, plainChoices(missile))),
    defensesFrom: (token, bearing) =>
      assessDefenses(token, null, { ...plainPicks(token, null), bearing }, { isDirect: true }),
    wound(token, location, type, points) {
      const damage = { type, location, divisor: 1, explosive: false, halfDamage: false, logarithmic: null };
      return previewWound(token, strikeOf(damage, points));
    },
  };
}
