/** Asking the referee, and answering what it asks about the table in turn. */

/** @import { Card, Posted } from "../../ui/cards/card.mjs" */
/** @import { LedgerState, Lookups, RefereeCalls, ReplyLabel } from "../../wasm/rules.mjs" */
/** @import { Answerer, Stamped } from "./kept.mjs" */

import { isLoaded, rules } from "../../core/engine.mjs";
import { Problem } from "../../core/problems.mjs";
import { NEXT_ROLL, noteRead, once, whileUnchanged } from "../../core/reading.mjs";
import { actorAt, ownFlagsOf, ownLedgerOf, withCopies } from "../../foundry/actors.mjs";
import { seenBy } from "../../foundry/chat-order.mjs";
import { tokenAt, tokenOf } from "../../foundry/scene.mjs";
import { adapter, host, isArete } from "../../systems/hosts.mjs";
import { actorOfRef, refOf, tokenOfRef } from "../../ui/cards/tokens.mjs";
import { characterOf } from "../actor/character.mjs";
import { allRepliesTo, cardWithId, dependentsOf, keysOf, recentOfKind } from "./chat.mjs";
import { features } from "./features.mjs";
import { fighterOf, storedLedger } from "./fighters.mjs";
import { forgetWhatChanges, keptAnswerer, keptFor, marksOf, readCards, stamping } from "./kept.mjs";
import { LedgerText } from "./ledger-text.mjs";
import { MAP_LOOKUPS } from "./map.mjs";
import { setup, woundSwitches } from "./setup.mjs";
import { worded } from "./words.mjs";

/**
 * The cards of the batch under way, which count before their one message is posted.
 * @type {Card[]}
 */
export const unposted = [];

/**
 * @param {Posted[]} posted
 * @param {(card: Card) => boolean} isAlso  Which of the unposted cards belong with them.
 * @returns {Card[]}  The first with each id.
 */
function withUnposted(posted, isAlso) {
  /** @type {Map<string, Card>} */
  const cards = new Map();
  for (const card of [...posted.map((own) => own.card), ...unposted.filter(isAlso)]) {
    if (!cards.has(card.id)) cards.set(card.id, card);
  }
  return [...cards.values()];
}

/** @param {Card} card */
const idOf = ({ id }) => id;

/**
 * @param {ChatMessage | undefined} message  There is none for a card that has yet to be posted.
 * @returns {object}
 */
function factsOf(message) {
  if (!message) return { seen: { order: Number.MAX_SAFE_INTEGER, switches: woundSwitches() } };
  return { seen: seenBy(message), timestamp: message.timestamp, hostShowsRoll: host().showsRoll?.(message) };
}

/**
 * @param {Card} card
 * @returns {ReplyLabel}
 */
function labelOf({ id, slot, by }) {
  const actor = once(`actor of ${by.uuid} ${by.actor}`, () => actorOfRef(by)?.uuid ?? null);
  // Anyone can write anything in a card's slot.
  return { id, slot: typeof slot?.name === "string" ? slot.name : null, actor };
}

/**
 * @param {Scene | undefined} scene
 * @returns {Actor[]}  Those that may have left something on its ground. A linked actor's things outlast its token.
 */
export function throwersOn(scene) {
  const copies = scene?.tokens.contents.filter((token) => !token.actorLink && ownFlagsOf(token)?.ledger) ?? [];
  const actors = [...game.actors, ...copies.flatMap(({ actor }) => actor ?? [])];
  return actors.filter((actor) => ledgerStateOf(actor)?.hasLeftThings);
}

/** @type {Lookups} */
const LOOKUPS = {
  ...MAP_LOOKUPS,
  setup,
  card(id) {
    const posted = cardWithId(id);
    const { card = unposted.find((own) => own.id === id), message } = posted ?? {};
    if (!card) return null;
    const player = message?.author && !message.author.isGM ? message.author.id : undefined;
    const isVisible = message?.isContentVisible ?? true;
    const isRecalled = features().some((feature) => feature.isRecalled?.(card));
    const read = () => ({ card, player, isVisible, isRecalled, ...factsOf(message) });
    // An edit can change a card in place, and the index then has it anew.
    return keptFor(posted ?? card, [player, isVisible, isRecalled], read);
  },
  dependents: (id) => withUnposted(dependentsOf(id), (card) => keysOf(card).includes(`on ${id}`)).map(idOf),
  replies: (id) => withUnposted(allRepliesTo({ id }), (card) => card.parent === id).map(labelOf),
  recent: (kind) => withUnposted(recentOfKind(kind), (card) => card.kind === kind).map(idOf),
  fighter(ref) {
    const actor = actorOfRef(ref);
    return actor && fighterOf(actor, tokenOfRef(ref));
  },
  actor(uuid) {
    const actor = actorAt(uuid);
    return actor && fighterOf(actor, tokenOf(actor));
  },
  character(uuid) {
    const actor = actorAt(uuid);
    return actor && keptFor(actor, [marksOf(actor).sheet], () => characterOf(actor));
  },
  ledger(uuid) {
    const actor = actorAt(uuid);
    const read = () => LedgerText.of(storedLedger(uuid));
    return actor ? keptFor(marksOf(actor).ledger, [], read) : read();
  },
  isOwner({ user: id, actor }) {
    const user = game.users.get(id);
    return user && actorAt(actor)?.testUserPermission(user, "OWNER");
  },
  holders: (scene) => holdersOn(game.scenes.get(scene)).map(refOf),
  throwers: (scene) => throwersOn(game.scenes.get(scene)).map(({ uuid }) => uuid),
  round: (combat) => game.combats.get(combat)?.round,
  hostModifiers({ token: uuid, check, replaced, isDirect }) {
    noteRead(NEXT_ROLL);
    const token = tokenAt(uuid);
    return token && adapter()[isDirect ? "conditions" : "hostModifiers"](token, check, replaced);
  },
  damageBonus({ token: uuid, maneuver }) {
    noteRead(NEXT_ROLL);
    const token = tokenAt(uuid);
    return token && adapter().dice?.damageBonus(token, maneuver);
  },
};

/**
 * @param {string} lookup  Its name, a space and its question as JSON.
 * @returns {Answerer}
 */
function answererFor(lookup) {
  const space = lookup.indexOf(" ");
  const answer = Reflect.get(LOOKUPS, lookup.slice(0, space));
  const question = worded(JSON.parse(lookup.slice(space)));
  return stamping(() => answer(question));
}

/** @param {string} lookup */
const lookUp = (lookup) => once(lookup, () => keptAnswerer(lookup, answererFor)());

const utf8 = new TextEncoder();

/** @typedef {Map<string, Stamped | undefined>} Snapshot  The table as it was first asked about. */

/**
 * JSON has no NaN, and the null in its place would be read as a blank.
 * @param {string} _
 * @param {unknown} value
 * @returns {unknown}
 */
const keepingNaN = (_, value) => (typeof value === "number" && !Number.isFinite(value) ? String(value) : value);

/**
 * Throws a `Problem` for what the user can mend, and a refusal for a figure that the rules cannot use.
 * @template {keyof RefereeCalls} Call
 * @param {Call} call
 * @param {Parameters<RefereeCalls[Call]>[0]} input
 * @param {Snapshot} [snapshot]  Calls that share one see the same table, whatever has changed in between.
 * @returns {ReturnType<RefereeCalls[Call]>}
 */
export function askReferee(call, input, snapshot) {
  /** @type {Parameters<typeof rules.referee>[2]} */
  const lookUpOnce = (lookup, known) => {
    if (!snapshot?.has(lookup)) snapshot?.set(lookup, lookUp(lookup));
    const answer = snapshot ? snapshot.get(lookup) : lookUp(lookup);
    return answer && (answer.stamp === known || utf8.encode(`${answer.stamp} ${answer.jsonFor(known)}`));
  };
  const reply = whileUnchanged(() => rules.referee(call, JSON.stringify(input, keepingNaN), lookUpOnce));
  const { answer, problem } = call === "showCards" ? readCards(reply) : worded(JSON.parse(reply));
  if (problem) throw Problem.saying(problem);
  return answer;
}

/**
 * What each actor's ledger alone can tell, until that changes. A scene may have hundreds.
 * @type {WeakMap<Actor, LedgerState>}
 */
const ledgerStates = new WeakMap();

/**
 * The tokens of each scene whose actors have taken a hold.
 * @type {WeakMap<Scene, TokenDocument[]>}
 */
let holders = new WeakMap();

/**
 * @param {Actor} actor
 * @returns {LedgerState | null}  Null if it has no ledger.
 */
export function ledgerStateOf(actor) {
  if (!ownLedgerOf(actor) || !isLoaded()) return null;
  if (!ledgerStates.has(actor)) ledgerStates.set(actor, askReferee("readLedger", actor.uuid));
  return ledgerStates.get(actor) ?? null;
}

/**
 * @param {Scene | undefined} scene
 * @returns {TokenDocument[]}
 */
export function holdersOn(scene) {
  if (!scene) return [];
  const found =
    holders.get(scene) ?? scene.tokens.contents.filter(({ actor }) => actor && ledgerStateOf(actor)?.hasHeld);
  holders.set(scene, found);
  return found;
}

/** @param {Actor} actor */
function forgetLedger(actor) {
  const hadHeld = ledgerStates.get(actor)?.hasHeld ?? false;
  for (const changed of withCopies(actor)) ledgerStates.delete(changed);
  if (isArete() && hadHeld === (ledgerStateOf(actor)?.hasHeld ?? false)) return;
  holders = new WeakMap();
}

export function followLedgerChanges() {
  forgetWhatChanges();
  Hooks.on("updateActor", (actor, { flags }) => void (flags && forgetLedger(actor)));
  Hooks.on("updateToken", ({ actor }, changes) => void ("delta" in changes && actor && forgetLedger(actor)));
  for (const hook of ["createToken", "deleteToken"]) Hooks.on(hook, ({ parent }) => void holders.delete(parent));
}
