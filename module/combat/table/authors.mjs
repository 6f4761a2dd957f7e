/**
 * Whether a card's author had the right to act for its token. Anyone can write any flag on her own messages.
 *
 * A card that was genuine stays so when its author loses the token. Nothing stored would show that, so a GM vouches
 * for such cards in a world setting, by a digest that an edit would break.
 */

/** @import { Posted } from "../../ui/cards/card.mjs" */

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { ID } from "../../core/id.mjs";
import { VERSION } from "../../core/storage.mjs";
import { seenBy } from "../../foundry/chat-order.mjs";
import { tokenAt } from "../../foundry/scene.mjs";
import { stampOn } from "../../ui/cards/card.mjs";
import { actorOfRef } from "../../ui/cards/tokens.mjs";

const VOUCHED = "vouched";
const DIGEST_BYTES = 10;

/** A GM's browser keeps the digests until the setting has them, since the page may be closed before another try. */
const UNSAVED = `${ID}.unvouched`;

/**
 * The cards of each message that this client has found genuine, until the message is edited.
 * @type {WeakMap<ChatMessage, Set<string>>}
 */
let found = new WeakMap();

/**
 * The setting's digests, once read. It has none until a GM has opened the world with this version.
 * @type {{digests: Set<string> | null} | null}
 */
let vouched = null;

/** @returns {Set<string> | null} */
function vouchedDigests() {
  if (!vouched) {
    const digests = game.settings.get(ID, VOUCHED)?.digests;
    vouched = { digests: Array.isArray(digests) ? new Set(digests) : null };
  }
  return vouched.digests;
}

/**
 * @param {Posted} posted
 * @returns {string}
 */
function digestOf({ card, message }) {
  // A card that is read from the game system's message changes with its tokens.
  const text = JSON.stringify([message.id, stampOn(message) ? card : message.speaker]);
  return bytesToHex(sha256(utf8ToBytes(text)).subarray(0, DIGEST_BYTES));
}

/**
 * @param {Posted} posted
 * @returns {boolean}  Whether its author could post it now.
 */
export function hasRight({ card: { id, by }, message: { author } }) {
  if (!author || author.isGM) return Boolean(author);
  const token = tokenAt(by.uuid);
  // A step that any of a token's owners may post first has an id that ends in the token's.
  const isOwnId = id.endsWith(`_${author.id}`) || (token !== null && id.endsWith(`~${token.id}`));
  const isUsersOwn = !by.uuid && !by.actor;
  return isOwnId && (isUsersOwn || Boolean(actorOfRef(by)?.testUserPermission(author, "OWNER")));
}

/**
 * @param {Posted} posted
 * @returns {boolean}
 */
function isVouchedFor(posted) {
  if (game.user.isGM && localStorage.getItem(UNSAVED)?.includes(digestOf(posted))) return true;
  const digests = vouchedDigests();
  if (digests) return digests.size > 0 && digests.has(digestOf(posted));
  // Version 0.1.0 put no author in its ids, and the first GM to come vouches for the cards that it counted.
  const { card, message } = posted;
  const isOwned = !message.author || (actorOfRef(card.by)?.testUserPermission(message.author, "OWNER") ?? true);
  return !seenBy(message) && isOwned;
}

/**
 * Judges a card as it arrives, so that the answer outlasts a change of ownership.
 * @param {Posted} posted
 * @returns {boolean}
 */
export function judgeAuthor(posted) {
  const { card, message } = posted;
  const key = `${card.id} ${card.by.uuid} ${card.by.actor}`;
  if (found.get(message)?.has(key)) return true;
  if (!hasRight(posted) && !isVouchedFor(posted)) return false;
  found.set(message, (found.get(message) ?? new Set()).add(key));
  return true;
}

/**
 * @param {Posted} posted
 * @returns {boolean}
 */
export const isGenuine = (posted) => posted.message.author?.isGM || judgeAuthor(posted);

/** @param {ChatMessage} edited */
export const forgetJudgement = (edited) => void found.delete(edited);

/** A GM who has just come knows only what has been vouched for, and every player must agree with that GM. */
export function forgetJudgements() {
  found = new WeakMap();
}

/** @param {Posted[]} cards  Every genuine one whose author has lost its token, or is about to. */
export async function vouchFor(cards) {
  const digests = cards.map(digestOf);
  const stored = vouchedDigests();
  if (stored && digests.every((digest) => stored.has(digest))) return;
  const unsaved = digests.join(" ");
  localStorage.setItem(UNSAVED, unsaved);
  await game.settings.set(ID, VOUCHED, { version: VERSION, digests });
  if (localStorage.getItem(UNSAVED) === unsaved) localStorage.removeItem(UNSAVED);
}

/** @param {() => void} changed */
export function registerVouched(changed) {
  const onChange = () => {
    vouched = null;
    changed();
  };
  game.settings.register(ID, VOUCHED, {
    scope: "world",
    config: false,
    type: Object,
    default: { version: VERSION },
    onChange,
  });
}
