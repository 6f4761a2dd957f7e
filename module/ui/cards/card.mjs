/**
 * Cards. Each step of an exchange is a chat message of its own, by whoever acted, and names its
 * parent. Its data is in a flag, and is drawn afresh for each viewer.
 */

/** @import { Change } from "../../combat/ledger/entries.mjs" */
/** @import { Party } from "./party.mjs" */
/** @import { Shape } from "./shape.mjs" */

import { ID } from "../../core/id.mjs";
import { faultIn, isRecord, VERSION } from "../../core/storage.mjs";
import { partyOf } from "./party.mjs";
import { fits, PARTY } from "./shape.mjs";

/**
 * @template [Data=unknown]
 * @typedef {object} Card
 * @property {number} version
 * @property {string} id  It is ours, because a host's message has no id until after we stamp it.
 * @property {string} kind
 * @property {string | null} parent
 * @property {Party} by
 * @property {Data} data
 * @property {Change} [change]  What it does to its own actor.
 */

/**
 * @template [Data=unknown]
 * @typedef {{card: Card<Data>, message: ChatMessage}} Posted
 */

/** @typedef {{parent?: string | null, id?: string}} Links */

/**
 * A kind of card, with the type of its data.
 * @template Data
 * @typedef {object} Kind
 * @property {string} name
 * @property {(token: TokenDocument | null, data: Data, links?: Links) => Card<Data>} create
 * @property {(card: Card | null | undefined) => card is Card<Data>} is
 */

/**
 * @typedef {object} Traits
 * @property {Shape} [shape]  The parts of its data that other cards read.
 * @property {(card: Card) => boolean} [isPrivate]  Whether only its token's owners and the GMs may see it.
 * @property {boolean} [startsStory]  Whether it and its replies are drawn as one card, apart from whatever led to it.
 * @property {boolean} [isUndoable]  Whether it has an Undo, though it changes nothing.
 */

/** @type {Map<string, Traits>} */
const traitsByKind = new Map();

/**
 * Declares a kind of card.
 * @template Data
 * @param {string} name  It is stored, so it never changes.
 * @param {Traits} [traits]
 * @returns {Kind<Data>}
 */
export function cardKind(name, traits = {}) {
  traitsByKind.set(name, traits);
  return {
    name,
    create(token, data, { parent = null, id = foundry.utils.randomID() } = {}) {
      return { version: VERSION, id, kind: name, parent, by: partyOf(token), data };
    },
    /** @returns {card is Card<Data>} */
    is: (card) => card?.kind === name,
  };
}

/**
 * The privacy of a kind that nobody else has to answer, and that would only give a hidden token away.
 * @param {Card} card
 * @returns {boolean}
 */
export const whileHidden = (card) => card.by.hidden;

/**
 * @param {Card} card
 * @returns {boolean}
 */
export function isPrivate(card) {
  return traitsByKind.get(card.kind)?.isPrivate?.(card) ?? false;
}

/**
 * @param {Card} card
 * @returns {boolean}
 */
export const isUndoable = (card) => traitsByKind.get(card.kind)?.isUndoable ?? false;

/**
 * @param {Card} card
 * @returns {boolean}
 */
export const startsStory = (card) => traitsByKind.get(card.kind)?.startsStory ?? false;

/**
 * @param {unknown} card
 * @returns {card is Card}
 */
export function isCard(card) {
  if (!isRecord(card) || faultIn(card)) return false;
  // The id becomes a key in an actor's flags, so it must be a plain one.
  if (!/^\w[\w~]*$/.test(card.id)) return false;
  const data = traitsByKind.get(card.kind)?.shape ?? {};
  return fits({ kind: "string", by: PARTY, data }, card);
}

/**
 * @param {ChatMessage} message
 * @returns {unknown}  What it holds in a card's place, which may be damaged.
 */
export const stampOn = (message) => message.flags[ID]?.card;
