/** How a client takes in what the server sends: the world's documents at first, and then each change to them. */

import { merge } from "../changes.mjs";
import { Hooks } from "./core.mjs";
import { classOf, collections } from "./documents.mjs";

export function loadDocuments(documents, types) {
  for (const type of types) {
    for (const source of documents[type] ?? []) collections[type].set(source._id, new (classOf(type))(source));
  }
  for (const type of types) for (const document of collections[type]) document.prepare();
}

/** Prepares again whatever draws on a document that has changed. */
function prepareDependents(type, document) {
  if (type === "ActiveEffect") document.parent?.prepare();
  const actorId = { Actor: document.id, ActiveEffect: document._source._parent }[type];
  if (!actorId) return;
  for (const token of collections.Token.filter(({ _source }) => _source.actorId === actorId)) token.prepare();
}

/** Only an installed system's documents have these methods. */
function callLifeCycle(document, { action, type, data, userId }, options) {
  if (action === "create") document._onCreate?.(data, options, userId);
  if (action === "delete") document._onDelete?.(options, userId);
  if (type === "Token" && data?._movementHistory?.length && userId === game.user.id) document._onMovementRecorded?.();
  if (action === "update") (data.delta ? document.actor : document)._onUpdate?.(data.delta ?? data, options, userId);
}

/** A change to an unlinked token's `delta` is announced as a change to its actor. */
function callHooks(document, { action, type, data, userId }, options) {
  if (action !== "update") Hooks.callAll(`${action}${type}`, document, options, userId);
  else if (type === "Token" && data.delta) Hooks.callAll("updateActor", document.actor, data.delta, options, userId);
  else Hooks.callAll(`update${type}`, document, data, options, userId);
  if (type === "Token" && data?._movementHistory) Hooks.callAll("recordToken", document);
}

function turnStateOf({ round, turn, combatant }) {
  return { round, turn, combatantId: combatant?.id ?? null, tokenId: combatant?.tokenId ?? null };
}

/** Applies a write that the server has accepted, and then announces it. */
export function applyChange(change) {
  const { action, type, id, data, userId, options = {}, nested } = change;
  if (action === "create") collections[type].set(id, new (classOf(type))(data));
  const document = collections[type].get(id);
  const announceNested = nested && (document.actor ?? document)._hearNested(nested, options, userId);
  const prior = type === "Combat" && turnStateOf(document);
  if (action === "update") merge(document._source, data);
  if (action === "delete") collections[type].delete(id);
  else document.prepare();
  prepareDependents(type, document);
  if (announceNested) return announceNested();

  const announced = type === "ActiveEffect" ? { ...options, parent: document.parent } : options;
  callLifeCycle(document, change, announced);
  callHooks(document, change, announced);
  if (prior && action === "update" && ("turn" in data || "round" in data)) {
    Hooks.callAll("combatTurnChange", document, prior, turnStateOf(document));
  }
}
