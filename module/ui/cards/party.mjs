/** The tokens that a card speaks of, and what this user may know of them. */

import { t } from "../../core/language.mjs";
import { Problem } from "../../core/problems.mjs";
import { tokenAt } from "../../foundry/scene.mjs";

/**
 * A token, with what a card needs to name it after it is gone.
 * @typedef {{uuid: string, name: string, hidden: boolean}} Party
 */

/**
 * @param {TokenDocument | null} token  Null for a roll that no token made.
 * @returns {Party}
 */
export function partyOf(token) {
  return { uuid: token?.uuid ?? "", name: token?.name ?? "", hidden: token?.hidden ?? false };
}

/**
 * @param {Party} party
 * @returns {boolean}  Whether this user may see its numbers.
 */
export function mayInspect(party) {
  const actor = tokenAt(party.uuid)?.actor;
  return game.user.isGM || Boolean(actor?.hasPlayerOwner || actor?.testUserPermission(game.user, "OBSERVER"));
}

/**
 * @param {Party} party
 * @returns {boolean}
 */
export function owns(party) {
  return tokenAt(party.uuid)?.actor.isOwner ?? false;
}

/**
 * @param {Party} party
 * @returns {boolean}
 */
export function isHiddenFromUser(party) {
  const token = tokenAt(party.uuid);
  return (token ? token.hidden || token.isSecret : party.hidden) && !game.user.isGM && !owns(party);
}

/**
 * @param {Party} party
 * @returns {string}  Its name, unless it is hidden from this user.
 */
export function nameOf(party) {
  return isHiddenFromUser(party) ? t("card.unseen") : (tokenAt(party.uuid)?.name ?? party.name);
}

/**
 * @param {Party} party
 * @returns {TokenDocument & {actor: Actor}}  Its token, which this user must own.
 */
export function ownToken(party) {
  const token = tokenAt(party.uuid);
  if (!token) throw new Problem("tokenGone", { name: nameOf(party) });
  if (!token.actor.isOwner) throw new Problem("notOwner", { name: nameOf(party) });
  return token;
}
