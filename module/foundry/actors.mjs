/**
 * The actors of a world. Foundry builds an unlinked token's actor when it is first asked for, which is costly, and a
 * world may have thousands. So a token is chosen by its stored changes before its actor is touched.
 */

import { ID } from "../core/id.mjs";
import { noteRead } from "../core/reading.mjs";
import { isRecord, opened } from "../core/storage.mjs";

/**
 * @param {(token: TokenDocument) => boolean} isWanted  It must not ask for the token's actor.
 * @returns {TokenDocument[]}  From every scene.
 */
export const unlinkedTokens = (isWanted) =>
  game.scenes.contents.flatMap(({ tokens }) => tokens.contents.filter((token) => !token.actorLink && isWanted(token)));

/** @returns {TokenDocument[]}  The canvas has built their actors already. */
export const unlinkedTokensInView = () => (canvas.scene?.tokens.contents ?? []).filter(({ actorLink }) => !actorLink);

/**
 * @param {TokenDocument} token
 * @returns {Foreign}  The flags of ours that its actor has beyond its base actor's.
 */
export const ownFlagsOf = (token) => token._source.delta?.flags?.[ID];

/**
 * @param {TokenDocument} token  An unlinked one.
 * @param {string} id
 * @returns {boolean}  False if it shows its base actor's Item.
 */
export const hasOwnItem = (token, id) => token.delta?.items.manages(id) ?? false;

/**
 * An unlinked token's actor has its base actor's flags under its own, and that one's ledger is none of its business.
 * @param {Actor} actor
 * @returns {Foreign}  As it is stored, if there is one.
 */
export function ownLedgerOf(actor) {
  const merged = actor.flags[ID]?.ledger;
  const own = actor.token ? actor.token.delta?.flags?.[ID]?.ledger : merged;
  // An update may have left out a version that was the same as the base actor's.
  return isRecord(own) && own.version === undefined ? { ...own, version: merged?.version } : own;
}

/**
 * @param {Actor} actor
 * @returns {Record<string, Foreign>}  Its own. It is empty if there is none, or if it cannot be read.
 */
export function readLedger(actor) {
  noteRead(actor.uuid);
  return opened(ownLedgerOf(actor), actor.name, actor.isOwner, "ledger");
}

/**
 * @param {Foreign} changes
 * @param {string[]} keys
 * @returns {boolean}
 */
const hasOnly = (changes, keys) => Object.keys(changes ?? {}).every((key) => keys.includes(key));

/**
 * @param {Record<string, Foreign>} changes  Of an actor.
 * @returns {boolean}  Whether they leave all but its ledger as it was.
 */
export const isOfLedgerAlone = (changes) =>
  hasOnly(changes, ["_id", "_stats", "type", "flags"]) &&
  hasOnly(changes.flags, [ID]) &&
  hasOnly(changes.flags?.[ID], ["ledger"]) &&
  isRecord(changes.flags?.[ID]?.ledger);

/**
 * @param {Record<string, Foreign>} changes  Of an actor.
 * @returns {boolean}  Whether they only note that its token has been brought into line, which no user sees.
 */
export function isBookkeeping(changes) {
  const ledger = changes.flags?.[ID]?.ledger;
  return (
    isOfLedgerAlone(changes) &&
    hasOnly(ledger, ["version", "entries"]) &&
    Object.values(ledger.entries ?? {}).every((entry) => isRecord(entry) && hasOnly(entry, ["shown"]))
  );
}

/**
 * @param {TokenDocument} token
 * @returns {boolean}  False if its actor is a plain copy, which follows its base actor in all that we read.
 */
function hasOwnData(token) {
  const { system = {}, items = [], effects = [] } = token._source.delta ?? {};
  return Boolean(ownFlagsOf(token)) || [system, items, effects].some((part) => Object.keys(part ?? {}).length > 0);
}

/**
 * @param {Iterable<TokenDocument>} [unlinked]  By default, those in view and those that differ from their base actor.
 * @returns {Actor[]}  This user's own actors, and then those of the tokens.
 */
export function ownActors(unlinked = unlinkedTokens((token) => token.parent === canvas.scene || hasOwnData(token))) {
  const copies = [...unlinked].flatMap(({ actor }) => actor ?? []);
  return [...game.actors, ...copies].filter((actor) => actor.isOwner);
}

/**
 * @param {string} uuid  An actor's, or an unlinked token's.
 * @returns {Actor | TokenDocument | null}
 */
export function documentAt(uuid) {
  const document = /^(Actor|Scene)\./.test(uuid) ? fromUuidSync(uuid, { strict: false }) : null;
  return ["Actor", "Token"].includes(document?.documentName) ? document : null;
}

/**
 * @param {string} uuid
 * @returns {Actor | null}
 */
export function actorAt(uuid) {
  const actor = documentAt(uuid);
  if (!actor || !("statuses" in actor)) return null;
  noteRead(uuid);
  // An unlinked token's actor changes with the one that it is a copy of.
  noteRead(`Actor.${actor.id}`);
  return actor;
}

/**
 * @param {Actor} actor
 * @returns {Actor[]}  It, and the unlinked tokens in view that change with it.
 */
export function withCopies(actor) {
  const copies = actor.token ? [] : unlinkedTokensInView().filter(({ actorId }) => actorId === actor.id);
  return [actor, ...copies.flatMap((token) => token.actor ?? [])];
}
