/** Missiles on the ground. Each is an entry in its thrower's ledger, so Undo and a reload need nothing more. */

/** @import { Entry, Lying } from "../../combat/ledger/entries.mjs" */

import { unrecovered } from "../../combat/actor/thrown.mjs";
import { FLIGHT } from "../../combat/cards/kinds.mjs";
import { cardWithId } from "../../combat/cards/thread.mjs";
import { keeperOf } from "../../combat/ledger/entries.mjs";
import { recoverMissiles } from "../../combat/ledger/write.mjs";
import { isLoaded, rules } from "../../core/engine.mjs";
import { plural } from "../../core/language.mjs";
import { notify, Problem } from "../../core/problems.mjs";
import { ownActors } from "../../foundry/actors.mjs";
import { footprintOf, gridOf, spotFootprint } from "../../foundry/scene.mjs";
import { levelOf } from "../../foundry/walls.mjs";
import { isHiddenFromUser, partyOf } from "../../ui/cards/party.mjs";
import { fits } from "../../ui/cards/shape.mjs";
import { floorOf, restingPlace } from "./flight.mjs";

/** @typedef {{entry: Entry, lying: Lying, at: ElevatedPoint, level: string | null}} Grounded */

/**
 * @param {Entry} entry
 * @param {Lying} lying
 * @returns {boolean}  Whether its place would give away no hidden token and no secret roll.
 */
function mayKnowOf({ id }, { target, isSecret }) {
  if (target && isHiddenFromUser(target)) return false;
  return !isSecret || game.user.isGM || Boolean(cardWithId(id)?.message.isContentVisible);
}

/**
 * @param {TokenDocument} token
 * @returns {Grounded[]}  Those of its actor that lie on its scene, and that this user may know of.
 */
export function groundedBy(token) {
  const { actor, parent: scene } = token;
  const entries = actor ? unrecovered(actor).filter(({ keeper }) => keeper === keeperOf(actor)) : [];
  return entries.flatMap((entry) => {
    const { lying } = entry;
    if (!lying || !fits(FLIGHT, lying.flight) || lying.flight.scene !== scene.id) return [];
    if (!mayKnowOf(entry, lying) || isHiddenFromUser(partyOf(token))) return [];
    const { level, elevation } = floorOf(lying.flight, scene);
    return [{ entry, lying, at: { ...restingPlace(scene, entry, lying.flight), elevation }, level }];
  });
}

/**
 * @param {TokenDocument} token
 * @param {Grounded} missile
 * @returns {boolean}
 */
export function isBeside(token, { at, level }) {
  if (level && level !== levelOf(token)) return false;
  return rules.measure({ grid: gridOf(token.parent), from: footprintOf(token), to: spotFootprint(at) }).isBeside;
}

/**
 * @param {TokenDocument} token
 * @returns {Grounded[]}
 */
export const withinReach = (token) => (isLoaded() ? groundedBy(token).filter((own) => isBeside(token, own)) : []);

/** @param {TokenDocument} token */
export async function pickUp(token) {
  const entries = withinReach(token).map(({ entry }) => entry);
  if (!token.actor || entries.length === 0) throw new Problem("nothingInReach", { name: token.name });
  await recoverMissiles(token.actor, entries);
  notify("info", plural("ground.pickedUp", entries.length));
}

/** Gives every actor that this user owns its missiles back, wherever they lie. */
export async function collectAll() {
  let count = 0;
  for (const actor of ownActors()) {
    const entries = unrecovered(actor);
    if (entries.length > 0) await recoverMissiles(actor, entries);
    count += entries.length;
  }
  notify("info", plural("ground.pickedUp", count));
}
