/** The tokens that a card speaks of, and what this user may know of them. */

/** @import { Disposition, TokenRef } from "../../wasm/rules.mjs" */

import { t } from "../../core/language.mjs";
import { Problem } from "../../core/problems.mjs";
import { noteRead } from "../../core/reading.mjs";
import { isSeen, tokenAt, tokenOf } from "../../foundry/scene.mjs";

/** Of Foundry's TOKEN_DISPOSITIONS. */
const DISPOSITIONS = /** @type {const} */ ({ "-2": "secret", "-1": "hostile", 0: "neutral", 1: "friendly" });

/** Whether the questions below are answered for someone who owns and sees nothing, in place of this user. */
let isForAnyone = false;

/** @returns {boolean} */
export const isTellingAnyone = () => isForAnyone;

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
 * @returns {TokenRef}
 */
export function refOf(token) {
  const ref = { uuid: token?.uuid ?? "", name: token?.name ?? "", hidden: token?.hidden ?? false };
  return token?.actor && !token.actor.token ? { ...ref, actor: token.actor.id } : ref;
}

/**
 * @param {Actor} actor
 * @returns {TokenRef}  That of its token in view, or else of the actor alone.
 */
export function refOfActor(actor) {
  const token = tokenOf(actor);
  return token ? refOf(token) : { uuid: "", name: actor.name, hidden: false, actor: actor.id };
}

/**
 * A linked token that has been cut and pasted, here or onto another scene, is a new document but the same character.
 * @param {Pick<TokenRef, "uuid" | "actor">} ref
 * @returns {ActorToken | null}
 */
export function tokenOfRef(ref) {
  const token = tokenAt(ref.uuid);
  const actor = token || !ref.actor ? undefined : game.actors.get(ref.actor);
  if (!actor || !ref.uuid) return token;
  const [, id] = ref.uuid.split(".");
  const scenes = game.scenes.contents.toSorted((a, b) => Number(b.id === id) - Number(a.id === id));
  const all = scenes.flatMap(({ tokens }) => tokens.contents);
  return tokenAt(all.find(({ actorLink, actorId }) => actorLink && actorId === actor.id)?.uuid);
}

/**
 * @param {TokenRef} ref
 * @returns {Actor | null}  A linked actor outlasts all its tokens.
 */
export function actorOfRef(ref) {
  if (ref.actor) noteRead(`Actor.${ref.actor}`);
  return tokenAt(ref.uuid)?.actor ?? game.actors.get(ref.actor ?? "") ?? null;
}

/**
 * @param {TokenRef} ref
 * @returns {string}  The same for every reference to one token.
 */
export const uuidOf = (ref) => tokenOfRef(ref)?.uuid ?? ref.uuid;

/**
 * @param {TokenRef} ref
 * @returns {boolean}  Whether this user may see its numbers.
 */
export function mayInspect(ref) {
  const actor = actorOfRef(ref);
  if (isForAnyone) return Boolean(actor?.hasPlayerOwner);
  return game.user.isGM || Boolean(actor?.hasPlayerOwner || actor?.testUserPermission(game.user, "OBSERVER"));
}

/**
 * @param {TokenRef} ref
 * @returns {boolean}
 */
export function owns(ref) {
  return !isForAnyone && Boolean(actorOfRef(ref)?.isOwner);
}

/**
 * @param {TokenDocument | null} token
 * @returns {Disposition}
 */
export const dispositionOf = (token) => Reflect.get(DISPOSITIONS, token?.disposition ?? 0) ?? "neutral";

/**
 * @param {TokenDocument | null} token
 * @returns {boolean}
 */
const isSecretToken = (token) => dispositionOf(token) === "secret";

/**
 * @param {TokenRef} ref
 * @returns {boolean}  Whether some user may not know its name.
 */
export const isUnseen = (ref) => Boolean(ref.hidden) || isSecretToken(tokenOfRef(ref));

/**
 * @param {TokenRef} ref
 * @returns {boolean}
 */
export function isHiddenFromUser(ref) {
  const token = tokenOfRef(ref);
  if (isForAnyone) return isUnseen(ref);
  return (token ? token.hidden || token.isSecret : Boolean(ref.hidden)) && !game.user.isGM && !owns(ref);
}

/**
 * @param {TokenRef} ref
 * @returns {boolean}  Whether this user can see it on the map, or owns it.
 */
export function isInSight(ref) {
  const token = tokenOfRef(ref);
  if (isForAnyone) return false;
  return game.user.isGM || Boolean(token?.actor.isOwner || (token?.object && isSeen(token.object)));
}

/**
 * @param {TokenRef} ref
 * @returns {string}  Its name, unless it is hidden from this user.
 */
export function nameOf(ref) {
  return isHiddenFromUser(ref) ? t("card.unseen") : (tokenOfRef(ref)?.name ?? ref.name ?? "");
}

/**
 * @param {TokenRef} ref
 * @returns {ActorToken}  Its token, which this user must own.
 */
export function ownToken(ref) {
  const token = tokenOfRef(ref);
  if (!token) throw new Problem("tokenGone", { name: nameOf(ref) });
  if (!token.actor.isOwner) throw new Problem("notOwner", { name: nameOf(ref) });
  return token;
}
