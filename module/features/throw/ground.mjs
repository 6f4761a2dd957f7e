/** Missiles on the ground. Each is a part of its throw's entry, so Undo and a reload need nothing more. */

/** @import { LyingMissile } from "../../wasm/rules.mjs" */

import { actorOf } from "../../combat/actor/sheet.mjs";
import { revise } from "../../combat/ledger/write.mjs";
import { beforeCardsGo } from "../../combat/table/chat.mjs";
import { askReferee, ledgerStateOf } from "../../combat/table/referee.mjs";
import { isLoaded } from "../../core/engine.mjs";
import { plural } from "../../core/language.mjs";
import { attempt, notify, Problem, unlessRefused } from "../../core/problems.mjs";
import { actorAt, ownActors } from "../../foundry/actors.mjs";
import { baseOfLevel } from "../../foundry/compat.mjs";
import { refOf } from "../../ui/cards/tokens.mjs";

/** @typedef {Omit<LyingMissile, "at"> & {at: ElevatedPoint, level: string | null}} Grounded */

/**
 * @param {Actor | null} actor
 * @returns {string[]}  The ids of the throws whose missiles it has not picked up.
 */
export const unrecovered = (actor) => (actor && ledgerStateOf(actor)?.unrecovered) ?? [];

/**
 * @param {TokenDocument} token
 * @returns {Grounded[]}  Those of its actor that lie on its scene, and that this user may know of.
 */
export function groundedBy(token) {
  const missiles = unrecovered(token.actor).length > 0 ? askReferee("showMissiles", refOf(token)) : [];
  return missiles.map((missile) => {
    // A flight that was stored without a floor came down on the base of its thrower's level.
    const { level: own, floor } = missile.flight;
    const { level, elevation } = floor ?? { level: own, elevation: baseOfLevel(token.parent, own) };
    return { ...missile, at: { ...missile.at, elevation }, level };
  });
}

/**
 * @param {TokenDocument} token
 * @returns {Grounded[]}
 */
export const withinReach = (token) => groundedBy(token).filter(({ isInReach }) => isInReach);

/** @param {TokenDocument} token */
export async function pickUp(token) {
  const ids = withinReach(token).map(({ id }) => id);
  if (ids.length === 0) throw new Problem("nothingInReach", { name: token.name });
  await revise(actorOf(token), { recover: ids });
  notify("info", plural("ground.pickedUp", ids.length));
}

/** Gives every actor that this user owns its missiles back, wherever they lie. */
export async function collectAll() {
  let count = 0;
  for (const actor of ownActors()) {
    const ids = unrecovered(actor);
    if (ids.length > 0) await revise(actor, { recover: ids });
    count += ids.length;
  }
  notify("info", plural("ground.pickedUp", count));
}

/** Only the cards say where a Dodge or a scatter has sent a missile, so its entry is told before they are gone. */
export function keepMissilesInPlace() {
  beforeCardsGo((cards) => {
    for (const { card } of isLoaded() ? cards : []) {
      const placed = unlessRefused(() => askReferee("placeMissile", card.id));
      const actor = placed && actorAt(placed.actor);
      if (actor) attempt(() => revise(actor, { place: placed }));
    }
  });
}
