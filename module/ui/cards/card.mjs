/**
 * Cards. Each step of an exchange is a chat message of its own, by whoever acted, and names its
 * parent. Its data is in a flag, and is drawn afresh for each viewer.
 */

import { ID } from "../../core/id.mjs";
import { t } from "../../core/language.mjs";
import { Problem } from "../../core/problems.mjs";
import { faultIn, isRecord, VERSION } from "../../core/storage.mjs";
import { applyMessageMode } from "../../foundry/compat.mjs";
import { diceLanded, throwDice, wasThrown } from "../../foundry/dice-so-nice.mjs";
import { tokenAt } from "../../foundry/scene.mjs";
import { hasItsShape } from "./kind.mjs";

/**
 * A token, with what a card needs to name it after it is gone.
 * @typedef {{uuid: string, name: string, hidden: boolean}} Party
 */

/**
 * @template [Data=Foreign]
 * @typedef {object} Card
 * @property {number} version
 * @property {string} id  Ours, because a host's message has no id until after we stamp it.
 * @property {string} kind
 * @property {string | null} parent
 * @property {Party} by
 * @property {Data} data
 */

/** @param {TokenDocument | null} token  Null for a roll that no token made. @returns {Party} */
export function partyOf(token) {
  return { uuid: token?.uuid ?? "", name: token?.name ?? "", hidden: token?.hidden ?? false };
}

/**
 * @template Data
 * @param {string} kind
 * @param {TokenDocument | null} token
 * @param {Data} data
 * @param {{parent?: string | null, id?: string}} [links]
 * @returns {Card<Data>}
 */
export function newCard(kind, token, data, { parent = null, id = foundry.utils.randomID() } = {}) {
  return { version: VERSION, id, kind, parent, by: partyOf(token), data };
}

/** @param {Foreign} card @returns {card is Card}  Its id becomes a key in an actor's flags, so it must be a plain one. */
export function isCard(card) {
  return isRecord(card) && !faultIn(card) && /^\w[\w~]*$/.test(card.id) && hasItsShape(card);
}

/** @type {(message: ChatMessage) => Card | null} */
let hostCard = () => null;

/** @param {typeof hostCard} reader  Gives a card for a message of the game system's that has no stamp of ours. */
export function readHostCards(reader) {
  hostCard = reader;
}

/** @param {ChatMessage} message @returns {Card | null} */
export function cardOn(message) {
  const card = message.flags[ID]?.card;
  if (!card) return hostCard(message);
  return isCard(card) ? card : null;
}

/** @param {Party} party @returns {boolean}  Whether this user may see its numbers. */
export function mayInspect(party) {
  const actor = tokenAt(party.uuid)?.actor;
  return game.user.isGM || Boolean(actor?.hasPlayerOwner || actor?.testUserPermission(game.user, "OBSERVER"));
}

/** @param {Party} party @returns {boolean} */
export function owns(party) {
  return tokenAt(party.uuid)?.actor.isOwner ?? false;
}

/** @param {Party} party @returns {boolean} */
export function isHiddenFromUser(party) {
  const token = tokenAt(party.uuid);
  return (token ? token.hidden || token.isSecret : party.hidden) && !game.user.isGM && !owns(party);
}

/** @param {Party} party @returns {string}  Its name, unless it is hidden from this user. */
export function nameOf(party) {
  return isHiddenFromUser(party) ? t("card.unseen") : (tokenAt(party.uuid)?.name ?? party.name);
}

/** @param {Party} party @returns {TokenDocument & {actor: Actor}}  Its token, which this user must own. */
export function ownToken(party) {
  const token = tokenAt(party.uuid);
  if (!token) throw new Problem("tokenGone", { name: nameOf(party) });
  if (!token.actor.isOwner) throw new Problem("notOwner", { name: nameOf(party) });
  return token;
}

/** Kinds that nobody else has to answer, and that would only give a hidden token away. */
const PRIVATE_KINDS = ["wound", "woundRoll", "care", "loss", "impact", "refund"];

/** @param {Card} card @returns {boolean} */
function isPrivate({ kind, by, data }) {
  return kind === "batch" ? data.cards.every(isPrivate) : by.hidden && PRIVATE_KINDS.includes(kind);
}

/** @param {Actor} [actor] @returns {string[]}  The ids of the GMs, and of its owners. */
function keepersOf(actor) {
  return game.users.contents
    .filter((user) => user.isGM || actor?.testUserPermission(user, "OWNER"))
    .map(({ id }) => id);
}

/** @param {Card} card @returns {Record<string, unknown>}  What makes a message carry it. */
export function stampFor(card) {
  const unseen = { speaker: { scene: null, token: null, actor: null, alias: t("card.unseen") } };
  return {
    flags: { [ID]: { card } },
    ...(card.by.hidden && unseen),
    ...(isPrivate(card) && { whisper: keepersOf(tokenAt(card.by.uuid)?.actor) }),
  };
}

/**
 * Shows 3D dice for a roll whose result is stored before its card is posted, and waits for them to land.
 * @param {TokenDocument | null} token
 * @param {Roll[]} rolls
 */
export async function showDice(token, rolls) {
  /** @type {{whisper?: string[], blind?: boolean}} */
  const audience = {};
  applyMessageMode(audience);
  const actor = token?.actor ?? undefined;
  if (!audience.whisper?.length && (token?.hidden || !actor?.hasPlayerOwner)) audience.whisper = keepersOf(actor);
  await Promise.all(rolls.map((roll) => throwDice(roll, audience)));
}

/** @typedef {(card: Card, rolls?: Roll[]) => Promise<void>} Poster */

/**
 * Posts a card in a message of our own.
 * @param {Card} card
 * @param {Roll[]} [rolls]
 * @param {{audience?: "everyone" | "gm" | "owners"}} [options]  Who must see it, whatever the user's roll mode.
 */
export async function postCard(card, rolls = [], { audience } = {}) {
  const token = tokenAt(card.by.uuid);
  // Given no token, Foundry would speak as whichever one is selected.
  const speaker = token ? ChatMessage.getSpeaker({ token }) : { alias: game.user.name };
  // The content shows only where the module is off. It names nobody and gives no figure.
  const content = `<p class="heave-ho-fallback">${foundry.utils.escapeHTML(t("card.fallback"))}</p>`;
  const whisper = { everyone: [], gm: keepersOf(), owners: keepersOf(token?.actor) };
  const data = { speaker, content, rolls, ...(audience && { whisper: whisper[audience] }) };
  if (!audience) applyMessageMode(data);
  const stamp = stampFor(card);
  if (rolls.length > 0 && rolls.every(wasThrown)) foundry.utils.setProperty(stamp, `flags.${ID}.diceShown`, true);
  await ChatMessage.create({ ...data, ...stamp });
  // What the caller does next, such as setting a status, would give the roll away.
  if (rolls.length > 0) await diceLanded();
}

/** Posts, as one card, all the cards that `work` makes. @param {(post: Poster) => Promise<void>} work */
export async function gather(work) {
  /** @type {{cards: Card[], rolls: Roll[]}} */
  const { cards, rolls } = { cards: [], rolls: [] };
  try {
    await work(async (card, own = []) => {
      cards.push(card);
      rolls.push(...own);
    });
  } finally {
    // What was done before a failure has been stored, so it needs its card and its Undo.
    if (cards.length > 0) await postCard(newCard("batch", null, { cards }), rolls);
  }
}
