/** When a card is redrawn. An open one shows what its buttons would do now, so it follows whatever it has read. */

/** @import { Section } from "../../ui/cards/section.mjs" */

import { isLoaded } from "../../core/engine.mjs";
import { ID } from "../../core/id.mjs";
import { ALL_HITS, MAP, NEXT_ROLL, notingReads, placeOf } from "../../core/reading.mjs";
import { isBookkeeping } from "../../foundry/actors.mjs";
import { WALL_HOOKS, whenSheetPartChanges } from "../../foundry/changes.mjs";
import { whenSightChanges } from "../../foundry/scene.mjs";
import { redrawAllCards, redrawCards, redrawOnceSeen } from "../../ui/cards/view.mjs";
import { allRecentCards, ancestorsOf, descendantsOf, followChat, postedIn, recentOfKind } from "../table/chat.mjs";

/** So many cards are redrawn even while they are out of view. */
const NEWEST = 6;

/** The fields of a token that an update has when it only moves or turns. */
const MOVE_FIELDS = new Set(["_id", "x", "y", "elevation", "rotation", "_movementHistory", "_regions"]);

/**
 * The topics that each message's last draw read.
 * @type {WeakMap<ChatMessage, Set<string>>}
 */
const lastRead = new WeakMap();

/**
 * @param {ChatMessage} message
 * @param {() => Section[]} paint
 * @returns {Section[]}
 */
export function drawFor(message, paint) {
  const read = new Set();
  lastRead.set(message, read);
  return notingReads(read, paint);
}

/** @param {(message: ChatMessage) => unknown} isAffected */
function redrawRecent(isAffected = () => true) {
  if (!isLoaded()) return;
  const recent = allRecentCards();
  const [older, newest] = [recent.slice(0, -NEWEST), recent.slice(-NEWEST)];
  redrawCards(newest.filter(({ message }) => isAffected(message)));
  const waiting = older.filter(({ message }) => isAffected(message));
  if (waiting.length > 0) redrawOnceSeen(waiting);
  // A card that waits for its redraw need not hear of further changes.
  for (const { message } of waiting) lastRead.delete(message);
}

/** @param {...string} topics */
function redrawReaders(...topics) {
  redrawRecent((message) => topics.some((topic) => lastRead.get(message)?.has(topic)));
}

/**
 * @param {TokenDocument} token
 * @param {Record<string, Foreign>} changes
 */
function onTokenUpdated(token, changes) {
  const isMove = Object.keys(changes).every((field) => MOVE_FIELDS.has(field));
  if (isMove) redrawReaders(placeOf(token), MAP);
  else redrawReaders(token.uuid, token.actor?.uuid ?? token.uuid, placeOf(token), MAP);
}

/**
 * @param {User} user
 * @param {Record<string, Foreign>} changes
 */
function onUserUpdated(user, changes) {
  // A game system may keep a user's modifiers for the next roll in that user's flags.
  const isOfFlags = Object.keys(changes).every((field) => ["_id", "_stats", "flags"].includes(field));
  if (user === game.user && isOfFlags && !changes.flags?.[ID]) redrawReaders(NEXT_ROLL);
  else if (user === game.user || "role" in changes) redrawRecent();
}

/** @param {ChatMessage} message */
function onChatChanged(message) {
  const cards = isLoaded() ? postedIn(message) : [];
  if (cards.length === 0) return;
  // A reply can change how its rivals stand, and every step that follows from them.
  const ancestors = cards.flatMap(({ card }) => ancestorsOf(card));
  // An exchange that is no longer the newest shrinks to its outcome.
  const earlier = cards.some(({ card }) => card.kind === "attack") ? recentOfKind("attack").slice(-2) : [];
  const touched = [...ancestors, ...earlier, ...cards];
  redrawCards([
    ...ancestors,
    ...earlier.filter((attack) => attack.message !== message),
    ...touched.flatMap(({ card }) => descendantsOf(card)),
  ]);
  // Only the newest damage card offers to resolve them all, and only an exchange with damage can change that offer.
  const own = [...cards, ...ancestors, ...ancestors.flatMap(({ card }) => descendantsOf(card))];
  if (!game.user.isGM || !own.some(({ card }) => card.kind === "damage")) return;
  redrawReaders(ALL_HITS);
  const newest = recentOfKind("damage").slice(-1);
  redrawCards(
    newest.flatMap((damage) => [damage, ...ancestorsOf(damage.card).flatMap(({ card }) => descendantsOf(card))]),
  );
}

export function followChanges() {
  Hooks.on(`${ID}.settingsChanged`, redrawAllCards);
  Hooks.on("updateActor", (actor, changes) => void (isBookkeeping(changes) || redrawReaders(actor.uuid)));
  Hooks.on("updateToken", onTokenUpdated);
  const redrawMapReaders = () => redrawReaders(MAP);
  Hooks.on("refreshToken", whenSightChanges(redrawMapReaders));
  Hooks.on("deleteToken", (token) => redrawReaders(token.uuid, MAP));
  for (const hook of WALL_HOOKS) Hooks.on(hook, (wall) => redrawReaders(wall.uuid, MAP));
  whenSheetPartChanges((actor) => redrawReaders(actor.uuid));
  Hooks.on(`${ID}.modifiersChanged`, () => redrawReaders(NEXT_ROLL));
  Hooks.on("updateUser", onUserUpdated);
  // A turn, a grid, a token that is put back or the loss of an actor can bear on any card.
  for (const hook of ["updateCombat", "deleteCombat", "updateScene", "createToken", "deleteActor"])
    Hooks.on(hook, () => redrawRecent());
  followChat(onChatChanged);
}
