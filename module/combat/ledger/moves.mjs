/** Moves a token for a step back or a knockback, and moves it back when that is undone. */

/** @import { Entry } from "./entries.mjs" */

import { tokenAt } from "../../foundry/scene.mjs";
import { allEntries } from "./entries.mjs";
import { isUnshown } from "./statuses.mjs";

/**
 * @typedef {object} Move
 * @property {string} token  Its UUID.
 * @property {Point} from  Its top left corner.
 * @property {Point} to
 * @property {string} [follows]  The id of the entry that had brought it to where this move starts.
 */

/**
 * @param {TokenDocument} token
 * @param {Point | undefined} place
 * @returns {boolean}
 */
const standsAt = ({ _source }, place) => _source.x === place?.x && _source.y === place.y;

/**
 * @param {ActorToken} token
 * @param {Point} offset  In pixels.
 * @returns {Move}
 */
export function moveBy(token, offset) {
  const { x, y } = token._source;
  // An undone move still holds the token until its Undo has been shown.
  const holding = allEntries(token.actor).filter((entry) => !entry.undone || isUnshown(entry));
  const follows = holding.findLast(({ move }) => move?.token === token.uuid && standsAt(token, move.to));
  const to = { x: Math.round(x + offset.x), y: Math.round(y + offset.y) };
  return { token: token.uuid, from: { x, y }, to, ...(follows && { follows: follows.id }) };
}

/**
 * @param {Move} move
 * @param {Entry[]} earlier
 * @returns {Point}  Where it started, or further back if the move before it has been undone first.
 */
function startOf(move, earlier) {
  const before = earlier.find(({ id }) => id === move.follows);
  if (!before?.undone || !before.move) return move.from;
  return startOf(before.move, earlier.toSpliced(earlier.indexOf(before), 1));
}

/**
 * A token that someone has moved since stays where it is.
 * @param {Actor} actor
 * @param {string} uuid
 * @param {Point} from
 * @param {Point} to
 */
async function shift(actor, uuid, from, to) {
  const token = tokenAt(uuid);
  if (token?.actor !== actor || !standsAt(token, from)) return;
  // Displacement is no part of its own move, and the rules have dealt with the walls already.
  await token.move([{ x: to.x, y: to.y, action: "displace" }], { autoRotate: false });
}

/**
 * @param {Actor} actor
 * @param {Entry[]} entries  Oldest first.
 */
export async function showMoves(actor, entries) {
  const unshown = entries.filter(isUnshown);
  for (const { move, undone } of unshown.toReversed()) {
    if (move && undone) await shift(actor, move.token, move.to, startOf(move, entries));
  }
  for (const { move, undone } of unshown) {
    if (move && !undone) await shift(actor, move.token, move.from, move.to);
  }
}
