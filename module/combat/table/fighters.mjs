/** An actor and its token, as the referee sees them. */

/** @import { Fighter, Seat } from "../../wasm/rules.mjs" */

import { actorAt, documentAt, ownFlagsOf, readLedger } from "../../foundry/actors.mjs";
import { combatantOf, isPlayedByUser } from "../../foundry/scene.mjs";
import { hasBegun } from "../../foundry/turns.mjs";
import { isWriterFor } from "../../foundry/writer.mjs";
import { adapter } from "../../systems/hosts.mjs";
import { dispositionOf, refOf } from "../../ui/cards/tokens.mjs";

/**
 * @param {TokenDocument} token
 * @returns {Seat | null}
 */
function seatOf(token) {
  const combatant = combatantOf(token);
  if (!combatant) return null;
  const { id, round, turn, turns } = combatant.parent;
  return { combat: id, round, isToCome: !hasBegun(combatant), isUp: turns[turn ?? 0]?.token === token };
}

/**
 * @param {TokenDocument} token
 * @returns {Fighter["token"]}
 */
function tokenFacts(token) {
  const hostManeuver = adapter().maneuvers?.idOn(token) ?? null;
  return { id: token.id, scene: token.parent.id, disposition: dispositionOf(token), seat: seatOf(token), hostManeuver };
}

/**
 * @param {Actor} actor
 * @param {TokenDocument | null} token
 * @returns {Fighter}
 */
export function fighterOf(actor, token) {
  return {
    reference: token ? refOf(token) : { uuid: "", name: actor.name, actor: actor.id },
    actor: actor.uuid,
    actorName: actor.name,
    isCopy: Boolean(actor.token),
    hasSheet: adapter().supports(actor),
    hasPlayer: actor.hasPlayerOwner,
    isOwned: actor.isOwner,
    isObserved: actor.testUserPermission(game.user, "OBSERVER"),
    isPlayed: isPlayedByUser(actor),
    isWrittenHere: isWriterFor(actor),
    statuses: [...actor.statuses],
    ...adapter().stateOf(actor),
    token: token && tokenFacts(token),
  };
}

/**
 * @param {TokenDocument} token  An unlinked one. Its stored changes are read, and no actor is built.
 * @returns {{stored: Foreign, isCopy: boolean, tokenId: string}}
 */
export const ledgerOfCopy = (token) => ({ stored: ownFlagsOf(token)?.ledger, isCopy: true, tokenId: token.id });

/**
 * @param {string} uuid  An actor's, or an unlinked token's.
 * @returns {{stored: Foreign, isCopy: boolean, tokenId?: string, tracker?: object | null} | null}
 */
export function storedLedger(uuid) {
  const actor = actorAt(uuid);
  if (!actor) {
    const token = /** @type {TokenDocument | null} */ (documentAt(uuid));
    return token && ledgerOfCopy(token);
  }
  const { token } = actor;
  const tracker = adapter().supports(actor) ? adapter().tracker.read(actor) : null;
  return { stored: readLedger(actor), isCopy: Boolean(token), tokenId: token?.id, tracker };
}
