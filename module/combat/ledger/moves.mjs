/** Moves a token for a step back or a knockback, and moves it back when that is undone. */

/** @import { Entry } from "./entries.mjs" */

import { tokenAt } from "../../foundry/scene.mjs";

/**
 * A token that someone has moved since stays where it is.
 * @param {Actor} actor
 * @param {string} uuid
 * @param {Point} from
 * @param {Point} to
 */
async function shift(actor, uuid, from, to) {
  const token = tokenAt(uuid);
  if (token?.actor !== actor || token._source.x !== from?.x || token._source.y !== from.y) return;
  // Displacement is no part of its own move, and the rules have dealt with the walls already.
  await token.move([{ x: to.x, y: to.y, action: "displace" }], { autoRotate: false });
}

/**
 * @param {Actor} actor
 * @param {Entry[]} unshown  Oldest first.
 */
export async function showMoves(actor, unshown) {
  for (const { move, undone } of unshown.toReversed()) {
    if (move && undone) await shift(actor, move.token, move.to, move.from);
  }
  for (const { move, undone } of unshown) {
    if (move && !undone) await shift(actor, move.token, move.from, move.to);
  }
}
