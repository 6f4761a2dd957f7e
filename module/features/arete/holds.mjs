/** Grapples, locks and holds. Each is stored on its holder; an escape is stored on whoever escaped. */

/** @import { Derived } from "../../combat/ledger/derived.mjs" */
/** @import { Entry } from "../../combat/ledger/entries.mjs" */
/** @import { Party } from "../../ui/cards/party.mjs" */
/** @import { Hold, HoldState } from "../../wasm/rules.mjs" */
/** @import { AreteTurn } from "./turn.mjs" */

import { statusesOf } from "../../combat/actor/marks.mjs";
import { entriesOf, entryOf } from "../../combat/ledger/entries.mjs";
import { rules } from "../../core/engine.mjs";
import { gapBetween } from "../../foundry/gap.mjs";
import { tokenAt } from "../../foundry/scene.mjs";
import { partyId } from "../../ui/cards/party.mjs";

/** @typedef {NonNullable<AreteTurn["hold"]> & {id: string}} ActiveHold */

/**
 * @param {Entry[]} entries  The holder's.
 * @returns {ActiveHold[]}
 */
function activeIn(entries) {
  return entries.flatMap(({ id, arete }) => {
    const victim = tokenAt(arete?.hold?.target);
    if (!victim || !arete?.hold) return [];
    const isOver =
      entries.some((other) => other.arete?.released === id) ||
      entriesOf(victim.actor).some((other) => other.arete?.escaped?.id === id);
    return isOver ? [] : [{ ...arete.hold, id }];
  });
}

/**
 * @param {TokenDocument} token
 * @returns {ActiveHold[]}  With any that have lapsed, but whose end is not on record yet.
 */
export function recordedHoldsBy(token) {
  return token.actor ? activeIn(entriesOf(token.actor)).filter(({ holder }) => holder === token.uuid) : [];
}

/**
 * @param {ActiveHold} hold
 * @returns {HoldState}
 */
export function stateOfHold({ kind, holder, target, wasDown = false }) {
  const own = tokenAt(holder);
  const victim = tokenAt(target);
  if (!own || !victim) return { lasts: false, isGrip: false };
  const gap = gapBetween(own, victim);
  return rules.areteHold({ kind, gap, holder: statusesOf(own.actor), victim: statusesOf(victim.actor), wasDown });
}

/**
 * @param {TokenDocument} token
 * @returns {ActiveHold[]}
 */
export const holdsBy = (token) => recordedHoldsBy(token).filter((hold) => stateOfHold(hold).lasts);

/**
 * @param {TokenDocument} token
 * @returns {ActiveHold[]}
 */
export function holdsOn(token) {
  return token.parent.tokens.contents.flatMap(holdsBy).filter(({ target }) => target === token.uuid);
}

/**
 * @param {ActiveHold} hold
 * @param {boolean} [loosened]
 * @returns {Hold}
 */
export function plainHold({ kind, location, twoHands, offHand = false }, loosened = false) {
  return { kind, location, twoHands, offHand, loosened };
}

/**
 * @param {TokenDocument} token
 * @param {Party[]} foes
 * @returns {Hold[]}  The holds that the token has on any of those foes.
 */
export function holdsAgainst(token, foes) {
  const onFoes = holdsBy(token).filter(({ target }) => foes.some((foe) => partyId(foe) === target));
  return onFoes.map((hold) => plainHold(hold));
}

/**
 * A hold outlasts the ledger's usual memory, and an escape must last as long as its hold.
 * @param {Actor} _
 * @param {Entry[]} entries
 * @returns {Derived}
 */
export function keepHolds(_, entries) {
  const active = activeIn(entries).map(({ id }) => id);
  /** @param {Entry} entry */
  const needs = ({ id, arete }) => {
    const holder = tokenAt(arete?.escaped?.holder);
    return active.includes(id) || Boolean(holder && entryOf(holder.actor, arete?.escaped?.id ?? ""));
  };
  return { needs };
}
