/** The tokens that a card speaks of, and what this user may know of them. */

import { t } from "../../core/language.mjs";
import { Problem } from "../../core/problems.mjs";
import { noteRead } from "../../core/reading.mjs";
import { isSeen, tokenAt } from "../../foundry/scene.mjs";

/** Of Foundry's TOKEN_DISPOSITIONS. */
const SECRET = -2;

/**
 * A token, with what a card needs to name it after it is gone.
 * @typedef {object} Party
 * @property {string} uuid
 * @property {string} name
 * @property {boolean} hidden
 * @property {string} [actor]  The id of its actor, if the two are linked.
 */

/** Whether the questions below are answered for someone who owns and sees nothing, in place of this user. */
let isForAnyone = false;

/**
 * @template Value
 * @param {() => Value} tell  It must be synchronous.
 * @returns {Value}  What it tells when it may know only what everyone may.
 */
export function forAnyone(tell) {
  isForAnyone = true;
  try {
    return tell();
  } finally {
    isForAnyone = false;
  }
}

/**
 * @param {TokenDocument | null} token  Null for a roll that no token made.
 * @returns {Party}
 */
export function partyOf(token) {
  const party = { uuid: token?.uuid ?? "", name: token?.name ?? "", hidden: token?.hidden ?? false };
  return token?.actor && !token.actor.token ? { ...party, actor: token.actor.id } : party;
}

/**
 * A linked token that has been cut and pasted is a new document, but the same character.
 * @param {Pick<Party, "uuid" | "actor">} party
 * @returns {ActorToken | null}
 */
export function tokenOfParty(party) {
  const token = tokenAt(party.uuid);
  const actor = token || !party.actor ? undefined : game.actors.get(party.actor);
  if (!actor) return token;
  const [, scene] = party.uuid.split(".");
  return tokenAt(game.scenes.get(scene)?.tokens.contents.find((other) => other.actor === actor)?.uuid);
}

/**
 * @param {Party} party
 * @returns {Actor | null}  A linked actor outlasts all its tokens.
 */
export function actorOfParty(party) {
  if (party.actor) noteRead(`Actor.${party.actor}`);
  return tokenAt(party.uuid)?.actor ?? game.actors.get(party.actor ?? "") ?? null;
}

/**
 * @param {Party} party
 * @returns {string}  The same for every party that means one token.
 */
export const partyId = (party) => tokenOfParty(party)?.uuid ?? party.uuid;

/**
 * @param {Party} party
 * @returns {boolean}  Whether this user may see its numbers.
 */
export function mayInspect(party) {
  const actor = actorOfParty(party);
  if (isForAnyone) return Boolean(actor?.hasPlayerOwner);
  return game.user.isGM || Boolean(actor?.hasPlayerOwner || actor?.testUserPermission(game.user, "OBSERVER"));
}

/**
 * @param {Party} party
 * @returns {boolean}
 */
export function owns(party) {
  return !isForAnyone && Boolean(actorOfParty(party)?.isOwner);
}

/**
 * @param {Party} party
 * @returns {boolean}  Whether some user may not know its name.
 */
export const isUnseen = (party) => party.hidden || tokenOfParty(party)?.disposition === SECRET;

/**
 * @param {Party} party
 * @returns {boolean}
 */
export function isHiddenFromUser(party) {
  const token = tokenOfParty(party);
  if (isForAnyone) return isUnseen(party);
  return (token ? token.hidden || token.isSecret : party.hidden) && !game.user.isGM && !owns(party);
}

/**
 * @param {Party} party
 * @returns {boolean}  Whether this user can see it on the map, or owns it.
 */
export function isInSight(party) {
  const token = tokenOfParty(party);
  if (isForAnyone) return false;
  return game.user.isGM || Boolean(token?.actor.isOwner || (token?.object && isSeen(token.object)));
}

/**
 * @param {Party} party
 * @returns {string}  Its name, unless it is hidden from this user.
 */
export function nameOf(party) {
  return isHiddenFromUser(party) ? t("card.unseen") : (tokenOfParty(party)?.name ?? party.name);
}

/**
 * @param {Party} party
 * @returns {ActorToken}  Its token, which this user must own.
 */
export function ownToken(party) {
  const token = tokenOfParty(party);
  if (!token) throw new Problem("tokenGone", { name: nameOf(party) });
  if (!token.actor.isOwner) throw new Problem("notOwner", { name: nameOf(party) });
  return token;
}

/**
 * @param {Party} party
 * @returns {Actor}  Its actor, which this user must own.
 */
export function ownActor(party) {
  const actor = actorOfParty(party);
  if (!actor) throw new Problem("tokenGone", { name: nameOf(party) });
  if (!actor.isOwner) throw new Problem("notOwner", { name: nameOf(party) });
  return actor;
}
